#pragma once

#include "net/kex-channel.h"
#include "net/kex-quota.h"

/* The host's end of a browser's WebSocket: one message to a text frame, and the heartbeat. */
#define KEX_TYPE_WEB_CHANNEL (kex_web_channel_get_type ())
G_DECLARE_FINAL_TYPE (KexWebChannel, kex_web_channel, KEX, WEB_CHANNEL, KexChannel)

/* Takes `fd`, a non-blocking socket that has just been upgraded, and `ticket`. `early` is what was
 * read past the request. NULL if the system is out of resources. */
KexChannel *kex_web_channel_new (int fd, KexTicket *ticket, const char *address, GBytes *early);

/* Says `bye` with this reason, and closes the channel. */
void kex_web_channel_refuse (KexWebChannel *self, const char *reason);
