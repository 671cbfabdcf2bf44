#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* A session that has no party to show: it is connecting, has a question, or has ended. */
#define KEX_TYPE_CONNECTION_PAGE (kex_connection_page_get_type ())
G_DECLARE_FINAL_TYPE (KexConnectionPage, kex_connection_page, KEX, CONNECTION_PAGE, AdwBin)

GtkWidget *kex_connection_page_new (KexSession *session);
