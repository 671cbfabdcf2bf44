#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* Sets up a game, and asks for it by the signal "begin" (KexIntent). */
#define KEX_TYPE_SETUP_PAGE (kex_setup_page_get_type ())
G_DECLARE_FINAL_TYPE (KexSetupPage, kex_setup_page, KEX, SETUP_PAGE, AdwBin)

/* A game with an open seat is hosted, whichever way the page was reached. */
GtkWidget *kex_setup_page_new (KexProfile *profile, gboolean hosting);
/* Opens another table in the session's party. */
GtkWidget *kex_setup_page_new_for_table (KexSession *session);
