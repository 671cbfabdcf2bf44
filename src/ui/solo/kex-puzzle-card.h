#pragma once

#include "review/puzzles/kex-puzzle-attempt.h"
#include "ui/boards/kex-palette.h"

#include <adwaita.h>

/* The task, the verdict and the buttons under a puzzle's board. The buttons activate the actions
 * puzzle.hint, puzzle.retry, puzzle.solution and puzzle.next. */
#define KEX_TYPE_PUZZLE_CARD (kex_puzzle_card_get_type ())
G_DECLARE_FINAL_TYPE (KexPuzzleCard, kex_puzzle_card, KEX, PUZZLE_CARD, AdwBin)

typedef struct
{
  KexPuzzleAttempt *attempt;
  KexPalette *palette;
  const char *rating;
  const char *praise; /* optional: what to say once it is solved */
  gboolean daily;
} KexPuzzleStatus;

void kex_puzzle_card_show (KexPuzzleCard *self, const KexPuzzleStatus *status);
/* The title and the text, for screen readers. */
char *kex_puzzle_card_dup_speech (KexPuzzleCard *self);
/* The button that most likely comes next; NULL while the board does. */
GtkWidget *kex_puzzle_card_get_default (KexPuzzleCard *self);
