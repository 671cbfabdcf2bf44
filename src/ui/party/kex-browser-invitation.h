#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* How to join from a browser: the QR code, the address and the party's code. It hides itself
 * while no browser can join. */
#define KEX_TYPE_BROWSER_INVITATION (kex_browser_invitation_get_type ())
G_DECLARE_FINAL_TYPE (KexBrowserInvitation, kex_browser_invitation, KEX, BROWSER_INVITATION, AdwBin)

/* A card for a page, with a menu. */
GtkWidget *kex_browser_invitation_new (KexSession *session);
/* One column without controls, to be read from across a room. */
GtkWidget *kex_browser_invitation_new_sign (KexSession *session);
