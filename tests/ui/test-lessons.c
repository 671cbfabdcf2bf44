/* Holds what each lesson says to its position, for every legal move. */

#include "bots/kex-mate.h"
#include "games/chain/kex-chain-threats.h"
#include "games/laser/kex-laser-threats.h"
#include "ui/learn/kex-lessons.h"

typedef struct
{
  const KexPosition *before;
  KexMove move;
  KexPosition after;
  const KexPosition *end; /* after the sequel or the punishment too */
  gboolean right;
} Try;

static guint
count_threats (const KexPosition *position, guint seat)
{
  gboolean threatened[KEX_CHAIN_MAX_CELLS] = { 0 };
  guint count = 0;

  kex_chain_find_threats (position, seat, threatened);
  for (guint cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    count += threatened[cell];
  return count;
}

static guint
count_cells (const KexPosition *position, guint seat)
{
  KexChainGrid grid = { 0 };
  guint count = 0;

  kex_chain_read_grid (position, &grid);
  for (guint cell = 0; cell < KEX_CHAIN_MAX_CELLS; cell++)
    count += grid.cells[cell].owner == seat;
  return count;
}

static gboolean
can_win (const KexGame *game, const KexPosition *position, guint moves)
{
  return game->turn (position) != KEX_NO_SEAT
         && kex_mate_find (game, position, moves, NULL, NULL) > 0;
}

/* The most cells that seat 1 loses to one move of seat 2, and the fewest that it then threatens. */
static void
try_replies (const KexPosition *position, guint *most_lost, guint *fewest_threats)
{
  KexMove moves[KEX_MAX_MOVES];

  *most_lost = 0;
  *fewest_threats = G_MAXUINT;
  for (guint left = kex_chain_game.list_moves (position, moves); left > 0; left--)
    {
      KexPosition next = *position;

      kex_chain_game.apply (&next, moves[left - 1], NULL);
      *most_lost = MAX (*most_lost, count_cells (position, 1) - count_cells (&next, 1));
      *fewest_threats = MIN (*fewest_threats, count_threats (&next, 2));
    }
}

/* The right move forces a capture without risk, and after any other there is none. */
static void
check_initiative (const KexGame *game, const Try *try)
{
  guint lost, threats;

  try_replies (&try->after, &lost, &threats);
  if (!try->right)
    {
      g_assert_cmpuint (count_threats (&try->after, 2) + count_threats (try->end, 2), ==, 0);
      return;
    }
  g_assert_cmpuint (lost, ==, 0);
  g_assert_cmpuint (threats, >, 0);
  g_assert_cmpuint (game->material (try->end, 2), <, game->material (try->before, 2));
}

static void
check_race (const KexGame *game, const Try *try)
{
  gboolean threatened[KEX_CHAIN_MAX_CELLS] = { 0 };

  check_initiative (game, try);
  kex_chain_find_threats (try->end, 1, threatened);
  g_assert_cmpint (threatened[kex_chain_move_at (2, 0)], !=, try->right);
}

static void
check_their_chain (const KexGame *game, const Try *try)
{
  guint lost, threats;

  try_replies (&try->after, &lost, &threats);
  if (try->right)
    g_assert_cmpuint (lost, ==, 1);
  else
    g_assert_cmpuint (count_cells (&try->after, 1) - count_cells (try->end, 1), >, 1);
}

static void
check_only_defense (const KexGame *game, const Try *try)
{
  if (try->right)
    g_assert_false (can_win (game, &try->after, 2));
  g_assert_cmpuint (game->result (try->end).winner, ==, try->right ? KEX_NO_SEAT : 2);
}

static void
check_win_in_two (const KexGame *game, const Try *try)
{
  KexMove reply;

  g_assert_cmpint (game->result (try->end).winner == 1, ==, try->right);
  if (try->right)
    g_assert_cmpuint (kex_mate_defend (game, &try->after, 1, &reply, NULL), ==, 1);
  else
    g_assert_false (can_win (game, try->end, 1));
}

static void
check_their_mirrors (const KexGame *game, const Try *try)
{
  g_auto (KexTrace) trace = { 0 };
  KexPosition after = *try->before;
  guint borrowed = 0;

  game->apply (&after, try->move, &trace);
  for (guint i = 1; i + 1 < trace.steps->len; i++)
    borrowed += g_array_index (trace.steps, KexLaserBeamPoint, i).piece.seat == 2;
  g_assert_cmpint (game->result (&after).winner == 1, ==, try->right);
  g_assert_true (!try->right || borrowed == 2);
}

static void
check_rule (const KexGame *game, const Try *try)
{
  /* A lesson that leaves the newcomer to find the win must take any win that there is. */
  g_assert_true (try->right || game->result (&try->after).winner != 1);
  g_assert_cmpuint (game->result (try->end).winner, !=, 2);
}

typedef void (*Check) (const KexGame *game, const Try *try);

static void
check_lesson (const KexLesson *lesson, Check check)
{
  g_autoptr (KexMatch) start = kex_lesson_dup_match (lesson);
  const KexGame *game = kex_match_get_game (start);
  const KexPosition *before = kex_match_get_position (start);
  KexMove moves[KEX_MAX_MOVES];
  guint right = 0;

  for (guint left = game->list_moves (before, moves); left > 0; left--)
    {
      g_autoptr (KexMatch) match = kex_match_copy (start);
      Try try = { before, moves[left - 1], *before };
      char text[KEX_MOVE_TEXT_SIZE];

      game->format_move (try.move, text);
      g_test_message ("%s: %s", lesson->title, text);
      game->apply (&try.after, try.move, NULL);
      try.right = kex_lesson_play (lesson, match, text);
      try.end = kex_match_get_position (match);
      check (game, &try);
      right += try.right;
    }
  g_assert_cmpuint (right, ==, g_strv_length ((char **) lesson->answers));
}

static void
check_game (const KexGame *game, const Check *checks, guint n_checks)
{
  guint count = 0;
  const KexLesson *lessons = kex_lessons_get (game, KEX_CHAPTER_RULES, &count);
  g_autoptr (KexMatch) last = kex_lesson_dup_match (&lessons[count - 1]);

  for (guint i = 0; i < count; i++)
    check_lesson (&lessons[i], check_rule);
  kex_lesson_play (&lessons[count - 1], last, lessons[count - 1].answers[0]);
  g_assert_cmpuint (kex_match_get_result (last).winner, ==, 1);

  lessons = kex_lessons_get (game, KEX_CHAPTER_STRATEGY, &count);
  g_assert_cmpuint (count, ==, n_checks);
  for (guint i = 0; i < count; i++)
    check_lesson (&lessons[i], checks[i]);
}

static void
test_kex (void)
{
  static const Check checks[] = { check_initiative, check_race, check_their_chain,
                                  check_only_defense, check_win_in_two };

  check_game (&kex_chain_game, checks, G_N_ELEMENTS (checks));
}

static void
test_laser (void)
{
  static const Check checks[] = { check_only_defense, check_their_mirrors, check_only_defense,
                                  check_only_defense, check_win_in_two };

  check_game (&kex_laser_game, checks, G_N_ELEMENTS (checks));
}

static KexPosition
parse (const KexGame *game, const char *text)
{
  KexSetup setup = { game };
  KexPosition position;

  g_assert_true (game->parse_position (text, &setup, &position, NULL));
  return position;
}

/* Seat 2 reaches b1 and through it c1. Seat 3 reaches c3, but only while it is in. */
static void
test_kex_threats (void)
{
  const KexPosition in = parse (&kex_chain_game, ".,.,1:1,1:3/.,.,.,./1:2,2:1,1:1,1:1 1 mmm");
  const KexPosition out = parse (&kex_chain_game, ".,.,1:1,1:3/.,.,.,./1:2,2:1,1:1,1:1 1 mmr");

  g_assert_cmpuint (count_threats (&in, 1), ==, 3);
  g_assert_cmpuint (count_threats (&out, 1), ==, 2);
}

/* Green can hit the shield on c4, among other ways by swapping it to b5, which is not marked. */
static void
test_laser_threats (void)
{
  const KexPosition position =
      parse (&kex_laser_game, ".......k../........../........../ax......../..O......./"
                              "........../........../.......K.. 1 0");
  g_autoptr (GArray) squares = kex_laser_find_threats (&position, KEX_LASER_BLUE);

  g_assert_cmpuint (squares->len, >, 0);
  for (guint i = 0; i < squares->len; i++)
    g_assert_true (kex_laser_square_equal (g_array_index (squares, KexLaserSquare, i),
                                           (KexLaserSquare){ 2, 3 }));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/threats/kex", test_kex_threats);
  g_test_add_func ("/threats/laser", test_laser_threats);
  g_test_add_func ("/lessons/kex", test_kex);
  g_test_add_func ("/lessons/laser", test_laser);
  return g_test_run ();
}
