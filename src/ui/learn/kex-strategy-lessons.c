#include "ui/learn/kex-strategy-lessons.h"

#include <glib/gi18n.h>

static const KexLesson lessons[] = {
  { "kex",
    N_ ("Corners"),
    N_ ("One proton loads a corner, while an edge takes two and the middle three. Find the move "
        "that threatens a capture at once."),
    N_ ("One proton in the corner took both of its neighbors, and nothing could stop it. Take "
        "corners early, and edges next."),
    "1:2,.,.,.,./.,.,.,.,./.,.,1:1,.,./1:2,.,.,.,./.,1:2,.,.,1:1 1 mm",
    { "a1" },
    "e5 a1",
    .is_test = TRUE,
    .mistake = N_ ("That threatens nothing, and your opponent gets the corner."),
    .punishment = "a1" },
  { "kex",
    N_ ("Races"),
    N_ ("Of two neighbors, the one that lacks fewer protons explodes first. In a tie, whoever "
        "starts wins. Start the race that you can win."),
    N_ ("Both cells lacked two protons, and you started. At c4 you lack three against two, so "
        "whatever you add there is a gift."),
    ".,.,1:2,.,./.,.,1:1,.,./.,.,.,.,./.,.,2:2,.,./.,.,1:1,.,. 1 mm",
    { "c1" },
    "c2 c1",
    .is_test = TRUE,
    .mistake = N_ ("Your opponent has started the even race at c2, and will explode before your "
                   "c1 can."),
    .punishment = "c2" },
  { "kex",
    N_ ("Their Chain"),
    N_ ("Cells with a warning sign can be captured next, and a loaded one carries the enemy’s "
        "chain on. Find a move that does not make their chain longer."),
    N_ ("They can still take only one cell at a time. Load your cells out of reach of the enemy’s "
        "loaded "
        "ones. In a match, Show Threats in the menu puts up these signs."),
    "1:2,.,1:2,./1:1,1:1,.,2:2/.,1:2,1:1,1:1/1:2,2:2,1:1,1:1 1 mm",
    { "b3", "c2" },
    .is_test = TRUE,
    .shows_threats = TRUE,
    .mistake =
        N_ ("You built their chain: before your move they could take only one cell at a time.") },
  { "kex",
    N_ ("The Reply"),
    N_ ("A big capture leaves many loaded cells behind, and they can change sides again. Find "
        "the only move that does not lose everything."),
    N_ ("It was not the biggest capture, but the only safe one. Before you set off a chain, look "
        "at what is left for the enemy to light."),
    "1:2,.,2:2,./2:1,1:2,1:2,2:2/2:1,3:1,2:1,2:1/.,2:1,2:2,. 1 mm",
    { "d2" },
    .is_test = TRUE,
    .shows_threats = TRUE,
    .mistake = N_ ("One reply takes all your cells.") },
  { "kex",
    N_ ("Linking Up"),
    N_ ("Two short chains are weaker than one long one. Set nothing off yet: find the quiet move "
        "that wins on your next turn."),
    N_ ("The corner joined your two chains, and no reply could save your opponent."),
    "1:2,.,1:2,1:1/1:2,3:2,2:2,1:1/2:1,2:1,2:2,./.,2:1,2:1,. 1 mm",
    { "a1" },
    "d1 a1",
    .is_test = TRUE,
    .mistake = N_ ("After this reply you have no move that takes everything.") },

  { "laser",
    N_ ("Guarding the Base"),
    N_ ("The arrows show the enemy’s beam. If their ship below it steps in, your base is hit. "
        "Guard the base before that happens."),
    N_ ("The shield took the shot. Keep shields on the sides from which a beam can reach your "
        "base. In a match, Show Threats in the menu draws that beam."),
    "...wko..../.b......../........../...B....../a......X.C/....c..A../.....W..../....KbO... 1 0",
    { "f2e2", "f2e2s" },
    "e3e4",
    .is_test = TRUE,
    .shows_threats = TRUE,
    .mistake = N_ ("That loses your base.") },
  { "laser",
    N_ ("Their Mirrors"),
    N_ ("A mirror turns any beam, whoever owns it. Send yours by way of the enemy’s ships, into "
        "their own base."),
    N_ ("Two of their own ships did the aiming. Follow a beam backward from their base to see "
        "where yours must go in."),
    "......k.../.....wBo../a........C/....Y.ad../.....a..../........../...O.B..../...KW..... 1 0",
    { "g7h6" },
    .is_test = TRUE,
    .mistake = N_ ("Your beam did not reach their base.") },
  { "laser",
    N_ ("Shooting First"),
    N_ ("Your base is under threat, and no shield can save it. Destroy the ship that would steer "
        "the enemy’s beam."),
    N_ ("Without that ship they have no shot at your base. Every ship has two sides without a "
        "mirror."),
    "...kw...../..C.ob..../...Yb...../..C......./........../a........C/..O.c...../...WK..... 1 0",
    { "j3j2" },
    .is_test = TRUE,
    .shows_threats = TRUE,
    .mistake = N_ ("That loses your base.") },
  { "laser",
    N_ ("Disarming"),
    N_ ("The enemy ship next to your base is about to steer their beam into it. You cannot shoot "
        "that "
        "ship, but you can move it."),
    N_ ("An alien mirror near your base is a guard that cannot be destroyed, and it can drag an "
        "attacker out of place."),
    "..wk....../....o...../........../...A...B../........../a........C/...b.cX.../..d.WKO... 1 0",
    { "g2f2" },
    .is_test = TRUE,
    .shows_threats = TRUE,
    .mistake = N_ ("That loses your base.") },
  { "laser",
    N_ ("No Way Out"),
    N_ ("Against a careful enemy, one threat is not enough. Find the move after which no defense "
        "saves their base."),
    N_ ("First bring your beam close, and then turn it in. Before you attack, check each way for "
        "the base to escape."),
    "......k.../.....ow.../.......X.C/a........./........../.b.C....../..O...D.../..bKW.a... 1 0",
    { "j6j7" },
    "g8h8 h6h7",
    .is_test = TRUE,
    .mistake = N_ ("That does not force a win with your next move.") },
};

const KexLesson *
kex_strategy_lessons_get (gsize *count)
{
  g_return_val_if_fail (count != NULL, NULL);

  *count = G_N_ELEMENTS (lessons);
  return lessons;
}
