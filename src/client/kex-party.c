#include "client/kex-party-private.h"

#include "client/kex-chat-private.h"
#include "client/kex-previews.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-tournament.h"
#include "client/kex-values.h"

struct _KexParty
{
  GObject parent_instance;

  char *key;
  char *people[KEX_MAX_PEOPLE_PER_KEY]; /* the names at this computer, by index; some are NULL */
  KexPartyConnection *connection;

  char *name;
  KexRoster *roster;
  KexTableList *tables;
  KexTournament *tournament;
  KexPreviews *previews;
  KexChat *chat;
  GListStore *private_chats;

  /* Derived from the above by kex_party_refresh() */
  gboolean connected;
  gboolean moderator;
  KexPlayer *me;
  KexPlayer *host;
};

enum
{
  PROP_NAME = 1,
  PROP_CONNECTED,
  PROP_ME,
  PROP_HOST,
  PROP_MODERATOR,
  PROP_UNREAD,
  PROP_CODE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_QUARK (kex_party_error, kex_party_error)
G_DEFINE_FINAL_TYPE (KexParty, kex_party, G_TYPE_OBJECT)

static void
kex_party_finalize (GObject *object)
{
  KexParty *self = KEX_PARTY (object);

  for (guint i = 0; i < G_N_ELEMENTS (self->people); i++)
    g_free (self->people[i]);
  g_free (self->key);
  g_free (self->name);
  g_clear_pointer (&self->connection, kex_party_connection_free);
  g_clear_pointer (&self->roster, kex_roster_free);
  g_clear_pointer (&self->tables, kex_table_list_free);
  g_clear_object (&self->tournament);
  g_clear_object (&self->previews);
  g_clear_object (&self->chat);
  g_clear_object (&self->private_chats);
  g_clear_object (&self->me);
  g_clear_object (&self->host);

  G_OBJECT_CLASS (kex_party_parent_class)->finalize (object);
}

static void
kex_party_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  KexParty *self = KEX_PARTY (object);

  switch (prop_id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_CONNECTED:
      g_value_set_boolean (value, self->connected);
      break;
    case PROP_ME:
      g_value_set_object (value, self->me);
      break;
    case PROP_HOST:
      g_value_set_object (value, self->host);
      break;
    case PROP_MODERATOR:
      g_value_set_boolean (value, self->moderator);
      break;
    case PROP_UNREAD:
      g_value_set_uint (value, kex_party_get_unread (self));
      break;
    case PROP_CODE:
      g_value_set_string (value, kex_party_get_code (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
kex_party_class_init (KexPartyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = kex_party_finalize;
  object_class->get_property = kex_party_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, KEX_READ_ONLY);
  properties[PROP_CONNECTED] = g_param_spec_boolean ("connected", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_ME] = g_param_spec_object ("me", NULL, NULL, KEX_TYPE_PLAYER, KEX_READ_ONLY);
  properties[PROP_HOST] = g_param_spec_object ("host", NULL, NULL, KEX_TYPE_PLAYER, KEX_READ_ONLY);
  properties[PROP_MODERATOR] = g_param_spec_boolean ("moderator", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_UNREAD] = g_param_spec_uint ("unread", NULL, NULL, 0, G_MAXINT, 0, KEX_READ_ONLY);
  properties[PROP_CODE] = g_param_spec_string ("code", NULL, NULL, NULL, KEX_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  kex_signal_new ("table-joined", KEX_TYPE_PARTY, 1, KEX_TYPE_TABLE);
  kex_signal_new ("line-added", KEX_TYPE_PARTY, 2, KEX_TYPE_CHAT, KEX_TYPE_CHAT_LINE);
  kex_signal_new ("refused", KEX_TYPE_PARTY, 1, G_TYPE_ERROR);
  kex_signal_new ("mute-changed", KEX_TYPE_PARTY, 0);
  kex_signal_new ("player-added", KEX_TYPE_PARTY, 1, KEX_TYPE_PLAYER);
  kex_signal_new ("table-added", KEX_TYPE_PARTY, 1, KEX_TYPE_TABLE);
}

static void
kex_party_init (KexParty *self)
{
  self->name = g_strdup ("");
  self->connection = kex_party_connection_new ();
  self->tables = kex_table_list_new (self);
  self->tournament = kex_tournament_new (self);
  self->previews = kex_previews_new (self);
  self->private_chats = g_list_store_new (KEX_TYPE_CHAT);
}

KexParty *
kex_party_new (const char *key, const char *name)
{
  g_return_val_if_fail (key != NULL && name != NULL, NULL);

  KexParty *self = g_object_new (KEX_TYPE_PARTY, NULL);

  self->key = g_strdup (key);
  self->people[0] = g_strdup (name);
  self->roster = kex_roster_new (key);
  self->chat = kex_chat_new (self, KEX_CHAT_PARTY, 0, NULL);
  return self;
}

void
kex_party_refresh (KexParty *self, gboolean names_changed)
{
  g_autoptr (GHashTable) busy = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) seated = g_hash_table_new (NULL, NULL);
  const GPtrArray *tables = kex_table_list_get_all (self->tables);
  const char *host_key = kex_party_connection_get_host_key (self->connection);
  KexPlayer *me = kex_roster_find_owner (self->roster, self->key);
  gboolean rights_changed;

  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->me, me))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ME]);
  if (g_set_object (&self->host, kex_roster_find_owner (self->roster, host_key)))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HOST]);
  rights_changed = kex_update_flag (self, properties[PROP_MODERATOR], &self->moderator,
                                    me != NULL && kex_player_get_moderator (me));
  rights_changed |=
      kex_update_flag (self, properties[PROP_CONNECTED], &self->connected,
                       kex_party_connection_get_state (self->connection) == KEX_CONNECTION_READY);
  kex_table_list_find_players (self->tables, busy, seated);
  kex_roster_publish (self->roster, host_key, busy, seated);
  kex_table_list_publish (self->tables);
  g_object_thaw_notify (G_OBJECT (self));

  for (guint i = 0; (rights_changed || names_changed) && i < tables->len; i++)
    kex_table_emit_changed (tables->pdata[i]);
}

void
kex_party_settle (KexParty *self, gboolean names_changed)
{
  g_autoptr (KexTable) table = NULL;

  /* Meanwhile the lists stay as they were, so that reconnecting does not flicker. */
  if (kex_party_connection_get_state (self->connection) == KEX_CONNECTION_LOADING)
    return;

  kex_party_refresh (self, names_changed);
  if (g_set_object (&table, kex_table_list_take_arrival (self->tables)))
    g_signal_emit_by_name (self, "table-joined", table);
}

void
kex_party_come_to_table (KexParty *self, KexTable *table)
{
  g_return_if_fail (KEX_IS_PARTY (self) && KEX_IS_TABLE (table));

  kex_table_list_note_arrival (self->tables, table);
  kex_party_settle (self, FALSE);
}

const char *
kex_party_get_person (KexParty *self, guint index)
{
  return self->people[index];
}

void
kex_party_set_person (KexParty *self, guint index, const char *name)
{
  g_free (self->people[index]);
  self->people[index] = g_strdup (name);
}

KexPartyConnection *
kex_party_get_connection (KexParty *self)
{
  return self->connection;
}

KexRoster *
kex_party_get_roster (KexParty *self)
{
  return self->roster;
}

KexTableList *
kex_party_get_table_list (KexParty *self)
{
  return self->tables;
}

void
kex_party_set_name (KexParty *self, const char *name)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  kex_update_text (self, properties[PROP_NAME], &self->name, name);
}

KexPlayer *
kex_party_find_player (KexParty *self, guint id)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_roster_find (self->roster, id);
}

KexTable *
kex_party_find_table (KexParty *self, guint id)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_table_list_find (self->tables, id);
}

KexTable *
kex_party_get_current_table (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_table_list_get_current (self->tables);
}

KexChat *
kex_party_get_private_chat (KexParty *self, KexPlayer *peer)
{
  g_return_val_if_fail (KEX_IS_PARTY (self) && KEX_IS_PLAYER (peer), NULL);

  GListModel *chats = G_LIST_MODEL (self->private_chats);
  g_autoptr (KexChat) added = NULL;

  /* The store keeps either alive. */
  for (guint i = 0; i < g_list_model_get_n_items (chats); i++)
    {
      g_autoptr (KexChat) chat = g_list_model_get_item (chats, i);

      if (kex_chat_get_peer (chat) == peer)
        return chat;
    }

  if (g_list_model_get_n_items (chats) >= KEX_MAX_PLAYERS)
    g_list_store_remove (self->private_chats, 0);
  added = kex_chat_new (self, KEX_CHAT_PRIVATE, 0, peer);
  g_list_store_append (self->private_chats, added);
  return added;
}

const char *
kex_party_get_name (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->name;
}

gboolean
kex_party_get_connected (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), FALSE);

  return self->connected;
}

gboolean
kex_party_get_moderator (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), FALSE);

  return self->moderator;
}

KexPlayer *
kex_party_get_me (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->me;
}

KexPlayer *
kex_party_get_host (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->host;
}

guint
kex_party_get_unread (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), 0);

  GListModel *private_chats = G_LIST_MODEL (self->private_chats);
  const GPtrArray *tables = kex_table_list_get_all (self->tables);
  guint unread = kex_chat_get_unread (self->chat);

  for (guint i = 0; i < tables->len; i++)
    unread += kex_chat_get_unread (kex_table_get_chat (tables->pdata[i]))
              + kex_chat_get_unread (kex_table_get_team_chat (tables->pdata[i]));
  for (guint i = 0; i < g_list_model_get_n_items (private_chats); i++)
    {
      g_autoptr (KexChat) chat = g_list_model_get_item (private_chats, i);

      unread += kex_chat_get_unread (chat);
    }
  return unread;
}

GListModel *
kex_party_get_players (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_roster_get_listed (self->roster);
}

GListModel *
kex_party_get_standings (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_roster_get_standings (self->roster);
}

GListModel *
kex_party_get_tables (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return kex_table_list_get_listed (self->tables);
}

KexTournament *
kex_party_get_tournament (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->tournament;
}

KexPreviews *
kex_party_get_previews (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->previews;
}

KexChat *
kex_party_get_chat (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->chat;
}

GListModel *
kex_party_get_private_chats (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return G_LIST_MODEL (self->private_chats);
}
