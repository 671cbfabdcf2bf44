#pragma once

#include "ui/table/kex-turn-alert.h"

#include <adwaita.h>

/* A session in whatever state it is: its party, or how joining is going. It has the actions
 * "session.*", for what concerns the party as a whole. */
#define KEX_TYPE_SESSION_PAGE (kex_session_page_get_type ())
G_DECLARE_FINAL_TYPE (KexSessionPage, kex_session_page, KEX, SESSION_PAGE, AdwBin)

/* Unless `slow`, the page stays blank for the moment that connecting takes. */
GtkWidget *kex_session_page_new (KexSession *session, gboolean slow);

KexSession *kex_session_page_get_session (KexSessionPage *self);
KexTurnAlert *kex_session_page_get_alert (KexSessionPage *self);
/* Of the table last shown, or NULL. */
KexTableView *kex_session_page_get_view (KexSessionPage *self);
/* Goes to the table that the alert calls to, if any. */
void kex_session_page_show_waiting_table (KexSessionPage *self);
/* FALSE if the only way back is to leave. */
gboolean kex_session_page_go_back (KexSessionPage *self);
/* What leaving now would do to other people, or NULL if nothing. */
const char *kex_session_page_get_leave_warning (KexSessionPage *self);
