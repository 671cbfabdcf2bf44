#include "net/tls/kex-tls-stream.h"

#include "core/kex-limits.h"
#include "net/kex-poll-source.h"

#include <errno.h>
#include <gio/gnetworking.h>

#define RECORD_BYTES 16384
#define IDLE_OUTBOX_BYTES 1024
#define BINDING_BYTES 32
#define BINDING_LABEL "EXPORTER-Channel-Binding" /* RFC 9266 */

typedef enum
{
  STATE_HANDSHAKING,
  STATE_OPEN,
  STATE_FLUSHING,
  /* Closing a socket with unread input resets the connection, which can destroy our last words. */
  STATE_DRAINING,
  STATE_ENDED,
} State;

struct _KexTlsStream
{
  GObject parent_instance;

  const KexTlsStreamFuncs *funcs;
  gpointer owner;
  GSocket *socket;
  KexIdentity *identity;
  gnutls_session_t session;
  KexPollSource *watch;
  GString *outbox;
  State state;
  KexRole role;
  guint ticks_in_state;
  int fd;
  int cause;
  gboolean blocked; /* GnuTLS holds a record that the socket has not taken */
};

G_DEFINE_FINAL_TYPE (KexTlsStream, kex_tls_stream, G_TYPE_OBJECT)

static gboolean
is_closing (const KexTlsStream *self)
{
  return self->state == STATE_FLUSHING || self->state == STATE_DRAINING;
}

static gboolean
must_wait (gssize status)
{
  return status == GNUTLS_E_AGAIN || status == GNUTLS_E_INTERRUPTED;
}

static void
release (KexTlsStream *self)
{
  self->state = STATE_ENDED;
  g_clear_pointer (&self->watch, kex_poll_source_free);
  g_clear_pointer (&self->session, gnutls_deinit);
  g_clear_object (&self->socket);
}

/* The caller holds a reference. */
static void
end (KexTlsStream *self, int cause)
{
  const gboolean holds_itself = is_closing (self);

  release (self);
  if (self->funcs != NULL)
    self->funcs->ended (self->owner, self, self->cause != 0 ? self->cause : cause);
  if (holds_itself)
    g_object_unref (self);
}

static gboolean
note_failure (KexTlsStream *self, gssize result)
{
  if (result >= 0 || errno == EAGAIN || errno == EINTR)
    return FALSE;
  if (self->cause == 0)
    self->cause = errno;
  return TRUE;
}

static gssize
push (gnutls_transport_ptr_t transport, const giovec_t *vectors, int n_vectors)
{
  KexTlsStream *self = transport;
  const struct msghdr header = { .msg_iov = (giovec_t *) vectors, .msg_iovlen = (gsize) n_vectors };
  gssize sent = sendmsg (self->fd, &header, MSG_NOSIGNAL);

  if (!note_failure (self, sent) || self->state == STATE_HANDSHAKING)
    return sent;

  /* GnuTLS refuses to read after a failed write, but the other end's `bye` may still be waiting.
   * So the bytes vanish, and reading finds the end. */
  sent = 0;
  for (int i = 0; i < n_vectors; i++)
    sent += (gssize) vectors[i].iov_len;
  return sent;
}

static gssize
pull (gnutls_transport_ptr_t transport, void *buffer, gsize size)
{
  KexTlsStream *self = transport;
  const gssize received = recv (self->fd, buffer, size, 0);

  note_failure (self, received);
  return received;
}

static void
shake_hands (KexTlsStream *self)
{
  const int status = gnutls_handshake (self->session);
  guint n_certificates;

  if (must_wait (status))
    {
      kex_poll_source_set_condition (
          self->watch, gnutls_record_get_direction (self->session) ? G_IO_OUT : G_IO_IN);
      return;
    }
  if (status < 0 || gnutls_certificate_get_peers (self->session, &n_certificates) == NULL)
    {
      end (self, EPROTO);
      return;
    }

  self->state = STATE_OPEN;
  kex_poll_source_set_condition (self->watch, G_IO_IN);
  if (self->funcs != NULL)
    self->funcs->established (self->owner, self);
}

static void
forget_sent (KexTlsStream *self, gsize sent)
{
  g_string_erase (self->outbox, 0, (gssize) sent);
  if (self->outbox->len == 0 && self->outbox->allocated_len > IDLE_OUTBOX_BYTES)
    {
      g_string_free (self->outbox, TRUE);
      self->outbox = g_string_new (NULL);
    }
}

static void
flush (KexTlsStream *self)
{
  gsize sent = 0;

  if (self->blocked)
    self->blocked = must_wait (gnutls_record_send (self->session, NULL, 0));

  while (!self->blocked && sent < self->outbox->len)
    {
      const gsize size = MIN (self->outbox->len - sent, gnutls_record_get_max_size (self->session));
      const gssize result = gnutls_record_send (self->session, self->outbox->str + sent, size);

      self->blocked = must_wait (result);
      sent += result > 0 ? (gsize) result : size;
    }
  forget_sent (self, sent);
  kex_poll_source_set_condition (self->watch, self->blocked ? G_IO_IN | G_IO_OUT : G_IO_IN);

  if (self->state == STATE_FLUSHING && !self->blocked)
    {
      gnutls_bye (self->session, GNUTLS_SHUT_WR);
      shutdown (self->fd, SHUT_WR);
      self->state = STATE_DRAINING;
    }
}

/* One record a turn, so that no connection can starve the others. */
static void
receive (KexTlsStream *self)
{
  char bytes[RECORD_BYTES];
  const gssize length = gnutls_record_recv (self->session, bytes, sizeof bytes);

  if (length <= 0 && !must_wait (length))
    end (self, EPROTO);
  else if (length > 0 && self->funcs != NULL)
    self->funcs->received (self->owner, bytes, (gsize) length);
}

static void
discard_input (KexTlsStream *self)
{
  char bytes[RECORD_BYTES];
  const gssize length = recv (self->fd, bytes, sizeof bytes, 0);

  if (length == 0 || note_failure (self, length))
    end (self, EPROTO);
}

static void
on_ready (gpointer owner, GIOCondition condition)
{
  g_autoptr (KexTlsStream) self = g_object_ref (owner);

  if (self->state == STATE_HANDSHAKING)
    shake_hands (self);
  else if (self->cause == ENOBUFS)
    end (self, ENOBUFS);
  else if (condition == 0 || (condition & G_IO_OUT) != 0)
    flush (self);
  else if (is_closing (self))
    discard_input (self);
  else
    receive (self);
}

static void
on_tick (gpointer owner)
{
  KexTlsStream *self = g_object_ref (owner);
  const guint seconds = is_closing (self) ? KEX_SILENCE_SECONDS : KEX_HANDSHAKE_SECONDS;

  if (self->state != STATE_OPEN && ++self->ticks_in_state > seconds * KEX_TICKS_PER_SECOND)
    end (self, ETIMEDOUT);
  else if (self->state == STATE_OPEN && self->funcs != NULL)
    self->funcs->tick (self->owner);
  g_object_unref (self);
}

static void
kex_tls_stream_finalize (GObject *object)
{
  KexTlsStream *self = KEX_TLS_STREAM (object);

  release (self);
  g_object_unref (self->identity);
  g_string_free (self->outbox, TRUE);

  G_OBJECT_CLASS (kex_tls_stream_parent_class)->finalize (object);
}

static void
kex_tls_stream_class_init (KexTlsStreamClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_tls_stream_finalize;
}

static void
kex_tls_stream_init (KexTlsStream *self)
{
  self->outbox = g_string_new (NULL);
}

static gboolean
start_session (KexTlsStream *self)
{
  const guint side =
      self->role == KEX_ROLE_HOST ? GNUTLS_SERVER : GNUTLS_CLIENT | GNUTLS_FORCE_CLIENT_CERT;
  gnutls_session_t session;

  if (gnutls_init (&session, side | GNUTLS_NONBLOCK | GNUTLS_NO_TICKETS) < 0)
    return FALSE;

  self->session = session;
  if (self->role == KEX_ROLE_HOST)
    gnutls_certificate_server_set_request (session, GNUTLS_CERT_REQUIRE);
  gnutls_handshake_set_timeout (session, 0);
  gnutls_handshake_set_max_packet_length (session, KEX_MAX_HANDSHAKE_BYTES);
  gnutls_transport_set_ptr (session, self);
  gnutls_transport_set_vec_push_function (session, push);
  gnutls_transport_set_pull_function (session, pull);
  return kex_identity_apply (self->identity, session);
}

KexTlsStream *
kex_tls_stream_new (GSocket *socket, KexIdentity *identity, KexRole role)
{
  static const KexPollSourceFuncs funcs = { .ready = on_ready, .tick = on_tick };
  g_autoptr (KexTlsStream) self = g_object_new (KEX_TYPE_TLS_STREAM, NULL);

  self->socket = g_object_ref (socket);
  self->identity = g_object_ref (identity);
  self->role = role;
  self->fd = g_socket_get_fd (socket);
  self->watch = kex_poll_source_new (self->fd, &funcs, self);
  if (self->watch == NULL || !start_session (self))
    return NULL;

  /* Without this, the second of two small writes waits 40 ms for an acknowledgement. */
  g_socket_set_option (socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  if (role == KEX_ROLE_GUEST)
    kex_poll_source_wake (self->watch);
  return g_steal_pointer (&self);
}

void
kex_tls_stream_set_owner (KexTlsStream *self, const KexTlsStreamFuncs *funcs, gpointer owner)
{
  self->funcs = funcs;
  self->owner = owner;
}

KexRole
kex_tls_stream_get_role (KexTlsStream *self)
{
  return self->role;
}

char *
kex_tls_stream_dup_peer_key (KexTlsStream *self)
{
  guint n_certificates;

  g_return_val_if_fail (self->state == STATE_OPEN, NULL);

  return kex_key_from_certificate (gnutls_certificate_get_peers (self->session, &n_certificates));
}

GBytes *
kex_tls_stream_dup_binding (KexTlsStream *self)
{
  char binding[BINDING_BYTES];

  g_return_val_if_fail (self->state == STATE_OPEN, NULL);

  if (gnutls_prf_rfc5705 (self->session, strlen (BINDING_LABEL), BINDING_LABEL, 0, NULL,
                          sizeof binding, binding)
      < 0)
    g_error ("GnuTLS cannot export from a finished handshake");
  return g_bytes_new (binding, sizeof binding);
}

void
kex_tls_stream_write (KexTlsStream *self, GBytes *bytes)
{
  gsize length;
  const char *data = g_bytes_get_data (bytes, &length);

  if (self->state != STATE_OPEN || self->cause == ENOBUFS)
    return;

  if (self->outbox->len + length > KEX_MAX_SEND_QUEUE_BYTES)
    flush (self);
  if (self->outbox->len + length > KEX_MAX_SEND_QUEUE_BYTES)
    self->cause = ENOBUFS;
  else
    g_string_append_len (self->outbox, data, (gssize) length);

  if (!self->blocked || self->cause == ENOBUFS)
    kex_poll_source_wake (self->watch);
}

void
kex_tls_stream_close (KexTlsStream *self)
{
  if (self->state != STATE_OPEN)
    return;

  g_object_ref (self);
  self->state = STATE_FLUSHING;
  self->ticks_in_state = 0;
  kex_poll_source_wake (self->watch);
}
