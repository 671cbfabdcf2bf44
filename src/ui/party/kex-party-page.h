#pragma once

#include "ui/table/kex-turn-alert.h"

#include <adwaita.h>

/* A session with a party to show: the lobby, or one table, with the side panel. A local game is
 * just its table. */
#define KEX_TYPE_PARTY_PAGE (kex_party_page_get_type ())
G_DECLARE_FINAL_TYPE (KexPartyPage, kex_party_page, KEX, PARTY_PAGE, AdwBin)

/* The page tells `alert` which table it shows. */
GtkWidget *kex_party_page_new (KexSession *session, KexTurnAlert *alert);

void kex_party_page_show_table (KexPartyPage *self, KexTable *table);
void kex_party_page_show_lobby (KexPartyPage *self);
/* Steps out of a presentation, or from a table to the lobby. FALSE if there is only the party left
 * to step out of. */
gboolean kex_party_page_go_back (KexPartyPage *self);
/* Of the table last shown, or NULL. */
KexTableView *kex_party_page_get_view (KexPartyPage *self);
