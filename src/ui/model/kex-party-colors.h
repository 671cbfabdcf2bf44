#pragma once

#include "client/kex-party.h"
#include "ui/boards/kex-palette.h"

/* How everybody in a party looks on this computer: one answer for board, lists and chat.
 * Without a choice made here, it is the same on every computer: see kex_player_get_look().
 *
 * Signals:
 *   changed ()   somebody's colour may be different */
#define KEX_TYPE_PARTY_COLORS (kex_party_colors_get_type ())
G_DECLARE_FINAL_TYPE (KexPartyColors, kex_party_colors, KEX, PARTY_COLORS, GObject)

/* In a `local` party, a game whose sides have colours of their own keeps them. */
KexPartyColors *kex_party_colors_new (GSettings *settings, KexParty *party, gboolean local);

/* The table on show, whose bots count when colours clash. `table` may be NULL. */
void kex_party_colors_set_table (KexPartyColors *self, KexTable *table);
/* Kept up to date for that table; NULL without one. */
KexPalette *kex_party_colors_get_palette (KexPartyColors *self);
/* Gives `palette` the names, colours and symbols that the seats of any table have now. */
void kex_party_colors_fill_palette (KexPartyColors *self, KexTable *table, KexPalette *palette);
/* Grey for NULL, and for somebody never seen. */
GdkRGBA kex_party_colors_get (KexPartyColors *self, const char *identity);
