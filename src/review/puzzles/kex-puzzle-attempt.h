#pragma once

#include "library/progress/kex-skill.h"
#include "review/puzzles/kex-puzzle.h"

#include <gio/gio.h>

/* One person's go at one puzzle. Any move that still wins in time is right.
 *
 * Signals:
 *   changed ()   any getter has a new answer */
#define KEX_TYPE_PUZZLE_ATTEMPT (kex_puzzle_attempt_get_type ())
G_DECLARE_FINAL_TYPE (KexPuzzleAttempt, kex_puzzle_attempt, KEX, PUZZLE_ATTEMPT, GObject)

typedef enum
{
  KEX_ATTEMPT_OPEN,    /* waits for a move */
  KEX_ATTEMPT_JUDGING, /* a move that is not the stored one is being searched */
  KEX_ATTEMPT_REFUTED, /* the match ends with a wrong move, and the reply if there is one */
  KEX_ATTEMPT_SOLVED,
  KEX_ATTEMPT_SHOWING, /* the solution, a move at a time */
  KEX_ATTEMPT_SHOWN,
} KexAttemptState;

KexPuzzleAttempt *kex_puzzle_attempt_new (const KexPuzzle *puzzle);

const KexPuzzle *kex_puzzle_attempt_get_puzzle (KexPuzzleAttempt *self);
KexAttemptState kex_puzzle_attempt_get_state (KexPuzzleAttempt *self);
const KexMatch *kex_puzzle_attempt_get_match (KexPuzzleAttempt *self);
/* The one who is to win. */
guint kex_puzzle_attempt_get_seat (KexPuzzleAttempt *self);
/* Not counting a wrong move, or one that is being judged. */
guint kex_puzzle_attempt_count_moves_left (KexPuzzleAttempt *self);
/* A loss from the first wrong move or look at the solution; else, once solved, a draw with a hint
 * and a win without. FALSE until one of those. */
gboolean kex_puzzle_attempt_get_score (KexPuzzleAttempt *self, KexScore *score);
/* The solution was looked at. */
gboolean kex_puzzle_attempt_was_shown (KexPuzzleAttempt *self);

/* While it is open. The move is legal. */
void kex_puzzle_attempt_play (KexPuzzleAttempt *self, const char *move);
KexMove kex_puzzle_attempt_take_hint (KexPuzzleAttempt *self);
/* Takes a wrong move back; after the end, goes back to the question. */
void kex_puzzle_attempt_retry (KexPuzzleAttempt *self);
/* The first call takes a wrong move back, and each further one plays a move of the solution. */
void kex_puzzle_attempt_show_solution (KexPuzzleAttempt *self);
