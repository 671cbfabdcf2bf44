#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* A session with a party to show: the lobby, or one table, with the side panel. A local game is
 * just its table. */
#define KEX_TYPE_PARTY_PAGE (kex_party_page_get_type ())
G_DECLARE_FINAL_TYPE (KexPartyPage, kex_party_page, KEX, PARTY_PAGE, AdwBin)

GtkWidget *kex_party_page_new (KexSession *session);

/* Steps out of a presentation, or from a table to the lobby. FALSE if there is only the party left
 * to step out of. */
gboolean kex_party_page_go_back (KexPartyPage *self);
/* The game of the table on show, or NULL. */
const KexGame *kex_party_page_get_game (KexPartyPage *self);
