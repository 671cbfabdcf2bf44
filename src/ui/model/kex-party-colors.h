#pragma once

#include "client/kex-party.h"
#include "ui/boards/kex-palette.h"

/* How everybody in a party looks on this computer: one answer for board, lists and chat.
 *
 * Signals:
 *   changed ()   somebody's colour may be different */
#define KEX_TYPE_PARTY_COLORS (kex_party_colors_get_type ())
G_DECLARE_FINAL_TYPE (KexPartyColors, kex_party_colors, KEX, PARTY_COLORS, GObject)

KexPartyColors *kex_party_colors_new (GSettings *settings, KexParty *party, const char *me);

/* The seats of the table on show get the most distinct colours. `table` may be NULL. */
void kex_party_colors_set_table (KexPartyColors *self, KexTable *table);
/* Kept up to date for that table; NULL without one. */
KexPalette *kex_party_colors_get_palette (KexPartyColors *self);
/* Grey for NULL, and for somebody never seen. */
GdkRGBA kex_party_colors_get (KexPartyColors *self, const char *identity);
