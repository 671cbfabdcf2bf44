#pragma once

#include "net/kex-identity.h"

/* Bytes over TLS 1.3 on a non-blocking socket, from the handshake to the close.
 *
 * This drives GnuTLS itself. GTlsConnection parks a thread of GLib's shared pool for the whole of
 * each handshake, so a few dozen strangers who stop halfway would keep every other guest out. */
#define KEX_TYPE_TLS_STREAM (kex_tls_stream_get_type ())
G_DECLARE_FINAL_TYPE (KexTlsStream, kex_tls_stream, KEX, TLS_STREAM, GObject)

typedef enum
{
  KEX_ROLE_HOST,
  KEX_ROLE_GUEST,
} KexRole;

/* Called only from the main loop. Those that cannot come while they are set may be NULL. */
typedef struct
{
  void (*established) (gpointer owner, KexTlsStream *stream);
  void (*received) (gpointer owner, const char *bytes, gsize length);
  /* KEX_TICKS_PER_SECOND times a second, from `established` until the stream is closed. */
  void (*tick) (gpointer owner);
  /* Last of all. `cause` is an errno: ETIMEDOUT after KEX_HANDSHAKE_SECONDS, ENOBUFS for a full
   * send queue, EPROTO for a TLS error or a plain end of the stream. */
  void (*ended) (gpointer owner, KexTlsStream *stream, int cause);
} KexTlsStreamFuncs;

/* A guest's `socket` may still be connecting. NULL if the system is out of resources. */
KexTlsStream *kex_tls_stream_new (GSocket *socket, KexIdentity *identity, KexRole role);
/* With NULL, nobody is told anything. */
void kex_tls_stream_set_owner (KexTlsStream *self, const KexTlsStreamFuncs *funcs, gpointer owner);

/* Once established: */
KexRole kex_tls_stream_get_role (KexTlsStream *self);
char *kex_tls_stream_dup_peer_key (KexTlsStream *self);
GBytes *kex_tls_stream_dup_binding (KexTlsStream *self);

/* Everything written in one turn of the main loop goes out together. */
void kex_tls_stream_write (KexTlsStream *self, GBytes *bytes);
/* Keeps itself alive until the other end has taken everything, or KEX_SILENCE_SECONDS pass. */
void kex_tls_stream_close (KexTlsStream *self);
