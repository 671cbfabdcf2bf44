#include "client/kex-party-private.h"

#include "client/kex-chat-private.h"
#include "client/kex-table-private.h"
#include "client/kex-values.h"

enum
{
  PROP_NAME = 1,
  PROP_CONNECTED,
  PROP_ME,
  PROP_HOST,
  PROP_MODERATOR,
  PROP_UNREAD,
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
  g_free (self->host_key);
  g_clear_object (&self->channel);
  g_clear_pointer (&self->roster, kex_roster_free);
  g_clear_pointer (&self->tables, g_ptr_array_unref);
  g_clear_pointer (&self->census, g_hash_table_unref);
  g_clear_object (&self->chat);
  g_clear_object (&self->private_chats);
  g_clear_object (&self->me);
  g_clear_object (&self->host);
  g_clear_object (&self->listed_players);
  g_clear_object (&self->listed_tables);
  g_clear_object (&self->standings);

  G_OBJECT_CLASS (kex_party_parent_class)->finalize (object);
}

static void
kex_party_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const KexParty *self = KEX_PARTY (object);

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
      g_value_set_uint (value, self->unread);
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
  g_object_class_install_properties (object_class, N_PROPS, properties);

  kex_signal_new ("table-joined", KEX_TYPE_PARTY, 1, KEX_TYPE_TABLE);
  kex_signal_new ("line-added", KEX_TYPE_PARTY, 2, KEX_TYPE_CHAT, KEX_TYPE_CHAT_LINE);
  kex_signal_new ("refused", KEX_TYPE_PARTY, 1, G_TYPE_ERROR);
  kex_signal_new ("player-added", KEX_TYPE_PARTY, 1, KEX_TYPE_PLAYER);
  kex_signal_new ("table-added", KEX_TYPE_PARTY, 1, KEX_TYPE_TABLE);
}

static void
kex_party_init (KexParty *self)
{
  self->name = g_strdup ("");
  self->host_key = g_strdup ("");
  self->tables = g_ptr_array_new_with_free_func (g_object_unref);
  self->private_chats = g_list_store_new (KEX_TYPE_CHAT);
  self->listed_players = g_list_store_new (KEX_TYPE_PLAYER);
  self->listed_tables = g_list_store_new (KEX_TYPE_TABLE);
  self->standings = g_list_store_new (KEX_TYPE_PLAYER);
}

KexParty *
kex_party_new (const char *key, const char *name)
{
  KexParty *self = g_object_new (KEX_TYPE_PARTY, NULL);

  self->key = g_strdup (key);
  self->people[0] = g_strdup (name);
  self->roster = kex_roster_new (key);
  self->chat = kex_chat_new_for_party (self);
  kex_party_adopt_chat (self, self->chat);
  return self;
}

static GPtrArray *
list_chats (KexParty *self)
{
  GListModel *private_chats = G_LIST_MODEL (self->private_chats);
  GPtrArray *chats = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (chats, g_object_ref (self->chat));
  for (guint i = 0; i < self->tables->len; i++)
    g_ptr_array_add (chats, g_object_ref (kex_table_get_chat (self->tables->pdata[i])));
  for (guint i = 0; i < g_list_model_get_n_items (private_chats); i++)
    g_ptr_array_add (chats, g_list_model_get_item (private_chats, i));
  return chats;
}

static void
count_unread (KexParty *self)
{
  g_autoptr (GPtrArray) chats = list_chats (self);
  guint unread = 0;

  for (guint i = 0; i < chats->len; i++)
    unread += kex_chat_get_unread (chats->pdata[i]);
  kex_update_count (self, properties[PROP_UNREAD], &self->unread, unread);
}

static void
refilter_chats (KexParty *self)
{
  g_autoptr (GPtrArray) chats = list_chats (self);

  for (guint i = 0; i < chats->len; i++)
    kex_chat_refilter (chats->pdata[i]);
}

void
kex_party_adopt_chat (KexParty *self, KexChat *chat)
{
  g_signal_connect_object (chat, "notify::unread", G_CALLBACK (count_unread), self,
                           G_CONNECT_SWAPPED);
}

void
kex_party_adopt_player (KexParty *self, KexPlayer *player)
{
  g_signal_emit_by_name (self, "player-added", player);
  g_signal_connect_object (player, "notify::muted", G_CALLBACK (refilter_chats), self,
                           G_CONNECT_SWAPPED);
}

static void
refresh_players (KexParty *self)
{
  g_autoptr (GHashTable) seated = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) standings = kex_roster_dup_standings (self->roster);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  const GPtrArray *players = kex_roster_get_all (self->roster);

  for (guint i = 0; i < self->tables->len; i++)
    {
      KexTable *table = self->tables->pdata[i];

      for (guint seat = 1; seat <= table->setup.seats; seat++)
        g_hash_table_add (seated, kex_seat_get_player (kex_table_get_seat (table, seat)));
    }
  for (guint i = 0; i < players->len; i++)
    {
      KexPlayer *player = players->pdata[i];

      kex_player_set_hosting (player, g_str_equal (kex_player_get_key (player), self->host_key));
      if (kex_player_get_present (player) || g_hash_table_contains (seated, player))
        g_ptr_array_add (listed, player);
    }
  kex_update_store (self->listed_players, listed);
  kex_update_store (self->standings, standings);
}

void
kex_party_refresh (KexParty *self)
{
  KexPlayer *me = kex_roster_find_owner (self->roster, self->key);
  gboolean rights_changed;

  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->me, me))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ME]);
  if (g_set_object (&self->host, kex_roster_find_owner (self->roster, self->host_key)))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HOST]);
  rights_changed = kex_update_flag (self, properties[PROP_MODERATOR], &self->moderator,
                                    me != NULL && kex_player_get_moderator (me));
  rights_changed |= kex_update_flag (self, properties[PROP_CONNECTED], &self->connected,
                                     self->ready && !self->stalled);
  refresh_players (self);
  kex_update_store (self->listed_tables, self->tables);
  g_object_thaw_notify (G_OBJECT (self));

  for (guint i = 0; rights_changed && i < self->tables->len; i++)
    kex_table_emit_changed (self->tables->pdata[i]);
}

void
kex_party_set_name (KexParty *self, const char *name)
{
  kex_update_text (self, properties[PROP_NAME], &self->name, name);
}

KexPlayer *
kex_party_find_player (KexParty *self, guint id)
{
  return kex_roster_find (self->roster, id);
}

KexTable *
kex_party_find_table (KexParty *self, guint id)
{
  for (guint i = 0; i < self->tables->len; i++)
    if (kex_table_get_id (self->tables->pdata[i]) == id)
      return self->tables->pdata[i];
  return NULL;
}

/* A seat in an unfinished match comes first, then the table last come to. */
static guint
rate_table (KexParty *self, KexTable *table)
{
  const gboolean live = table->phase != KEX_PHASE_OVER;
  const gboolean seated = kex_table_get_local_seat (table) != KEX_NO_SEAT;

  return table->joined ? 1 + (table->id == self->latest_table) + 2 * live + 4 * (live && seated)
                       : 0;
}

KexTable *
kex_party_get_current_table (KexParty *self)
{
  KexTable *best = NULL;

  for (guint i = 0; i < self->tables->len; i++)
    if (rate_table (self, self->tables->pdata[i]) > (best != NULL ? rate_table (self, best) : 0))
      best = self->tables->pdata[i];
  return best;
}

KexChat *
kex_party_get_private_chat (KexParty *self, KexPlayer *peer)
{
  GListModel *chats = G_LIST_MODEL (self->private_chats);
  g_autoptr (KexChat) added = NULL;

  g_return_val_if_fail (KEX_IS_PLAYER (peer), NULL);

  /* The store keeps either alive. */
  for (guint i = 0; i < g_list_model_get_n_items (chats); i++)
    {
      g_autoptr (KexChat) chat = g_list_model_get_item (chats, i);

      if (kex_chat_get_peer (chat) == peer)
        return chat;
    }

  if (g_list_model_get_n_items (chats) >= KEX_MAX_PLAYERS)
    g_list_store_remove (self->private_chats, 0);
  added = kex_chat_new_for_peer (self, peer);
  kex_party_adopt_chat (self, added);
  g_list_store_append (self->private_chats, added);
  return added;
}

const char *
kex_party_get_name (KexParty *self)
{
  return self->name;
}

guint
kex_party_get_epoch (KexParty *self)
{
  return self->epoch;
}

gboolean
kex_party_get_connected (KexParty *self)
{
  return self->connected;
}

gboolean
kex_party_get_moderator (KexParty *self)
{
  return self->moderator;
}

KexPlayer *
kex_party_get_me (KexParty *self)
{
  return self->me;
}

KexPlayer *
kex_party_get_host (KexParty *self)
{
  return self->host;
}

guint
kex_party_get_unread (KexParty *self)
{
  return self->unread;
}

GListModel *
kex_party_get_players (KexParty *self)
{
  return G_LIST_MODEL (self->listed_players);
}

GListModel *
kex_party_get_standings (KexParty *self)
{
  return G_LIST_MODEL (self->standings);
}

GListModel *
kex_party_get_tables (KexParty *self)
{
  return G_LIST_MODEL (self->listed_tables);
}

KexChat *
kex_party_get_chat (KexParty *self)
{
  return self->chat;
}

GListModel *
kex_party_get_private_chats (KexParty *self)
{
  return G_LIST_MODEL (self->private_chats);
}
