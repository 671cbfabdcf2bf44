#include "ui/learn/kex-lessons.h"

#include "games/kex-games.h"
#include "review/kex-refutation.h"
#include "ui/learn/kex-strategy-lessons.h"

#include <glib/gi18n.h>

static const KexLesson rules[] = {
  { "kex",
    N_ ("Protons"),
    N_ ("On your turn, add a proton to an empty cell or to one of your own. Start in the marked "
        "corner."),
    N_ ("That cell is yours now. Nobody else may play on it."),
    ".,.,.,./.,.,.,./.,.,.,./.,.,.,. 1 nn",
    { "a1" },
    "d4" },
  { "kex",
    N_ ("Critical Mass"),
    N_ ("A cell explodes when it holds as many protons as it has neighbors. Add a second one to "
        "your corner."),
    N_ ("One proton flew to each neighbor. A corner explodes at two, an edge at three, and any "
        "other cell at four."),
    ".,.,.,1:2/.,.,.,./.,.,.,./1:1,.,.,. 1 mm",
    { "a1" } },
  { "kex",
    N_ ("Capture"),
    N_ ("A glowing cell is one proton short of exploding. Set yours off, next to your opponent."),
    N_ ("Every cell that your protons reach becomes yours, with all that is in it."),
    ".,.,.,1:2/.,.,.,./.,2:2,.,./.,2:1,1:2,. 1 mm",
    { "b1" } },
  { "kex",
    N_ ("Chains"),
    N_ ("A captured cell can explode in turn. Light the fuse in the corner."),
    N_ ("One move can turn the whole game. Beware of loading a cell beside an enemy’s that is "
        "ready to explode."),
    ".,.,.,1:2/.,1:2,.,./2:1,3:2,3:2,./1:1,2:2,1:2,. 1 mm",
    { "a1" } },
  { "kex",
    N_ ("Winning"),
    N_ ("Whoever loses every cell is out, and the last one in wins. Find the move that takes "
        "everything."),
    N_ ("You won. With more players the rules are the same. Alone, it is a puzzle: start a chain "
        "that never ends, with as few protons as you can."),
    "1:1,2:2,2:2,1:2/.,.,.,2:2/.,3:1,.,./1:1,.,2:1,. 1 mm",
    { "a4" },
    NULL,
    TRUE },

  { "laser",
    N_ ("The Laser"),
    N_ ("Move one piece one square, and your laser fires from its corner. Drag the mirror ship "
        "into the beam’s path."),
    N_ ("The bright side of a ship turns the beam. A hit on either other side destroys the ship, "
        "whoever owns it."),
    ".....k..../........../........../........../...c....C./........../........../....K..... 1 0",
    { "i4j4" } },
  { "laser",
    N_ ("Rotating"),
    N_ ("Instead of moving a mirror, you can give it a quarter turn. Select the marked ship, "
        "rotate it anticlockwise, and fire."),
    N_ ("While you hold a piece, the scroll wheel and the R key rotate it too."),
    "....k...../.....a..../........../........../.....B...C/........../........../...K...... 1 0",
    { "f4-" } },
  { "laser",
    N_ ("Shields"),
    N_ ("The enemy is aiming at your base. Select the solid shield, press its split button, and "
        "put one half in the way."),
    N_ ("A hollow shield takes one hit, and a solid one takes two. Two hollow ones can combine "
        "again."),
    "....k...../........../........../........../........../a....K..../....W...../.......... 1 0",
    { "e2e3s", "e2d3s" },
    "e8f8",
    .shows_threats = TRUE },
  { "laser",
    N_ ("Swapping"),
    N_ ("The alien mirror shines on both sides and is never destroyed. Move it onto the enemy "
        "shield to swap places."),
    N_ ("It can swap with any ship or shield next to it, yours or theirs."),
    "......k.../....a...../........../........../....o....X/....X...../........../......K... 1 0",
    { "e3e4" } },
  { "laser",
    N_ ("Territory"),
    N_ ("Only you may stand on the striped squares of your color. Move your base out of the line "
        "of fire, onto one of them."),
    N_ ("No enemy piece can follow you there, but a beam still can."),
    "....k...../........../........../........../........../........../a.K......./.......... 1 0",
    { "c2b1" },
    "e8f8",
    .shows_threats = TRUE },
  { "laser",
    N_ ("Winning"),
    N_ ("Hit the round base station to win. Find the move that does it."),
    N_ ("You won. Watch where your own beam goes: it would destroy your base just the same."),
    "..kw....../........../..A...C.../........../........../......D..C/........../...K...... 1 0",
    { "g3+" },
    NULL,
    TRUE },
};

const KexLesson *
kex_lessons_get (const KexGame *game, KexChapter chapter, guint *count)
{
  gsize total = G_N_ELEMENTS (rules);
  const KexLesson *lessons =
      chapter == KEX_CHAPTER_RULES ? rules : kex_strategy_lessons_get (&total);
  const KexLesson *first = NULL;

  g_return_val_if_fail (game != NULL, NULL);

  *count = 0;
  for (gsize i = 0; i < total; i++)
    if (g_str_equal (lessons[i].game_id, game->id) && (*count)++ == 0)
      first = &lessons[i];
  return first;
}

KexMatch *
kex_lesson_dup_match (const KexLesson *self)
{
  KexSetup setup = { kex_games_find (self->game_id) };
  KexPosition position;

  if (!setup.game->parse_position (self->position, &setup, &position, NULL))
    g_return_val_if_reached (NULL);
  return kex_match_new_from_position (&setup, &position);
}

static void
play_line (KexMatch *match, const char *line)
{
  g_auto (GStrv) moves = g_strsplit (line, " ", -1);

  for (char **move = moves; *move != NULL; move++)
    if (!kex_match_play (match, *move, NULL, NULL))
      g_return_if_reached ();
}

gboolean
kex_lesson_play (const KexLesson *self, KexMatch *match, const char *move)
{
  g_return_val_if_fail (self != NULL && match != NULL && move != NULL, FALSE);

  const gboolean right = g_strv_contains (self->answers, move);
  const char *line = right ? self->sequel : self->punishment;

  if (!right && self->mistake == NULL)
    return FALSE;

  play_line (match, move);
  if (line != NULL)
    play_line (match, line);
  else if (!right && !kex_match_is_over (match))
    kex_match_append_move (
        match, kex_refutation_find (kex_match_get_game (match), kex_match_get_position (match)),
        NULL);
  return right;
}
