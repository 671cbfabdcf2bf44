#include "positions.h"
#include "reference.h"

#include "games/chain/kex-chain-kernel.h"

static const KexGame *const game = &kex_chain_game;

static void
assert_position (const KexMatch *match, const char *expected)
{
  g_autofree char *text = game->dup_position_text (kex_match_get_position (match));

  g_assert_cmpstr (text, ==, expected);
}

static void
assert_refused (KexMatch *match, const char *action, const char *cause)
{
  g_autoptr (GError) error = NULL;

  g_assert_false (kex_match_play (match, action, NULL, &error));
  g_assert_nonnull (strstr (error->message, cause));
}

static void
test_perft (void)
{
  static const struct
  {
    guint side, seats, depth;
    guint64 counts[7];
  } table[] = {
    { 2, 2, 7, { 4, 12, 36, 56, 56, 0, 0 } },
    { 3, 2, 7, { 9, 72, 576, 4016, 28312, 175900, 1097772 } },
    { 4, 3, 7, { 16, 240, 3360, 47040, 614144, 7451424, 90441464 } },
    { 8, 2, 5, { 64, 4032, 254016, 15752276, 976878252 } },
  };

  for (guint i = 0; i < G_N_ELEMENTS (table); i++)
    {
      g_autoptr (KexMatch) match = start_match (table[i].side, table[i].side, table[i].seats);

      for (guint depth = 1; depth <= table[i].depth; depth++)
        g_assert_cmpuint (game->perft (kex_match_get_position (match), depth), ==,
                          table[i].counts[depth - 1]);
    }
}

static void
assert_like_reference (const KexPosition *position, const Reference *reference)
{
  KexChainGrid board, expected = { (guint8) reference->width, (guint8) reference->height };

  for (guint y = 0; y < expected.height; y++)
    for (guint x = 0; x < expected.width; x++)
      expected.cells[kex_chain_move_at (x, y)] =
          (KexChainCell){ (guint8) reference->count[y][x], (guint8) reference->owner[y][x] };

  kex_chain_read_grid (position, &board);
  g_assert_cmpmem (&board, sizeof board, &expected, sizeof expected);
  g_assert_cmpint (game->turn (position), ==, reference->turn);
  for (int seat = 1; seat <= reference->seats; seat++)
    g_assert_cmpint (game->seat_status (position, (guint) seat) == KEX_SEAT_IN, ==,
                     reference_is_in (reference, seat));
}

static void
assert_trace (const KexTrace *trace, const KexPosition *after, const Reference *reference)
{
  const guint n_waves = trace->steps != NULL ? trace->steps->len : 0;
  guint total_ms = KEX_CHAIN_PLACE_MS;
  KexChainGrid board;

  g_assert_cmpint (n_waves, ==, reference->waves);
  g_assert_cmpint (trace->impact, ==, reference->explosions);
  kex_chain_read_grid (after, &board);
  for (guint i = n_waves; i-- > 0;)
    {
      const KexChainWave *wave = &g_array_index (trace->steps, KexChainWave, i);

      g_assert_cmpmem (&wave->after, sizeof board, &board, sizeof board);
      g_assert_cmpuint (wave->show_ms, >, 0);
      board = wave->before;
      total_ms += wave->show_ms;
    }
  g_assert_cmpuint (trace->show_ms, ==, total_ms);
  g_assert_cmpuint (trace->show_ms, <=, KEX_MAX_SHOW_MS);
}

static void
assert_text_round_trips (const KexPosition *position)
{
  g_autofree char *text = game->dup_position_text (position);
  g_autoptr (KexMatch) copy = match_at (text);

  assert_position (copy, text);
  g_assert_cmpuint (kex_chain_get_head (kex_match_get_position (copy))->in, ==,
                    kex_chain_get_head (position)->in);
  g_assert_cmpuint (game->perft (kex_match_get_position (copy), 2), ==, game->perft (position, 2));
}

static void
move_both (KexPosition *position, Reference *reference, GRand *rand)
{
  KexMove moves[KEX_MAX_MOVES], expected[KEX_MAX_MOVES];
  const guint n_moves = game->list_moves (position, moves);
  const guint n_expected = reference_list_moves (reference, expected);
  const KexMove move = moves[g_rand_int_range (rand, 0, (gint32) n_moves)];
  g_auto (KexTrace) trace = { 0 };
  KexPosition traced = *position;

  g_assert_cmpmem (moves, n_moves * sizeof *moves, expected, n_expected * sizeof *expected);
  reference_play (reference, move);
  game->apply (position, move, NULL);
  game->apply (&traced, move, &trace);
  g_assert_cmpmem (&traced, sizeof traced, position, sizeof *position);
  assert_trace (&trace, position, reference);
}

static void
compare_match (int width, int height, int seats, GRand *rand)
{
  g_autoptr (KexMatch) match = start_match ((guint) width, (guint) height, (guint) seats);
  KexPosition position = *kex_match_get_position (match);
  Reference reference;

  reference_start (&reference, width, height, seats);
  while (reference.turn != KEX_NO_SEAT)
    {
      const int quitter = g_rand_int_range (rand, 1, 4 * width * height);

      if (seats > 2 && quitter <= seats && reference_is_in (&reference, quitter))
        {
          reference_resign (&reference, quitter);
          game->resign (&position, (guint) quitter);
        }
      else
        move_both (&position, &reference, rand);

      assert_like_reference (&position, &reference);
      if (quitter % 32 == 0 || reference.turn == KEX_NO_SEAT)
        assert_text_round_trips (&position);
    }
}

static void
test_every_size_like_reference (void)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  for (int width = KEX_CHAIN_MIN_SIDE; width <= KEX_CHAIN_MAX_SIDE; width++)
    for (int height = KEX_CHAIN_MIN_SIDE; height <= KEX_CHAIN_MAX_SIDE; height++)
      {
        const int most = MIN (width * height, KEX_CHAIN_MAX_SEATS);

        compare_match (width, height, g_rand_int_range (rand, 1, 3), rand);
        compare_match (width, height, width == height ? most : g_rand_int_range (rand, 3, most + 1),
                       rand);
      }
}

static void
test_chain_stops_at_the_win (void)
{
  g_autoptr (KexMatch) match = match_at ("1:1,1:2/1:1,1:2 1 mm");
  g_auto (KexTrace) trace = { 0 };

  g_assert_true (kex_match_play (match, "a1", &trace, NULL));
  g_assert_cmpuint (trace.steps->len, ==, 2);
  assert_position (match, ".,3:1/2:1,. - mm");
  g_assert_cmpuint (kex_match_get_result (match).winner, ==, 1);
  assert_refused (match, "a2", "over");
}

static void
test_loaded_corner_hit_twice (void)
{
  g_autoptr (KexMatch) match = match_at (".,.,.,1:2/.,.,.,./2:2,3:1,.,./1:2,2:2,.,. 1 mm");

  /* a1 rises to three, gives two and keeps the third. */
  play_actions (match, "b2");
  assert_position (match, ".,.,.,1:2/1:1,1:1,.,./1:1,2:1,1:1,./1:1,1:1,1:1,. 2 mm");
}

static void
test_next_two_seats_put_out (void)
{
  g_autoptr (KexMatch) match = match_at (".,.,1:4/1:3,.,./1:1,1:2,. 1 mmmm");

  play_actions (match, "a1");
  g_assert_cmpuint (kex_match_get_turn (match), ==, 4);
  g_assert_cmpint (game->seat_status (kex_match_get_position (match), 2), ==, KEX_SEAT_OUT);
  g_assert_cmpint (game->seat_status (kex_match_get_position (match), 3), ==, KEX_SEAT_OUT);
}

static void
test_previous_seat_put_out (void)
{
  g_autoptr (KexMatch) match = match_at (".,.,1:3/.,.,./1:2,1:1,. 2 mmm");

  play_actions (match, "a1");
  g_assert_cmpuint (kex_match_get_turn (match), ==, 3);
  play_actions (match, "b2");
  g_assert_cmpuint (kex_match_get_turn (match), ==, 2);
}

static void
test_resignation (void)
{
  g_autoptr (KexMatch) match = start_match (3, 3, 4);

  play_actions (match, "a1 b1 resign:3 c3 resign:2");
  assert_position (match, ".,.,1:4/.,.,./1:1,1:2,. 1 mrrm");
  assert_refused (match, "b1", "resigned");
  play_actions (match, "a1 b3 b1");
  g_assert_cmpuint (game->material (kex_match_get_position (match), 2), ==, 0);
  play_actions (match, "resign:1");
  g_assert_cmpuint (kex_match_get_result (match).winner, ==, 4);
}

static void
test_win_before_moving (void)
{
  g_autoptr (KexMatch) match = start_match (3, 3, 2);

  play_actions (match, "resign:1");
  g_assert_cmpuint (kex_match_get_result (match).winner, ==, 2);
  assert_text_round_trips (kex_match_get_position (match));
}

static void
test_meltdown (void)
{
  g_autoptr (KexMatch) match = start_match (2, 2, 1);

  play_actions (match, "a1 a1 a1");
  g_assert_false (kex_match_is_over (match));
  play_actions (match, "a1");
  g_assert_cmpuint (kex_match_get_result (match).score, ==, 4);
  g_assert_cmpint (kex_match_get_result (match).outcome, ==, KEX_OUTCOME_SOLVED);
  g_assert_cmpuint (game->best_score (kex_match_get_setup (match)), ==, 4);
}

static void
test_refused_moves (void)
{
  g_autoptr (KexMatch) match = start_match (3, 2, 2);

  play_actions (match, "a1 c2 a1");
  assert_position (match, "1:1,.,1:2/.,1:1,. 2 mm");
  assert_refused (match, "b1", "another player");
  assert_refused (match, "d1", "not on the board");
  assert_refused (match, "a3", "not on the board");
  assert_refused (match, "q1", "not on the board");
  assert_refused (match, "a0", "not a cell");
  assert_refused (match, "a+1", "not a cell");
  assert_refused (match, "é1", "not a cell");
  assert_refused (match, "", "not a cell");
}

static void
test_refused_positions (void)
{
  static const char *const cases[][2] = {
    { "", "A position is" },
    { ".,./.,. 1", "A position is" },
    { ".,./.,. 1 ", "A position is" },
    { ".,./.,. 1 nn x", "A position is" },
    { ".,. 1 nn", "2 to 16" },
    { ".,.,.,.,.,.,.,.,.,.,.,.,.,.,.,.,./. 1 nn", "2 to 16" },
    { ".,./.,.,. 1 nn", "differ in length" },
    { "0:1,./.,. 1 nn", "A cell is written" },
    { "1:,./.,. 1 nn", "A cell is written" },
    { ",./.,. 1 nn", "A cell is written" },
    { ".,./.,. 1 nx", "one letter" },
    { ".,./.,. 3 nn", "not one of the seats" },
    { ".,./.,. 1 nnnnn", "room for" },
    { "1:3,./.,. 1 mm", "does not exist" },
    { "1:2,./.,. 2 mn", "has not moved" },
    { "2:1,./.,1:2 1 mm", "too many protons" },
    { "4:1,./.,. - mm", "too many protons" },
    { "1:1,1:1/1:1,1:1 2 mn", "too few empty" },
    { ".,./.,. 1 mm", "No seat is left" },
    { "1:1,./.,1:2 - mm", "is not over" },
    { ".,./.,. - n", "is not over" },
    { "1:1,./.,. 1 mm", "is over" },
    { "1:1,./.,1:2 3 mmm", "is out" },
    { "1:1,./.,. 1 mn", "in order" },
    { "1:2,./.,. 1 nm", "in order" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GError) error = NULL;
      KexSetup setup = { .game = game };
      KexPosition position;

      g_test_message ("%s", cases[i][0]);
      g_assert_false (game->parse_position (cases[i][0], &setup, &position, &error));
      g_assert_nonnull (strstr (error->message, cases[i][1]));
    }
}

static void
test_descriptions (void)
{
  g_autoptr (KexMatch) match = match_at (".,.,.,1:2/.,.,.,./2:2,3:1,.,./1:2,2:2,.,. 1 mm");
  const KexPosition *position = kex_match_get_position (match);
  g_autofree char *quiet = game->describe_move (position, kex_chain_move_at (2, 3));
  g_autofree char *loud = game->describe_move (position, kex_chain_move_at (1, 1));

  g_assert_cmpstr (quiet, ==, "c4");
  g_assert_cmpstr (loud, ==, "b2: 3 waves, 3 cells captured");
}

/* The processor decides which build the other tests see; this runs them again on the plain one. */
static void
test_portable_build (void)
{
  if (g_test_subprocess ())
    {
      const KexChainHead head = { .width = 9, .height = 9 };

      g_setenv ("KEX_PORTABLE", "1", TRUE);
      g_assert_cmpint (kex_chain_choose_build (&head), ==, KEX_CHAIN_BUILD_WIDE);
      test_every_size_like_reference ();
      return;
    }

  g_test_trap_subprocess (NULL, 0, G_TEST_SUBPROCESS_INHERIT_STDERR);
  g_test_trap_assert_passed ();
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/kex/rules/perft", test_perft);
  g_test_add_func ("/kex/rules/every-size-like-reference", test_every_size_like_reference);
  g_test_add_func ("/kex/rules/portable-build", test_portable_build);
  g_test_add_func ("/kex/rules/chain-stops-at-the-win", test_chain_stops_at_the_win);
  g_test_add_func ("/kex/rules/loaded-corner-hit-twice", test_loaded_corner_hit_twice);
  g_test_add_func ("/kex/rules/next-two-seats-put-out", test_next_two_seats_put_out);
  g_test_add_func ("/kex/rules/previous-seat-put-out", test_previous_seat_put_out);
  g_test_add_func ("/kex/rules/resignation", test_resignation);
  g_test_add_func ("/kex/rules/win-before-moving", test_win_before_moving);
  g_test_add_func ("/kex/rules/meltdown", test_meltdown);
  g_test_add_func ("/kex/rules/refused-moves", test_refused_moves);
  g_test_add_func ("/kex/rules/refused-positions", test_refused_positions);
  g_test_add_func ("/kex/rules/descriptions", test_descriptions);
  return g_test_run ();
}
