#pragma once

#include "server/kex-server.h"

/* The file "moderators" in the state folder: the one-time secret, which only the operator can read
 * there, and the keys that have given one. */
#define KEX_TYPE_MODERATORS (kex_moderators_get_type ())
G_DECLARE_FINAL_TYPE (KexModerators, kex_moderators, KEX, MODERATORS, GObject)

/* Blocks while it reads the file. */
KexModerators *kex_moderators_new (const char *state_dir);

/* Those in the file, and then `others`, which may be NULL. */
GStrv kex_moderators_dup_keys (KexModerators *self, GStrv others);
/* Gives `server` a new secret, now and after each use. */
void kex_moderators_serve (KexModerators *self, KexServer *server);
