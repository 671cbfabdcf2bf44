/* Seeded random play, through the game interface alone: what every game must hold to. */

#include "core/record/kex-record.h"
#include "games/kex-games.h"
#include "view-checks.h"

#define MATCHES_PER_VARIANT 6
#define RESIGN_ONE_IN 300
/* A view replays the log, so only some are checked. */
#define VIEW_EVERY 23

static void
assert_same_position (const KexGame *game, const KexPosition *a, const KexPosition *b)
{
  g_autofree char *first = game->dup_position_text (a);
  g_autofree char *second = game->dup_position_text (b);

  g_assert_cmpstr (first, ==, second);
  g_assert_cmpuint (game->turn (a), ==, game->turn (b));
  g_assert_cmpint (game->result (a).outcome, ==, game->result (b).outcome);
}

static void
check_position_text (const KexGame *game, const KexPosition *position)
{
  g_autofree char *text = game->dup_position_text (position);
  g_autoptr (GError) error = NULL;
  KexSetup setup = { game };
  KexPosition parsed;

  game->parse_position (text, &setup, &parsed, &error);
  g_assert_no_error (error);
  assert_same_position (game, position, &parsed);
  g_assert_cmpuint (game->perft (&parsed, 1), ==, game->perft (position, 1));
}

static void
check_move (const KexGame *game, const KexPosition *position, KexMove move)
{
  g_autofree char *words = game->describe_move (position, move);
  g_auto (KexTrace) trace = { 0 };
  KexPosition traced = *position;
  KexPosition untraced = *position;
  char text[KEX_MOVE_TEXT_SIZE];
  KexMove parsed = 0;

  game->format_move (move, text);
  g_assert_true (game->parse_move (position, text, &parsed, NULL));
  g_assert_cmpuint (parsed, ==, move);
  g_assert_cmpstr (words, !=, "");

  game->apply (&traced, move, &trace);
  game->apply (&untraced, move, NULL);
  assert_same_position (game, &traced, &untraced);
  g_assert_cmpuint (trace.show_ms, <=, KEX_MAX_SHOW_MS);
}

static void
play_one_action (KexMatch *match, GRand *rand)
{
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *position = kex_match_get_position (match);
  const guint turn = kex_match_get_turn (match);
  KexMove moves[KEX_MAX_MOVES];
  const guint count = game->list_moves (position, moves);
  KexMove move;

  g_assert_cmpint (game->seat_status (position, turn), ==, KEX_SEAT_IN);
  g_assert_cmpuint (count, >, 0);
  g_assert_cmpuint (count, ==, game->perft (position, 1));
  check_position_text (game, position);

  if (kex_match_get_setup (match)->seats > 2 && g_rand_int_range (rand, 0, RESIGN_ONE_IN) == 0)
    {
      kex_match_append (match, &(KexAction){ KEX_ACTION_RESIGN, turn }, NULL);
      return;
    }
  move = moves[g_rand_int_range (rand, 0, (int) count)];
  check_move (game, position, move);
  kex_match_append_move (match, move, NULL);
}

static void
check_ending (const KexMatch *match)
{
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *position = kex_match_get_position (match);
  const KexResult result = kex_match_get_result (match);
  g_autoptr (KexRecord) record = kex_record_new (match);
  g_autofree char *text = kex_record_dup_text (record);
  g_autoptr (KexRecord) parsed = kex_record_parse (text, strlen (text), kex_games_find, NULL);
  KexMove moves[KEX_MAX_MOVES];

  g_assert_cmpuint (kex_match_get_turn (match), ==, KEX_NO_SEAT);
  g_assert_cmpuint (game->list_moves (position, moves), ==, 0);
  for (guint seat = 1;
       result.outcome == KEX_OUTCOME_WIN && seat <= kex_match_get_setup (match)->seats; seat++)
    g_assert_cmpint (game->seat_status (position, seat) == KEX_SEAT_IN, ==, seat == result.winner);

  g_assert_nonnull (parsed);
  assert_same_position (game, position, kex_match_get_position (kex_record_get_match (parsed)));
}

static void
play_match (const KexGame *game, const char *variant, GRand *rand)
{
  guint seats = g_rand_int_range (rand, (int) game->min_seats, (int) game->max_seats + 1);
  g_autoptr (KexMatch) match = NULL;
  g_autofree char *previous = NULL;
  KexSetup setup;

  if (g_rand_boolean (rand))
    seats = MIN (seats, (guint) g_rand_int_range (rand, (int) game->min_seats, 5));
  while (!kex_setup_init (&setup, game, variant, seats, NULL))
    g_assert_cmpuint (--seats, >=, game->min_seats);

  match = kex_match_new (&setup);
  while (!kex_match_is_over (match))
    {
      const KexPosition before = *kex_match_get_position (match);
      const guint length = kex_match_get_length (match);

      g_assert_cmpuint (length, <, KEX_MAX_ACTIONS);
      if (length % VIEW_EVERY == 0)
        check_view (match, previous);
      play_one_action (match, rand);
      if (kex_match_get_action (match, length)->kind != KEX_ACTION_MOVE)
        continue;
      g_free (previous);
      previous = game->dup_board_text (&before);
    }
  check_view (match, previous);
  check_ending (match);
}

static void
test_random_play (gconstpointer data)
{
  const KexGame *game = data;
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (guint i = 0; i < MATCHES_PER_VARIANT; i++)
    {
      for (const KexVariant *variant = game->variants; variant->id != NULL; variant++)
        play_match (game, variant->id, rand);

      if (game->max_side > 0)
        {
          g_autofree char *size = g_strdup_printf (
              "%ux%d", game->min_side,
              g_rand_int_range (rand, (int) game->min_side, (int) game->max_side + 1));

          play_match (game, size, rand);
        }
    }
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    {
      g_autofree char *path = g_strconcat ("/random-play/", (*game)->id, NULL);

      g_test_add_data_func (path, *game, test_random_play);
    }
  return g_test_run ();
}
