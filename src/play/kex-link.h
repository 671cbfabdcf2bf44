#pragma once

#include "net/kex-channel.h"

#include <gio/gio.h>

typedef enum
{
  KEX_LINK_BROKEN,   /* worth trying again */
  KEX_LINK_HANDOVER, /* to kex_link_get_successor() */
  KEX_LINK_PASSWORD, /* one is needed; the error, if any, says what was wrong with the last */
  KEX_LINK_FINAL,
} KexLinkEnding;

/* One connection to a host, from `hello` to `bye`. Disposing of it hangs up.
 *
 * Signals:
 *   "message" (JsonObject)   `welcome`, once it is checked, and everything after it but `bye`
 *   "ended" (guint ending, GError)   last; the error is in KEX_SESSION_ERROR */
#define KEX_TYPE_LINK (kex_link_get_type ())
G_DECLARE_FINAL_TYPE (KexLink, kex_link, KEX, LINK, GObject)

/* `password` may be NULL. */
KexLink *kex_link_new (KexChannel *channel, JsonObject *hello, const char *password);

KexChannel *kex_link_get_channel (KexLink *self);
const char *kex_link_get_successor (KexLink *self);
