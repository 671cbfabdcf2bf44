#pragma once

#include "core/record/kex-record.h"
#include "ui/boards/kex-palette.h"

/* The colours that the person at this computer has chosen, kept in the settings by each player's
 * identity, and the automatic colours of everybody else. */

/* Somebody who needs a colour. */
typedef struct
{
  const char *identity; /* may be NULL */
  const KexGame *game;  /* whose default colours apply; NULL for the general ones */
  guint slot;           /* which of those they would like, from 1 */
  const GdkRGBA *kept;  /* what they would like in its place; optional */
} KexColorClaim;

gboolean kex_colors_lookup (GSettings *settings, const char *identity, GdkRGBA *color);
/* A NULL colour goes back to the automatic one. */
void kex_colors_choose (GSettings *settings, const char *identity, const GdkRGBA *color);
void kex_colors_forget_all (GSettings *settings);

/* Chosen colours stand, whatever they look like. Only a player whose usual colour looks like a
 * chosen one gets another, which avoids everybody's. */
void kex_colors_assign (GSettings *settings, const KexColorClaim *claims, guint n_claims,
                        GdkRGBA *colors);

gboolean kex_colors_game_has_own (const KexGame *game);

/* For a record, which has no party: `me` gets the first colour, unless the game has its own. */
KexPalette *kex_colors_new_palette (GSettings *settings, const KexRecord *record, const char *me);

/* The colour, made lighter or darker as far as needed to be read as text. */
GdkRGBA kex_colors_for_text (const GdkRGBA *color, gboolean on_dark);
/* As in WCAG, from 1 to 21. */
double kex_colors_contrast (const GdkRGBA *a, const GdkRGBA *b);
/* "#rrggbb" */
char *kex_colors_dup_hex (const GdkRGBA *color);
