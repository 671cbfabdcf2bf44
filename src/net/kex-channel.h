#pragma once

#include "net/kex-message.h"

/* A two-way stream of messages to one other computer. Signals, never emitted inside a call:
 *
 *   void message (KexChannel *, JsonObject *message, gpointer)
 *   void closed (KexChannel *, const GError *error, gpointer)
 *
 * `closed` comes once and last. Its error is NULL after kex_channel_close(), and otherwise in
 * KEX_NET_ERROR. Dropping the last reference to an open channel breaks the connection, without a
 * signal. Channels belong to the global main context. */
#define KEX_TYPE_CHANNEL (kex_channel_get_type ())
G_DECLARE_DERIVABLE_TYPE (KexChannel, kex_channel, KEX, CHANNEL, GObject)

struct _KexChannelClass
{
  GObjectClass parent_class;

  void (*send_line) (KexChannel *self, GBytes *line);
  /* Delivers what is queued, then calls kex_channel_emit_closed() from the main loop. */
  void (*close) (KexChannel *self);
};

/* These queue and return at once, and do nothing unless the channel is open. `line` is from
 * kex_message_encode(), so that a broadcast is encoded once, or is several of those joined. */
void kex_channel_send (KexChannel *self, JsonObject *message);
void kex_channel_send_line (KexChannel *self, GBytes *line);
/* A message with nothing but its type. */
void kex_channel_send_bare (KexChannel *self, const char *type);
void kex_channel_send_bye (KexChannel *self, const char *reason);

/* No more messages arrive. What was sent is still delivered, even if the caller lets go. */
void kex_channel_close (KexChannel *self);
gboolean kex_channel_is_open (KexChannel *self);

/* A browser has no certificate, and its connection is not encrypted. Its channel has no binding,
 * and no key until admission sets the one from its `hello`, once. */
gboolean kex_channel_is_browser (KexChannel *self);
void kex_channel_set_browser_key (KexChannel *self, const char *key);

/* 64 lower-case hex digits. */
const char *kex_channel_get_peer_key (KexChannel *self);
/* An IP address without a port; "local" for the in-process pair. */
const char *kex_channel_get_peer_address (KexChannel *self);
/* A secret that only the two ends of this connection share. */
GBytes *kex_channel_get_binding (KexChannel *self);

/* The longest line to accept: at first KEX_MAX_REQUEST_BYTES on a channel from a listener, and
 * KEX_MAX_MESSAGE_BYTES on any other. */
void kex_channel_set_line_limit (KexChannel *self, gsize bytes);
gsize kex_channel_get_line_limit (KexChannel *self);

/* Two connected ends in this process. `a` is held by the owner of `a_key`, so its peer key is
 * `b_key`. Messages are encoded and decoded as on the wire; there is no heartbeat. */
void kex_channel_new_pair (const char *a_key, const char *b_key, KexChannel **a, KexChannel **b);
/* The same, but `host` takes the other end for a browser at `address`. */
void kex_channel_new_browser_pair (const char *address, KexChannel **host, KexChannel **browser);

/* For subclasses */
void kex_channel_set_peer (KexChannel *self, const char *key, const char *address, GBytes *binding);
void kex_channel_set_browser_peer (KexChannel *self, const char *address);
void kex_channel_emit_message (KexChannel *self, JsonObject *message);
/* Emits the line's message, unless that is part of the heartbeat. FALSE if it is no message. */
gboolean kex_channel_receive_line (KexChannel *self, const char *line, gsize length,
                                   GError **error);
void kex_channel_emit_closed (KexChannel *self, const GError *error);
