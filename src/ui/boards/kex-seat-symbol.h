#pragma once

#include "ui/boards/kex-palette.h"

#include <gtk/gtk.h>

/* A seat's symbol on a ball of its colour, as the boards draw it. It follows the palette, asks for
 * 24 pixels and fills whatever it is given.
 *
 * Properties: palette, seat. Without either, it draws nothing. */

#define KEX_TYPE_SEAT_SYMBOL (kex_seat_symbol_get_type ())
G_DECLARE_FINAL_TYPE (KexSeatSymbol, kex_seat_symbol, KEX, SEAT_SYMBOL, GtkWidget)

GtkWidget *kex_seat_symbol_new (KexPalette *palette, guint seat);
void kex_seat_symbol_set_palette (KexSeatSymbol *self, KexPalette *palette);
void kex_seat_symbol_set_seat (KexSeatSymbol *self, guint seat);
