/* The first connection to another computer's party. */

#include "session/kex-session-private.h"

#include "client/kex-values.h"
#include "net/kex-connector.h"
#include "session/kex-nearby-private.h"

#include <glib/gi18n.h>

#define MAX_PARTY_ID_CHARS 64

/* A link's fingerprint is the person's own word on who the host is, and overrides memory. */
static gboolean
has_changed_key (KexSession *self, const char *key)
{
  const char *known;

  if (self->typed == NULL || self->pin != NULL)
    return FALSE;

  known = kex_known_servers_get_pin (kex_profile_get_known_servers (self->profile),
                                     self->typed->host, self->typed->port);
  return known != NULL && !g_str_equal (known, key);
}

static void
ask_for_trust (KexSession *self)
{
  g_autoptr (GError) error =
      g_error_new (KEX_SESSION_ERROR, KEX_SESSION_ERROR_KEY_CHANGED,
                   /* Translators: a server's address, and its fingerprint. */
                   _ ("%s has a different fingerprint than at your last visit. It may have been "
                      "set up anew, or someone may be posing as it. Its fingerprint is now %s."),
                   self->destination, self->pin);

  kex_session_set_state (self, KEX_SESSION_NEEDS_TRUST, error);
}

static void
on_dialled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KexChannel) channel = kex_connect_finish (result, &error);
  KexSession *self = user_data;
  gboolean changed;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (channel == NULL)
    {
      kex_session_fail (self, KEX_SESSION_ERROR_JOIN, error->message);
      return;
    }

  /* Whatever the person is asked next, the answer is for this host and no other. */
  changed = has_changed_key (self, kex_channel_get_peer_key (channel));
  g_free (self->pin);
  self->pin = g_strdup (kex_channel_get_peer_key (channel));
  if (changed)
    ask_for_trust (self);
  else
    kex_session_link (self, channel);
}

void
kex_session_dial (KexSession *self)
{
  kex_session_set_state (self, KEX_SESSION_CONNECTING, NULL);
  kex_connect_async (kex_profile_get_identity (self->profile),
                     (const char *const *) self->addresses, self->pin, self->cancellable,
                     on_dialled, self);
}

void
kex_session_join_nearby (KexSession *self, KexNearbyParty *party)
{
  KexNearby *found = kex_nearby_party_get_found (party);

  g_return_if_fail (self->state == KEX_SESSION_NEW);

  self->reach = KEX_REACH_PLAYERS;
  self->wants_table = TRUE;
  self->destination = g_strdup (kex_nearby_party_get_name (party));
  self->addresses = g_strdupv ((GStrv) kex_nearby_get_addresses (found));
  self->pin = g_strdup (kex_nearby_get_announcement (found)->key);
  kex_session_dial (self);
}

void
kex_session_join_address (KexSession *self, const char *address)
{
  g_autoptr (GError) error = NULL;

  g_return_if_fail (self->state == KEX_SESSION_NEW);

  self->reach = KEX_REACH_PLAYERS;
  self->typed = kex_address_parse (address, &error);
  if (self->typed == NULL)
    {
      kex_session_fail (self, KEX_SESSION_ERROR_JOIN, error->message);
      return;
    }

  self->wants_table = TRUE;
  self->destination = kex_address_format (self->typed->host, self->typed->port);
  self->addresses = g_strdupv ((char *[]){ self->destination, NULL });
  self->pin = g_strdup (self->typed->key);
  kex_session_dial (self);
}

char *
kex_session_describe_address (const char *address, GError **error)
{
  g_autoptr (KexAddress) parsed = kex_address_parse (address, error);

  return parsed != NULL ? kex_address_format (parsed->host, parsed->port) : NULL;
}

void
kex_session_give_password (KexSession *self, const char *password)
{
  g_return_if_fail (self->state == KEX_SESSION_NEEDS_PASSWORD);

  g_free (self->password);
  self->password = g_strdup (password);
  if (self->party_id == NULL)
    kex_session_dial (self);
  else
    kex_session_set_state (self, self->begun ? KEX_SESSION_RECONNECTING : KEX_SESSION_CONNECTING,
                           NULL);
}

void
kex_session_trust (KexSession *self)
{
  g_return_if_fail (self->state == KEX_SESSION_NEEDS_TRUST);

  kex_session_dial (self);
}

void
kex_session_note_first_welcome (KexSession *self, KexChannel *channel, JsonObject *welcome)
{
  g_autofree char *name = kex_read_text (welcome, "name", KEX_MAX_PARTY_NAME_CHARS);
  g_autofree char *id = kex_read_text (welcome, "party", MAX_PARTY_ID_CHARS);
  const char *key = kex_channel_get_peer_key (channel);

  if (kex_message_get_bool (welcome, "dedicated", FALSE))
    self->reach = KEX_REACH_DEDICATED;
  if (self->typed != NULL)
    kex_known_servers_remember (kex_profile_get_known_servers (self->profile), self->typed->host,
                                self->typed->port, key, name);
  kex_contacts_add (self->contacts, key, (const char *const *) self->addresses);
  kex_session_start_saving (self, id);
  kex_session_update_recovery (self);
}

void
kex_session_go_to_table (KexSession *self)
{
  g_autofree KexPlan *plan = g_steal_pointer (&self->plan);
  g_autoptr (KexMatch) match = g_steal_pointer (&self->plan_match);
  GListModel *tables = kex_party_get_tables (self->party);
  g_autoptr (KexTable) table = NULL;

  if (plan != NULL)
    kex_party_open_table_from (self->party, plan, match);

  /* Strangers on a server choose their table themselves. */
  if (self->wants_table && self->reach == KEX_REACH_PLAYERS
      && g_list_model_get_n_items (tables) == 1)
    table = g_list_model_get_item (tables, 0);
  self->wants_table = FALSE;
  if (table == NULL || kex_table_get_joined (table))
    return;

  if (kex_table_get_phase (table) == KEX_PHASE_WAITING
      && kex_table_count_seats (table, KEX_HOLDER_OPEN) > 0)
    kex_table_sit (table, KEX_NO_SEAT, NULL);
  else
    kex_table_watch (table);
}
