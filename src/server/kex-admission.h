#pragma once

#include "server/kex-server-private.h"

/* Who gets in: `hello`, the password and bans. */

/* May drop the guest. */
void kex_admission_handle (KexGuest *guest, JsonObject *message);

/* The key needs the password again, or with `ban` stays out. */
void kex_admission_revoke (KexServer *server, const char *key, gboolean ban);
void kex_admission_pardon (KexServer *server);
/* After the password has changed: only those who are connected stay admitted. */
void kex_admission_reset (KexServer *server);
