#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* The switch "Invite over the Internet", with the message to copy. Only a host sees it. */
#define KEX_TYPE_INTERNET_INVITATION (kex_internet_invitation_get_type ())
G_DECLARE_FINAL_TYPE (KexInternetInvitation, kex_internet_invitation, KEX, INTERNET_INVITATION,
                      AdwBin)

GtkWidget *kex_internet_invitation_new (KexSession *session);
