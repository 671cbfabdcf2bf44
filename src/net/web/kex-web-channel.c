#include "net/web/kex-web-channel.h"

#include "core/kex-limits.h"
#include "net/kex-poll-source.h"

#include <errno.h>
#include <gio/gnetworking.h>
#include <unistd.h>
#include <wslay/wslay.h>

#define READ_BYTES 16384
#define IDLE_OUTBOX_BYTES 1024
#define PING_TICKS (3 * KEX_TICKS_PER_SECOND)
#define SILENCE_TICKS (KEX_SILENCE_SECONDS * KEX_TICKS_PER_SECOND)

typedef enum
{
  STATE_OPEN,
  /* In these two it holds a reference to itself. */
  STATE_FLUSHING,
  STATE_DRAINING, /* until the browser hangs up: closing first could destroy our last words */
  STATE_ENDED,
} State;

struct _KexWebChannel
{
  KexChannel parent_instance;

  wslay_event_context_ptr frames;
  KexPollSource *watch;
  KexTicket *ticket;
  GBytes *unread; /* from the socket, and not yet taken by wslay */
  gsize unread_offset;
  GString *outbox; /* wslay writes here, so that all the frames of one turn leave in one packet */
  State state;
  guint n_fragments;
  guint ticks_unheard;
  guint ticks_unsaid;
  int fd;
  gboolean blocked;
  gboolean overflowed;
};

G_DEFINE_FINAL_TYPE (KexWebChannel, kex_web_channel, KEX_TYPE_CHANNEL)

static void
release (KexWebChannel *self)
{
  if (self->state == STATE_ENDED)
    return;
  self->state = STATE_ENDED;
  g_clear_pointer (&self->watch, kex_poll_source_free);
  g_clear_pointer (&self->ticket, kex_ticket_free);
  close (self->fd);
}

static void
report_closed (KexWebChannel *self, KexNetError code)
{
  g_autoptr (GError) error = NULL;

  kex_net_error_set (&error, code);
  kex_channel_emit_closed (KEX_CHANNEL (self), error);
}

/* The caller holds a reference. */
static void
end (KexWebChannel *self, KexNetError code)
{
  const gboolean holds_itself = self->state != STATE_OPEN;

  release (self);
  report_closed (self, code);
  if (holds_itself)
    g_object_unref (self);
}

static void
flush (KexWebChannel *self)
{
  const gssize sent = self->outbox->len > 0
                          ? send (self->fd, self->outbox->str, self->outbox->len, MSG_NOSIGNAL)
                          : 0;

  /* After a failed write the browser's `bye` may still be waiting, so reading finds the end. */
  if (sent >= 0 || (errno != EAGAIN && errno != EINTR))
    g_string_erase (self->outbox, 0, MAX (sent, -1));

  self->blocked = self->outbox->len > 0;
  kex_poll_source_set_condition (self->watch, self->blocked ? G_IO_IN | G_IO_OUT : G_IO_IN);
  if (self->blocked)
    return;

  if (self->outbox->allocated_len > IDLE_OUTBOX_BYTES)
    {
      g_string_free (self->outbox, TRUE);
      self->outbox = g_string_new (NULL);
    }
  if (self->state == STATE_FLUSHING)
    {
      shutdown (self->fd, SHUT_WR);
      self->state = STATE_DRAINING;
    }
}

static gssize
on_frame_bytes_out (wslay_event_context_ptr frames, const guint8 *bytes, gsize length, int flags,
                    gpointer user_data)
{
  KexWebChannel *self = user_data;

  if (!self->overflowed && self->outbox->len + length > KEX_MAX_SEND_QUEUE_BYTES)
    {
      flush (self);
      self->overflowed = self->outbox->len + length > KEX_MAX_SEND_QUEUE_BYTES;
    }
  if (!self->overflowed)
    g_string_append_len (self->outbox, (const char *) bytes, (gssize) length);
  if (!self->blocked || self->overflowed)
    kex_poll_source_wake (self->watch);
  return (gssize) length;
}

static void
send_frame (KexWebChannel *self, enum wslay_opcode opcode, const guint8 *payload, gsize length)
{
  const struct wslay_event_msg frame = { opcode, payload, length };

  wslay_event_queue_msg (self->frames, &frame);
  wslay_event_send (self->frames);
}

/* If wslay has queued a close frame of its own, that one is sent. */
static void
start_closing (KexWebChannel *self, enum wslay_status_code status)
{
  if (self->state != STATE_OPEN)
    return;

  wslay_event_shutdown_read (self->frames);
  wslay_event_queue_close (self->frames, status, NULL, 0);
  wslay_event_send (self->frames);
  g_object_ref (self);
  self->state = STATE_FLUSHING;
  self->ticks_unheard = 0;
  kex_poll_source_wake (self->watch);
}

static void
refuse_message (KexWebChannel *self, KexNetError code)
{
  const gboolean too_long = code == KEX_NET_ERROR_TOO_LONG;

  kex_channel_send_bye (KEX_CHANNEL (self), too_long ? "too-long" : "malformed");
  start_closing (self, too_long ? WSLAY_CODE_MESSAGE_TOO_BIG : WSLAY_CODE_UNSUPPORTED_DATA);
  report_closed (self, code);
}

static void
on_message (wslay_event_context_ptr frames, const struct wslay_event_on_msg_recv_arg *message,
            gpointer user_data)
{
  KexWebChannel *self = user_data;
  g_autoptr (GError) error = NULL;

  if (self->state != STATE_OPEN || wslay_is_ctrl_frame (message->opcode))
    return;

  self->n_fragments = 0;
  if (message->opcode != WSLAY_TEXT_FRAME || message->msg_length == 0)
    refuse_message (self, KEX_NET_ERROR_MALFORMED);
  else if (!kex_channel_receive_line (KEX_CHANNEL (self), (const char *) message->msg,
                                      message->msg_length, &error))
    refuse_message (self, error->code);
  wslay_event_config_set_max_recv_msg_length (frames,
                                              kex_channel_get_line_limit (KEX_CHANNEL (self)));
}

/* wslay bounds the bytes of a message, which empty fragments never reach. */
static void
on_frame_start (wslay_event_context_ptr frames,
                const struct wslay_event_on_frame_recv_start_arg *frame, gpointer user_data)
{
  KexWebChannel *self = user_data;

  if (!wslay_is_ctrl_frame (frame->opcode) && ++self->n_fragments > KEX_MAX_MESSAGE_FRAGMENTS)
    refuse_message (self, KEX_NET_ERROR_TOO_LONG);
}

static gssize
on_frame_bytes_in (wslay_event_context_ptr frames, guint8 *buffer, gsize size, int flags,
                   gpointer user_data)
{
  KexWebChannel *self = user_data;
  gsize length;
  const guint8 *bytes = g_bytes_get_data (self->unread, &length);
  const gsize taken = MIN (size, length - self->unread_offset);

  if (taken == 0)
    {
      wslay_event_set_error (frames, WSLAY_ERR_WOULDBLOCK);
      return -1;
    }
  memcpy (buffer, bytes + self->unread_offset, taken);
  self->unread_offset += taken;
  return (gssize) taken;
}

static KexNetError
explain_close (wslay_event_context_ptr frames)
{
  if (wslay_event_get_close_received (frames))
    return KEX_NET_ERROR_CLOSED;
  return wslay_event_get_status_code_sent (frames) == WSLAY_CODE_MESSAGE_TOO_BIG
             ? KEX_NET_ERROR_TOO_LONG
             : KEX_NET_ERROR_MALFORMED;
}

static void
read_frames (KexWebChannel *self)
{
  const int status = wslay_event_recv (self->frames);

  g_clear_pointer (&self->unread, g_bytes_unref);
  self->unread_offset = 0;
  if (self->state != STATE_OPEN)
    return;

  self->ticks_unheard = 0;
  wslay_event_send (self->frames); /* its answers to pings */
  if (status != 0 || !wslay_event_want_read (self->frames))
    {
      start_closing (self, WSLAY_CODE_PROTOCOL_ERROR);
      report_closed (self, explain_close (self->frames));
    }
}

/* One read a turn, so that no connection can starve the others. */
static void
receive (KexWebChannel *self)
{
  guint8 bytes[READ_BYTES];
  const gssize length = recv (self->fd, bytes, sizeof bytes, 0);

  if (length == 0 || (length < 0 && errno != EAGAIN && errno != EINTR))
    end (self, KEX_NET_ERROR_CLOSED);
  else if (length > 0 && self->state == STATE_OPEN)
    {
      self->unread = g_bytes_new_static (bytes, (gsize) length);
      read_frames (self);
    }
}

static void
on_ready (gpointer owner, GIOCondition condition)
{
  g_autoptr (KexWebChannel) self = g_object_ref (owner);

  if (self->unread != NULL)
    read_frames (self);

  if (self->overflowed)
    end (self, KEX_NET_ERROR_NOT_READING);
  else if (condition == 0 || (condition & G_IO_OUT) != 0)
    flush (self);
  else
    receive (self);
}

/* A browser answers a ping frame even while the page is frozen, but does not show it to the page.
 * So the host listens for those answers, and the page for `ping` messages. */
static void
on_tick (gpointer owner)
{
  g_autoptr (KexWebChannel) self = g_object_ref (owner);

  if (++self->ticks_unheard > SILENCE_TICKS)
    end (self, KEX_NET_ERROR_SILENT);
  if (self->state != STATE_OPEN)
    return;

  if (self->ticks_unheard % PING_TICKS == 0)
    send_frame (self, WSLAY_PING, NULL, 0);
  if (++self->ticks_unsaid >= PING_TICKS)
    kex_channel_send_bare (KEX_CHANNEL (self), "ping");
}

static void
kex_web_channel_send_line (KexChannel *channel, GBytes *line)
{
  KexWebChannel *self = KEX_WEB_CHANNEL (channel);
  gsize length;
  const guint8 *text = g_bytes_get_data (line, &length);

  self->ticks_unsaid = 0;
  for (const guint8 *rest = text, *end;
       (end = memchr (rest, '\n', length - (gsize) (rest - text))) != NULL; rest = end + 1)
    send_frame (self, WSLAY_TEXT_FRAME, rest, (gsize) (end - rest));
}

static void
kex_web_channel_close (KexChannel *channel)
{
  start_closing (KEX_WEB_CHANNEL (channel), WSLAY_CODE_NORMAL_CLOSURE);
}

static void
kex_web_channel_finalize (GObject *object)
{
  KexWebChannel *self = KEX_WEB_CHANNEL (object);

  release (self);
  g_clear_pointer (&self->frames, wslay_event_context_free);
  g_clear_pointer (&self->unread, g_bytes_unref);
  g_string_free (self->outbox, TRUE);

  G_OBJECT_CLASS (kex_web_channel_parent_class)->finalize (object);
}

static void
kex_web_channel_class_init (KexWebChannelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_web_channel_finalize;
  KEX_CHANNEL_CLASS (klass)->send_line = kex_web_channel_send_line;
  KEX_CHANNEL_CLASS (klass)->close = kex_web_channel_close;
}

static void
kex_web_channel_init (KexWebChannel *self)
{
  self->outbox = g_string_new (NULL);
  kex_channel_set_line_limit (KEX_CHANNEL (self), KEX_MAX_REQUEST_BYTES);
}

KexChannel *
kex_web_channel_new (int fd, KexTicket *ticket, const char *address, GBytes *early)
{
  static const KexPollSourceFuncs funcs = { .ready = on_ready, .tick = on_tick };
  static const struct wslay_event_callbacks callbacks = {
    .recv_callback = on_frame_bytes_in,
    .send_callback = on_frame_bytes_out,
    .on_frame_recv_start_callback = on_frame_start,
    .on_msg_recv_callback = on_message,
  };
  g_autoptr (KexWebChannel) self = NULL;
  wslay_event_context_ptr frames;

  g_return_val_if_fail (fd >= 0 && ticket != NULL && address != NULL && early != NULL, NULL);

  self = g_object_new (KEX_TYPE_WEB_CHANNEL, NULL);
  self->fd = fd;
  self->ticket = ticket;
  self->unread = g_bytes_ref (early);
  self->watch = kex_poll_source_new (fd, &funcs, self);
  if (self->watch == NULL || wslay_event_context_server_init (&frames, &callbacks, self) != 0)
    return NULL;

  self->frames = frames;
  wslay_event_config_set_max_recv_msg_length (frames, KEX_MAX_REQUEST_BYTES);
  /* Without this, the second of two small writes waits 40 ms for an acknowledgement. */
  setsockopt (fd, IPPROTO_TCP, TCP_NODELAY, &(int){ TRUE }, sizeof (int));
  kex_channel_set_browser_peer (KEX_CHANNEL (self), address);
  kex_poll_source_wake (self->watch);
  return KEX_CHANNEL (g_steal_pointer (&self));
}

void
kex_web_channel_refuse (KexWebChannel *self, const char *reason)
{
  g_return_if_fail (KEX_IS_WEB_CHANNEL (self));
  g_return_if_fail (reason != NULL);

  kex_channel_send_bye (KEX_CHANNEL (self), reason);
  kex_channel_close (KEX_CHANNEL (self));
}
