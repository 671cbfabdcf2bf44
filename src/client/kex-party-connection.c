/* A party's connection to its host: how far it has got, and what the host has said of itself. */

#include "client/kex-party-private.h"
#include "client/kex-table-private.h"
#include "client/kex-tournament.h"
#include "client/kex-values.h"
#include "net/kex-party-code.h"

#include <glib/gi18n.h>

struct KexPartyConnection
{
  KexChannel *channel;
  KexConnectionState state;
  KexConnectionState once_ready; /* ready or a stall, of which the host may tell while loading */

  char *host_key;
  guint epoch;
  KexFeatures host_features;
  char *code;
  char *public_url;
};

KexPartyConnection *
kex_party_connection_new (void)
{
  KexPartyConnection *self = g_new0 (KexPartyConnection, 1);

  self->host_key = g_strdup ("");
  return self;
}

void
kex_party_connection_free (KexPartyConnection *self)
{
  g_clear_object (&self->channel);
  g_free (self->host_key);
  g_free (self->code);
  g_free (self->public_url);
  g_free (self);
}

KexConnectionState
kex_party_connection_get_state (const KexPartyConnection *self)
{
  return self->state;
}

const char *
kex_party_connection_get_host_key (const KexPartyConnection *self)
{
  return self->host_key;
}

void
kex_party_attach (KexParty *self, KexChannel *channel)
{
  g_return_if_fail (KEX_IS_PARTY (self) && KEX_IS_CHANNEL (channel));

  KexPartyConnection *connection = kex_party_get_connection (self);

  kex_party_detach (self);
  connection->channel = g_object_ref (channel);
  connection->state = KEX_CONNECTION_ATTACHED;
  connection->once_ready = KEX_CONNECTION_READY;
}

void
kex_party_detach (KexParty *self)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  KexPartyConnection *connection = kex_party_get_connection (self);
  const GPtrArray *tables = kex_table_list_get_all (kex_party_get_table_list (self));

  if (connection->channel == NULL)
    return;

  g_clear_object (&connection->channel);
  connection->state = KEX_CONNECTION_DETACHED;
  for (guint i = 0; i < tables->len; i++)
    kex_table_note_disconnected (tables->pdata[i]);
  kex_party_refresh (self, FALSE);
}

static gboolean
is_web_address (const char *url)
{
  return (g_str_has_prefix (url, "http://") || g_str_has_prefix (url, "https://"))
         && g_uri_is_valid (url, G_URI_FLAGS_ENCODED, NULL);
}

void
kex_party_take_code (KexParty *self, JsonObject *message)
{
  KexPartyConnection *connection = kex_party_get_connection (self);
  const char *code = kex_message_get_string (message, "code", NULL);
  g_autofree char *url = kex_read_text (message, "url", KEX_MAX_CHAT_CHARS);

  connection->host_features = kex_read_features (message);
  g_clear_pointer (&connection->code, g_free);
  g_clear_pointer (&connection->public_url, g_free);
  if (kex_party_host_has (self, KEX_FEATURE_BROWSERS) && kex_party_code_is_valid (code))
    connection->code = g_strdup (code);
  if (is_web_address (url))
    connection->public_url = g_steal_pointer (&url);
  g_object_notify (G_OBJECT (self), "code");
}

void
kex_party_take_welcome (KexParty *self, JsonObject *message)
{
  KexPartyConnection *connection = kex_party_get_connection (self);
  g_autofree char *name = kex_read_text (message, "name", KEX_MAX_PARTY_NAME_CHARS);

  if (connection->state != KEX_CONNECTION_ATTACHED)
    return;

  kex_party_take_code (self, message);
  g_free (connection->host_key);
  connection->host_key = g_strdup (kex_channel_get_peer_key (connection->channel));
  connection->epoch = kex_read_count (message, "epoch");
  connection->state = KEX_CONNECTION_LOADING;
  kex_roster_begin_census (kex_party_get_roster (self));
  kex_table_list_begin_census (kex_party_get_table_list (self));
  kex_party_set_name (self, name);
}

void
kex_party_take_ready (KexParty *self, JsonObject *message)
{
  KexPartyConnection *connection = kex_party_get_connection (self);

  if (connection->state != KEX_CONNECTION_LOADING)
    return;

  kex_roster_end_census (kex_party_get_roster (self));
  kex_table_list_end_census (kex_party_get_table_list (self));
  if (!kex_party_host_has (self, KEX_FEATURE_TOURNAMENTS))
    kex_tournament_update (kex_party_get_tournament (self), NULL);
  connection->state = connection->once_ready;
  kex_party_settle (self, FALSE);
}

void
kex_party_take_stalled (KexParty *self, JsonObject *message)
{
  KexPartyConnection *connection = kex_party_get_connection (self);

  connection->once_ready = KEX_CONNECTION_READY;
  if (kex_message_get_bool (message, "stalled", FALSE))
    connection->once_ready = g_str_equal (kex_message_get_string (message, "reason", ""), "storage")
                                 ? KEX_CONNECTION_STALLED_BY_DISK
                                 : KEX_CONNECTION_STALLED;
  if (connection->state < KEX_CONNECTION_READY)
    return;

  /* From one stall to another, only the reason changes. */
  connection->state = connection->once_ready;
  if (connection->state != KEX_CONNECTION_READY && !kex_party_get_connected (self))
    g_object_notify (G_OBJECT (self), "connected");
  kex_party_settle (self, FALSE);
}

gboolean
kex_party_check_connected (KexParty *self, GError **error)
{
  const char *trouble = self != NULL ? kex_party_get_disk_trouble (self) : NULL;

  if (self != NULL && kex_party_get_connected (self))
    return TRUE;

  g_set_error_literal (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_OFFLINE,
                       trouble != NULL ? trouble
                                       : _ ("There is no connection to the party just now"));
  return FALSE;
}

void
kex_party_send (KexParty *self, JsonObject *request)
{
  if (self != NULL && kex_party_get_connection (self)->channel != NULL)
    kex_channel_send (kex_party_get_connection (self)->channel, request);
  json_object_unref (request);
}

void
kex_party_ask (KexParty *self, JsonObject *request)
{
  g_autoptr (GError) error = NULL;

  if (self == NULL || kex_party_check_connected (self, &error))
    {
      kex_party_send (self, request);
      return;
    }
  json_object_unref (request);
  g_signal_emit_by_name (self, "refused", error);
}

const char *
kex_party_get_disk_trouble (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_party_get_connection (self)->state == KEX_CONNECTION_STALLED_BY_DISK
             ? _ ("The host cannot save to its disk. Play goes on as soon as it can.")
             : NULL;
}

guint
kex_party_get_epoch (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), 0);

  return kex_party_get_connection (self)->epoch;
}

gboolean
kex_party_host_has (KexParty *self, KexFeatures features)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), FALSE);

  return (kex_party_get_connection (self)->host_features & features) == features;
}

const char *
kex_party_get_code (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_party_get_connection (self)->code;
}

const char *
kex_party_get_public_url (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_party_get_connection (self)->public_url;
}
