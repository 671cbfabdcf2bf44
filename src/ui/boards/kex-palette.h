#pragma once

#include "core/kex-game.h"

#include <gdk/gdk.h>

/* How each seat of one table looks on this computer. KexSeatSymbol shows it.
 *
 * Signals:
 *   changed ()   a colour, a symbol or a name is different */

#define KEX_TYPE_PALETTE (kex_palette_get_type ())
G_DECLARE_FINAL_TYPE (KexPalette, kex_palette, KEX, PALETTE, GObject)

/* Every seat starts with the game's default colour, the symbol of its number, and a name such as
 * "Player 3". */
KexPalette *kex_palette_new (const KexGame *game);

const GdkRGBA *kex_palette_get_color (KexPalette *self, guint seat);
void kex_palette_set_color (KexPalette *self, guint seat, const GdkRGBA *color);
/* From 1, as kex_paint_ball() takes it; 0 for none. */
guint kex_palette_get_symbol (KexPalette *self, guint seat);
void kex_palette_set_symbol (KexPalette *self, guint seat, guint symbol);
/* The seat whose cells bear a mark, to be found in a crowd; KEX_NO_SEAT for none. */
guint kex_palette_get_marked_seat (KexPalette *self);
void kex_palette_set_marked_seat (KexPalette *self, guint seat);
/* Plain text. */
const char *kex_palette_get_name (KexPalette *self, guint seat);
void kex_palette_set_name (KexPalette *self, guint seat, const char *name);

/* All KEX_MAX_SEATS differ, the first twelve clearly. A NULL game gives the general ones. */
GdkRGBA kex_palette_default_color (const KexGame *game, guint seat);
gboolean kex_palette_is_distinct (GdkRGBA color, const GdkRGBA *others, guint n_others);
/* The seat's default colour, unless that looks like one of `taken`: then one that does not. */
GdkRGBA kex_palette_distinct_color (const KexGame *game, guint seat, const GdkRGBA *taken,
                                    guint n_taken);
