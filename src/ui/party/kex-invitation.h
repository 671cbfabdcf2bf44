#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* The party's address and invite link on each of the host's networks, to copy. It also tells a host
 * whose friends will not see the party listed. */
#define KEX_TYPE_INVITATION (kex_invitation_get_type ())
G_DECLARE_FINAL_TYPE (KexInvitation, kex_invitation, KEX, INVITATION, AdwBin)

GtkWidget *kex_invitation_new (KexSession *session);
