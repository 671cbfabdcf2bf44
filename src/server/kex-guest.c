#include "server/kex-guest.h"

#include "core/kex-limits.h"
#include "server/kex-admission.h"
#include "server/kex-presence.h"
#include "server/kex-request.h"
#include "server/kex-roster.h"

static void
on_message (KexChannel *channel, JsonObject *message, KexGuest *self)
{
  g_autoptr (KexServer) server = g_object_ref (self->server);

  if (self->computer != NULL)
    kex_request_handle (self, message);
  else
    kex_admission_handle (self, message);
  kex_server_commit (server);
}

static void
on_closed (KexChannel *channel, const GError *error, KexGuest *self)
{
  KexServer *server = self->server;

  kex_guest_lose (self);
  kex_server_commit (server);
}

static void
on_handshake_timeout (gpointer user_data)
{
  KexGuest *self = user_data;

  self->handshake_timer = 0;
  kex_guest_dismiss (self, "malformed");
}

void
kex_guest_accept (KexServer *server, KexChannel *channel, JsonObject *first)
{
  KexGuest *self = g_new0 (KexGuest, 1);

  self->server = server;
  self->channel = g_object_ref (channel);
  self->handshake_timer =
      g_timeout_add_once (KEX_HANDSHAKE_SECONDS * 1000, on_handshake_timeout, self);
  g_signal_connect (channel, "message", G_CALLBACK (on_message), self);
  g_signal_connect (channel, "closed", G_CALLBACK (on_closed), self);
  g_hash_table_add (server->guests, self);

  if (first != NULL)
    on_message (channel, first, self);
}

void
kex_guest_send_line (KexGuest *self, GBytes *line)
{
  if (self != NULL)
    kex_outbox_add (self->server->outbox, self->channel, line);
}

void
kex_guest_send (KexGuest *self, JsonObject *message)
{
  g_autoptr (GBytes) line = kex_message_encode (message);

  kex_guest_send_line (self, line);
}

void
kex_guests_send_line (KexServer *server, GBytes *line)
{
  GHashTableIter iter;
  gpointer computer;

  g_hash_table_iter_init (&iter, server->computers);
  while (g_hash_table_iter_next (&iter, NULL, &computer))
    kex_guest_send_line (((KexComputer *) computer)->guest, line);
}

JsonObject *
kex_bye_new (const char *reason)
{
  JsonObject *bye = kex_message_new ("bye");

  json_object_set_string_member (bye, "reason", reason);
  json_object_set_int_member (bye, "protocol", KEX_PROTOCOL_VERSION);
  return bye;
}

void
kex_guest_drop (KexGuest *self)
{
  if (self->computer != NULL)
    self->computer->guest = NULL;

  g_hash_table_remove (self->server->guests, self);
  kex_outbox_forget (self->server->outbox, self->channel);
  g_signal_handlers_disconnect_by_data (self->channel, self);
  kex_channel_close (self->channel);

  g_clear_handle_id (&self->handshake_timer, g_source_remove);
  g_clear_pointer (&self->hello, json_object_unref);
  g_clear_pointer (&self->challenge, json_object_unref);
  g_object_unref (self->channel);
  g_free (self);
}

void
kex_guest_dismiss (KexGuest *self, const char *reason)
{
  g_autoptr (JsonObject) bye = kex_bye_new (reason);

  kex_channel_send (self->channel, bye);
  kex_guest_drop (self);
}

void
kex_guest_lose (KexGuest *self)
{
  KexComputer *computer = self->computer;

  kex_guest_drop (self);
  if (computer != NULL)
    kex_presence_depart (computer, KEX_DEPARTURE_DROPPED);
}
