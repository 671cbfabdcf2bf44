#pragma once

#include <gio/gio.h>

/* A small versioned key file that is read at once and written by a thread. A damaged one is set
 * aside; one that is newer or cannot be read is never overwritten.
 * Signal: failed (const char *message), always from the main loop. */

#define KEX_TYPE_KEY_STORE (kex_key_store_get_type ())
G_DECLARE_FINAL_TYPE (KexKeyStore, kex_key_store, KEX, KEY_STORE, GObject)

KexKeyStore *kex_key_store_new (const char *folder, const char *name);

/* The group "Kex" is the store's own. */
GKeyFile *kex_key_store_get_keys (KexKeyStore *self);
void kex_key_store_save (KexKeyStore *self);
/* Blocks until it is saved, as dropping the last reference does. */
void kex_key_store_flush (KexKeyStore *self);
