#pragma once

#include "library/kex-profile.h"
#include "net/kex-channel.h"

/* The first connection to another computer's party, which pins its key. Disposing of it gives up.
 *
 * Signals:
 *   "reached" (KexChannel)
 *   "failed" (GError)   in KEX_SESSION_ERROR; after KEY_CHANGED, dialling again trusts the new key
 */
#define KEX_TYPE_JOINER (kex_joiner_get_type ())
G_DECLARE_FINAL_TYPE (KexJoiner, kex_joiner, KEX, JOINER, GObject)

/* `key` may be NULL. With `typed`, the addresses are a person's, and the first is remembered with
 * its key. */
KexJoiner *kex_joiner_new (KexProfile *profile, const char *const *addresses, const char *key,
                           gboolean typed);
void kex_joiner_dial (KexJoiner *self);
/* The host has let this computer in. */
void kex_joiner_remember (KexJoiner *self, const char *party_name);

const char *const *kex_joiner_get_addresses (KexJoiner *self);
/* The address that was typed, if it led to the computer with this key; else NULL. */
const char *kex_joiner_get_typed (KexJoiner *self, const char *key);
