#include "boards.h"

static void
assert_refused (KexMatch *match, const char *move, const char *cause)
{
  const guint length = kex_match_get_length (match);
  g_autoptr (GError) error = NULL;

  g_assert_false (kex_match_play (match, move, NULL, &error));
  if (strstr (error->message, cause) == NULL)
    g_error ("%s was refused with: %s", move, error->message);
  g_assert_cmpuint (kex_match_get_length (match), ==, length);
}

/* What became of a beam that met a piece on e4: where it went on to, or what it did. */
static int
shoot_at_e4 (guchar letter, const char *mirrors)
{
  const gboolean base = g_ascii_tolower (letter) == 'k';
  const gboolean blue_base = letter == 'K';
  g_autofree char *pieces = g_strdup_printf ("%ce4 Oc1 %s %s", letter,
                                             !base       ? "Kb1 ki8"
                                             : blue_base ? "ki8"
                                                         : "Kb1",
                                             mirrors);
  g_autoptr (KexMatch) match = match_with (pieces);
  g_auto (KexTrace) trace = { 0 };
  const KexLaserBeamPoint *points;
  guint i = 0;

  g_assert_true (kex_match_play (match, "c1d1", &trace, NULL));
  points = &g_array_index (trace.steps, KexLaserBeamPoint, 0);
  while (!kex_laser_square_equal (points[i].square, (KexLaserSquare){ 4, 3 }))
    g_assert_cmpuint (++i, <, trace.steps->len);

  if (points[i].event != KEX_LASER_BEAM_TURNS)
    {
      g_assert_cmpuint (i + 1, ==, trace.steps->len);
      g_assert_cmpint (kex_match_is_over (match), ==, base);
      return (guchar) g_ascii_tolower (letter_on (match, "e4"));
    }
  g_assert_cmpint (letter_on (match, "e4"), ==, letter);
  if (points[i + 1].square.file != 4)
    return points[i + 1].square.file > 4 ? 'E' : 'W';
  return points[i + 1].square.rank > 3 ? 'N' : 'S';
}

static void
test_every_piece_from_every_side (void)
{
  /* Mirrors that bring Blue's beam to e4 heading north, east, south and west. */
  static const char *const routes[] = { "Cj2 Ae2", "Cj6 Bc6 Ac4", "Cj6 Be6", "Cj4" };
  static const char *const outcomes[] = {
    "k....", "o....", "woooo", "a..EN", "bE..S", "cWS..", "d.NW.", "xWSEN", "yENWS",
  };

  for (gsize i = 0; i < G_N_ELEMENTS (outcomes); i++)
    for (gsize heading = 0; heading < G_N_ELEMENTS (routes); heading++)
      {
        const guchar expected = outcomes[i][1 + heading];

        g_assert_cmpint (shoot_at_e4 (outcomes[i][0], routes[heading]), ==, expected);
        g_assert_cmpint (shoot_at_e4 (g_ascii_toupper (outcomes[i][0]), routes[heading]), ==,
                         expected);
      }
}

static void
test_shield_takes_the_hit_alone (void)
{
  g_autoptr (KexMatch) match = match_with ("Ke1 Cj4 wf4 ke4 oh8");

  play_all (match, "e1d1");
  g_assert_cmpint (letter_on (match, "f4"), ==, 'o');
  play_all (match, "h8g8 d1e1");
  g_assert_cmpint (letter_on (match, "f4"), ==, '.');
  g_assert_false (kex_match_is_over (match));
  play_all (match, "g8h8 e1d1");
  g_assert_cmpuint (kex_match_get_result (match).winner, ==, KEX_LASER_BLUE);
}

static void
test_own_base_ends_the_match (void)
{
  g_autoptr (KexMatch) match = match_with ("Ki4 ke8 Ae2");
  KexMove moves[KEX_MAX_MOVES];

  play_all (match, "i4j4");
  g_assert_cmpuint (kex_match_get_result (match).winner, ==, KEX_LASER_GREEN);
  g_assert_cmpuint (kex_laser_game.list_moves (kex_match_get_position (match), moves), ==, 0);
  assert_refused (match, "e8d8", "over");
  assert_refused (match, "e2+", "over");
  assert_refused (match, "resign:2", "over");
}

static void
test_territory (void)
{
  g_autoptr (KexMatch) match = match_with ("Ke1 ke8 Xj5 ai5 Xb3 ca3 Oh1");

  assert_refused (match, "j5i5", "in your territory");
  assert_refused (match, "b3a3", "other side’s territory");
  assert_refused (match, "b3a2", "other side’s territory");
  assert_refused (match, "h1i1", "other side’s territory");
}

static void
test_swap (void)
{
  g_autoptr (KexMatch) match = match_with ("Kd3 kf5 Xe4 be5 Wf4 yd5");

  assert_refused (match, "e4f5", "swaps only");
  assert_refused (match, "e4d5", "swaps only");
  assert_refused (match, "f4e5", "taken");
  play_all (match, "e4e5");
  g_assert_cmpint (letter_on (match, "e4"), ==, 'b');
  g_assert_cmpint (letter_on (match, "e5"), ==, 'X');
}

static void
test_split_and_combine (void)
{
  g_autoptr (KexMatch) match = match_with ("Kb1 ke8 Wd2 Oe2 oc3");

  assert_refused (match, "e2e3s", "reinforced");
  assert_refused (match, "d2c3s", "splits only");
  assert_refused (match, "d2+", "Only mirrors");
  play_all (match, "d2e2s e8f8");
  g_assert_cmpint (letter_on (match, "d2"), ==, 'O');
  g_assert_cmpint (letter_on (match, "e2"), ==, 'W');
  play_all (match, "e2e3s f8g8 e3d2");
  g_assert_cmpint (letter_on (match, "d2"), ==, 'W');
  g_assert_cmpint (letter_on (match, "e2"), ==, 'O');
  g_assert_cmpint (letter_on (match, "e3"), ==, '.');
}

static void
test_rotation (void)
{
  g_autoptr (KexMatch) match = match_with ("Kb1 ke8 Ad2 Xf2");

  play_all (match, "d2- e8f8 f2-");
  g_assert_cmpint (letter_on (match, "d2"), ==, 'D');
  g_assert_cmpint (letter_on (match, "f2"), ==, 'Y');
}

static void
assert_drawn (const KexMatch *match, KexDrawCause cause)
{
  g_assert_cmpint (kex_match_get_result (match).outcome, ==, KEX_OUTCOME_DRAW);
  g_assert_cmpint (kex_match_get_result (match).cause, ==, cause);
}

static void
test_draws (void)
{
  g_autoptr (KexMatch) repeated = match_with ("Ke1 ke8");
  g_autoptr (KexMatch) agreed = match_from_layout ("dynasty");
  g_autoptr (KexMatch) walled_in = match_with ("Ke1 ki8 Oh8 Oh7 Oi6");
  g_autoptr (KexMatch) quiet = NULL;
  KexSetup setup = { &kex_laser_game };
  KexPosition position;

  play_all (repeated, "e1d1 e8d8 d1e1 d8e8 e1d1 e8d8 d1e1");
  g_assert_false (kex_match_is_over (repeated));
  play_all (repeated, "d8e8");
  assert_drawn (repeated, KEX_DRAW_REPETITION);

  play_all (agreed, "draw");
  assert_drawn (agreed, KEX_DRAW_AGREEMENT);

  play_all (walled_in, "i6i7");
  assert_drawn (walled_in, KEX_DRAW_NO_MOVE);

  g_assert_true (kex_laser_game.parse_position ("....k...../........../........../........../"
                                                "........../........../........../....K..... 1 198",
                                                &setup, &position, NULL));
  quiet = kex_match_new_from_position (&setup, &position);
  play_all (quiet, "e1d1");
  g_assert_false (kex_match_is_over (quiet));
  play_all (quiet, "e8d8");
  assert_drawn (quiet, KEX_DRAW_NO_PROGRESS);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/laser/rules/every-piece-from-every-side", test_every_piece_from_every_side);
  g_test_add_func ("/laser/rules/shield-takes-the-hit-alone", test_shield_takes_the_hit_alone);
  g_test_add_func ("/laser/rules/own-base-ends-the-match", test_own_base_ends_the_match);
  g_test_add_func ("/laser/rules/territory", test_territory);
  g_test_add_func ("/laser/rules/swap", test_swap);
  g_test_add_func ("/laser/rules/split-and-combine", test_split_and_combine);
  g_test_add_func ("/laser/rules/rotation", test_rotation);
  g_test_add_func ("/laser/rules/draws", test_draws);
  return g_test_run ();
}
