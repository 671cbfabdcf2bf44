#pragma once

#include "net/kex-channel.h"

#include <gio/gio.h>

typedef enum
{
  KEX_ENDING_BROKEN,   /* worth trying again */
  KEX_ENDING_HANDOVER, /* to kex_host_connection_get_successor() */
  KEX_ENDING_PASSWORD, /* one is needed; the error, if any, says what was wrong with the last */
  KEX_ENDING_FINAL,
} KexEnding;

/* One connection to a host, from `hello` to `bye`. Disposing of it hangs up.
 *
 * Signals:
 *   "message" (JsonObject)   `welcome`, once it is checked, and everything after it but `bye`
 *   "ended" (guint ending, GError)   last; the error is in KEX_SESSION_ERROR */
#define KEX_TYPE_HOST_CONNECTION (kex_host_connection_get_type ())
G_DECLARE_FINAL_TYPE (KexHostConnection, kex_host_connection, KEX, HOST_CONNECTION, GObject)

/* `password` may be NULL. */
KexHostConnection *kex_host_connection_new (KexChannel *channel, JsonObject *hello,
                                            const char *password);

KexChannel *kex_host_connection_get_channel (KexHostConnection *self);
const char *kex_host_connection_get_successor (KexHostConnection *self);
