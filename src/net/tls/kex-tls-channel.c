#include "net/tls/kex-tls-channel.h"

#include "core/kex-limits.h"
#include "net/kex-poll-source.h"

#include <errno.h>

#define PING_TICKS (3 * KEX_TICKS_PER_SECOND)
#define SILENCE_TICKS (KEX_SILENCE_SECONDS * KEX_TICKS_PER_SECOND)

struct _KexTlsChannel
{
  KexChannel parent_instance;

  KexTlsStream *stream; /* NULL once closed */
  GString *partial;     /* the start of a line, if its end has not come */
  guint ticks_unheard;
  guint ticks_unsaid;
};

G_DEFINE_FINAL_TYPE (KexTlsChannel, kex_tls_channel, KEX_TYPE_CHANNEL)

static void
drop_stream (KexTlsChannel *self)
{
  if (self->stream != NULL)
    kex_tls_stream_set_owner (self->stream, NULL, NULL);
  g_clear_object (&self->stream);
}

static void
fail (KexTlsChannel *self, KexNetError code)
{
  g_autoptr (GError) error = NULL;

  kex_net_error_set (&error, code);
  drop_stream (self);
  kex_channel_emit_closed (KEX_CHANNEL (self), error);
}

/* From a guest, `bye` would mean that its players leave for good. */
static void
refuse_line (KexTlsChannel *self, KexNetError code)
{
  if (kex_tls_stream_get_role (self->stream) == KEX_ROLE_HOST)
    kex_tls_channel_refuse (self->stream,
                            code == KEX_NET_ERROR_TOO_LONG ? "too-long" : "malformed");
  fail (self, code);
}

static void
handle_line (KexTlsChannel *self, const char *line, gsize length)
{
  g_autoptr (GError) error = NULL;

  if (!kex_channel_receive_line (KEX_CHANNEL (self), line, length, &error))
    refuse_line (self, error->code);
}

static void
handle_piece (KexTlsChannel *self, const char *piece, gsize length)
{
  const gsize held = self->partial != NULL ? self->partial->len : 0;

  if (held + length > kex_channel_get_line_limit (KEX_CHANNEL (self)))
    refuse_line (self, KEX_NET_ERROR_TOO_LONG);
  else if (piece[length - 1] != '\n')
    self->partial = g_string_append_len (held > 0 ? self->partial : g_string_new (NULL), piece,
                                         (gssize) length);
  else if (held == 0)
    handle_line (self, piece, length);
  else
    {
      g_autoptr (GString) line = g_steal_pointer (&self->partial);

      g_string_append_len (line, piece, (gssize) length);
      handle_line (self, line->str, line->len);
    }
}

static void
on_received (gpointer owner, const char *bytes, gsize length)
{
  g_autoptr (KexTlsChannel) self = g_object_ref (owner);
  const char *end = bytes + length;

  self->ticks_unheard = 0;
  while (bytes < end && kex_channel_is_open (KEX_CHANNEL (self)))
    {
      const char *newline = memchr (bytes, '\n', (gsize) (end - bytes));
      const char *next = newline != NULL ? newline + 1 : end;

      handle_piece (self, bytes, (gsize) (next - bytes));
      bytes = next;
    }
}

static void
on_tick (gpointer owner)
{
  g_autoptr (KexTlsChannel) self = g_object_ref (owner);

  /* An end that only listens speaks up too: the other's ping may be far back in a long queue. */
  if (++self->ticks_unheard > SILENCE_TICKS)
    fail (self, KEX_NET_ERROR_SILENT);
  else if (self->ticks_unheard % PING_TICKS == 0 || ++self->ticks_unsaid > SILENCE_TICKS / 2)
    kex_channel_send_bare (KEX_CHANNEL (self), "ping");
}

static void
on_ended (gpointer owner, KexTlsStream *stream, int cause)
{
  g_autoptr (KexTlsChannel) self = g_object_ref (owner);

  fail (self, cause == ENOBUFS ? KEX_NET_ERROR_NOT_READING : KEX_NET_ERROR_CLOSED);
}

static void
kex_tls_channel_send_line (KexChannel *channel, GBytes *line)
{
  KexTlsChannel *self = KEX_TLS_CHANNEL (channel);

  self->ticks_unsaid = 0;
  kex_tls_stream_write (self->stream, line);
}

static void
kex_tls_channel_close (KexChannel *channel)
{
  kex_tls_stream_close (KEX_TLS_CHANNEL (channel)->stream);
}

static void
kex_tls_channel_finalize (GObject *object)
{
  KexTlsChannel *self = KEX_TLS_CHANNEL (object);

  drop_stream (self);
  if (self->partial != NULL)
    g_string_free (self->partial, TRUE);

  G_OBJECT_CLASS (kex_tls_channel_parent_class)->finalize (object);
}

static void
kex_tls_channel_class_init (KexTlsChannelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_tls_channel_finalize;
  KEX_CHANNEL_CLASS (klass)->send_line = kex_tls_channel_send_line;
  KEX_CHANNEL_CLASS (klass)->close = kex_tls_channel_close;
}

static void
kex_tls_channel_init (KexTlsChannel *self)
{
}

KexChannel *
kex_tls_channel_new (KexTlsStream *stream, const char *peer_address)
{
  static const KexTlsStreamFuncs funcs = { .received = on_received,
                                           .tick = on_tick,
                                           .ended = on_ended };
  KexTlsChannel *self = g_object_new (KEX_TYPE_TLS_CHANNEL, NULL);
  g_autofree char *key = kex_tls_stream_dup_peer_key (stream);
  g_autoptr (GBytes) binding = kex_tls_stream_dup_binding (stream);

  self->stream = g_object_ref (stream);
  kex_tls_stream_set_owner (stream, &funcs, self);
  kex_channel_set_peer (KEX_CHANNEL (self), key, peer_address, binding);
  if (kex_tls_stream_get_role (stream) == KEX_ROLE_HOST)
    kex_channel_set_line_limit (KEX_CHANNEL (self), KEX_MAX_REQUEST_BYTES);
  return KEX_CHANNEL (self);
}

void
kex_tls_channel_refuse (KexTlsStream *stream, const char *reason)
{
  g_autoptr (JsonObject) bye = kex_message_new_bye (reason);
  g_autoptr (GBytes) line = kex_message_encode (bye);

  kex_tls_stream_write (stream, line);
  kex_tls_stream_close (stream);
}
