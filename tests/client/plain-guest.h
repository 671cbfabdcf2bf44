#pragma once

#include "client/kex-party.h"
#include "library/kex-profile.h"

/* A guest on the simulated network that keeps no copy, like a browser. It watches the first table,
 * and when its connection ends it tries the given computers in turn. */
typedef struct PlainGuest PlainGuest;

/* `hosts` are keys, ended by NULL, and are borrowed. */
PlainGuest *plain_guest_new (KexProfile *profile, const char *const *hosts);
void plain_guest_free (PlainGuest *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (PlainGuest, plain_guest_free)

KexParty *plain_guest_get_party (PlainGuest *self);
