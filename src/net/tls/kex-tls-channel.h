#pragma once

#include "net/kex-channel.h"
#include "net/tls/kex-tls-stream.h"

/* Lines and the heartbeat, on a stream that has just been established. */
#define KEX_TYPE_TLS_CHANNEL (kex_tls_channel_get_type ())
G_DECLARE_FINAL_TYPE (KexTlsChannel, kex_tls_channel, KEX, TLS_CHANNEL, KexChannel)

KexChannel *kex_tls_channel_new (KexTlsStream *stream, const char *peer_address);

/* Says `bye` with this reason, and closes the stream. */
void kex_tls_channel_refuse (KexTlsStream *stream, const char *reason);
