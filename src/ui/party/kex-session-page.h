#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* A session in whatever state it is: its party, or how joining is going. */
#define KEX_TYPE_SESSION_PAGE (kex_session_page_get_type ())
G_DECLARE_FINAL_TYPE (KexSessionPage, kex_session_page, KEX, SESSION_PAGE, AdwBin)

/* Unless `slow`, the page stays blank for the moment that connecting takes. */
GtkWidget *kex_session_page_new (KexSession *session, gboolean slow);

KexSession *kex_session_page_get_session (KexSessionPage *self);
/* The game of the table on show, or NULL. */
const KexGame *kex_session_page_get_game (KexSessionPage *self);
/* FALSE if the only way back is to leave. */
gboolean kex_session_page_go_back (KexSessionPage *self);
/* What leaving now would do to other people, or NULL if nothing. */
const char *kex_session_page_get_leave_warning (KexSessionPage *self);
