#pragma once

#include "net/kex-channel.h"
#include "net/kex-identity.h"

/* Connects to whichever of one host's `addresses` (as kex_address_parse() reads them) answers
 * first, starting them in order a moment apart. With a `key`, or one in an invite link, only that
 * host will do. A failure comes within 5 s, or 15 s more if a name server is slow, and is in
 * KEX_NET_ERROR unless cancelled. */
void kex_connect_async (KexIdentity *identity, const char *const *addresses, const char *key,
                        GCancellable *cancellable, GAsyncReadyCallback callback,
                        gpointer user_data);

/* Connect to the channel's signals before returning to the main loop. */
KexChannel *kex_connect_finish (GAsyncResult *result, GError **error);

/* The IP address and port that `channel` reached, to dial exactly that again; NULL unless it came
 * from kex_connect_finish(). */
const char *kex_connect_get_address (KexChannel *channel);
