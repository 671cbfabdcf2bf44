#pragma once

#include "core/kex-match.h"

/* "Win in N": the seat to move at the end of a log wins in that many moves of its own, and no
 * sooner. docs/puzzles.md says how they are made. Puzzles last as long as the program. */

#define KEX_PUZZLE_FILE_HEADER "kex-puzzles 1"

typedef enum
{
  KEX_GRADE_TRIVIAL,
  KEX_GRADE_EASY,
  KEX_GRADE_MEDIUM,
  KEX_GRADE_HARD,
} KexGrade;

typedef struct
{
  const char *id; /* from its position, so it outlasts a new collection */
  KexSetup setup;
  guint moves;
  const char *log;
  const char *solution; /* both seats' moves, against the longest defence */
  guint rating;         /* an estimate, on Elo's scale */
} KexPuzzle;

/* The easiest first. */
const KexPuzzle *kex_puzzles_get_all (const KexGame *game, guint *count);
/* The same on every computer. The games take turns. */
const KexPuzzle *kex_puzzles_get_daily (const GDate *date);

KexGrade kex_puzzle_get_grade (const KexPuzzle *self);
/* The match up to the question. */
KexMatch *kex_puzzle_new_match (const KexPuzzle *self);
