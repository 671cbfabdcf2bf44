#include "client/plain-guest.h"

#include "client/kex-party-connection.h"
#include "library/kex-profile.h"
#include "net/kex-connector.h"

#define PAUSE_MS 250

struct PlainGuest
{
  KexIdentity *identity;
  const char *const *hosts;
  guint next;
  KexParty *party;
  KexChannel *channel;
  GCancellable *cancellable;
  guint pause;
};

static void dial (gpointer user_data);

static void
hang_up (PlainGuest *self)
{
  if (self->channel != NULL)
    g_signal_handlers_disconnect_by_data (self->channel, self);
  g_clear_object (&self->channel);
  kex_party_detach (self->party);
}

static void
try_next (PlainGuest *self)
{
  hang_up (self);
  self->next = self->hosts[self->next + 1] != NULL ? self->next + 1 : 0;
  self->pause = g_timeout_add_once (PAUSE_MS, dial, self);
}

static void
on_message (PlainGuest *self, JsonObject *message)
{
  g_autoptr (KexTable) table = NULL;

  if (kex_message_is (message, "welcome"))
    kex_party_attach (self->party, self->channel);
  kex_party_receive (self->party, message);
  if (!kex_message_is (message, "ready") && !kex_message_is (message, "stalled"))
    return;

  table = g_list_model_get_item (kex_party_get_tables (self->party), 0);
  if (table != NULL && kex_party_get_connected (self->party) && !kex_table_get_joined (table))
    kex_table_watch (table);
}

static void
on_dialled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) hello = NULL;
  KexChannel *channel = kex_connect_finish (result, &error);
  PlainGuest *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (channel == NULL)
    {
      try_next (self);
      return;
    }

  self->channel = channel;
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (try_next), self);
  hello = kex_party_new_hello (self->party);
  kex_channel_send (channel, hello);
}

static void
dial (gpointer user_data)
{
  PlainGuest *self = user_data;

  self->pause = 0;
  kex_connect_async (self->identity, (const char *[]){ "any.test", NULL }, self->hosts[self->next],
                     self->cancellable, on_dialled, self);
}

PlainGuest *
plain_guest_new (KexProfile *profile, const char *const *hosts)
{
  PlainGuest *self = g_new0 (PlainGuest, 1);

  self->identity = kex_profile_get_identity (profile);
  self->hosts = hosts;
  self->party = kex_party_new (kex_profile_get_key (profile), "Plain");
  self->cancellable = g_cancellable_new ();
  dial (self);
  return self;
}

void
plain_guest_free (PlainGuest *self)
{
  g_cancellable_cancel (self->cancellable);
  g_clear_handle_id (&self->pause, g_source_remove);
  hang_up (self);
  g_object_unref (self->cancellable);
  g_object_unref (self->party);
  g_free (self);
}

KexParty *
plain_guest_get_party (PlainGuest *self)
{
  return self->party;
}
