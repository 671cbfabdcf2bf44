#include "client/kex-party-private.h"

#include "client/kex-chat-private.h"
#include "client/kex-previews.h"
#include "client/kex-table-private.h"
#include "client/kex-table-teams.h"
#include "client/kex-tournament.h"
#include "client/kex-values.h"
#include "net/kex-party-code.h"

#include <glib/gi18n.h>

typedef enum
{
  DETACHED,
  ATTACHED, /* and waiting for `welcome` */
  LOADING,  /* from `welcome` to `ready` */
  READY,
  STALLED,
  STALLED_BY_DISK,
} State;

struct _KexParty
{
  GObject parent_instance;

  char *key;
  char *people[KEX_MAX_PEOPLE_PER_KEY]; /* the names at this computer, by index; some are NULL */
  KexChannel *channel;
  State state;
  State once_ready; /* READY or a stall, of which the host may tell while LOADING */

  char *name;
  char *host_key;
  guint epoch;
  KexFeatures host_features;
  char *code;
  char *public_url;
  KexRoster *roster;
  KexTableList *tables;
  KexTournament *tournament;
  KexPreviews *previews;
  KexChat *chat;
  GListStore *private_chats;

  /* Derived from the above by refresh() */
  gboolean connected;
  gboolean moderator;
  guint unread;
  KexPlayer *me;
  KexPlayer *host;
  GListStore *listed_players;
  GListStore *listed_tables;
  GListStore *standings;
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
  g_free (self->host_key);
  g_free (self->code);
  g_free (self->public_url);
  g_clear_object (&self->channel);
  g_clear_pointer (&self->roster, kex_roster_free);
  g_clear_pointer (&self->tables, kex_table_list_free);
  g_clear_object (&self->tournament);
  g_clear_object (&self->previews);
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
    case PROP_CODE:
      g_value_set_string (value, self->code);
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
  kex_signal_new ("player-added", KEX_TYPE_PARTY, 1, KEX_TYPE_PLAYER);
  kex_signal_new ("table-added", KEX_TYPE_PARTY, 1, KEX_TYPE_TABLE);
}

static void
kex_party_init (KexParty *self)
{
  self->name = g_strdup ("");
  self->host_key = g_strdup ("");
  self->tables = kex_table_list_new (self);
  self->tournament = kex_tournament_new (self);
  self->previews = kex_previews_new (self);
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
  GPtrArray *tables = kex_table_list_get_all (self->tables);
  GPtrArray *chats = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (chats, g_object_ref (self->chat));
  for (guint i = 0; i < tables->len; i++)
    {
      g_ptr_array_add (chats, g_object_ref (kex_table_get_chat (tables->pdata[i])));
      g_ptr_array_add (chats, g_object_ref (kex_table_get_team_chat (tables->pdata[i])));
    }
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
  /* A table that replaces another brings the same chat again. */
  g_signal_handlers_disconnect_by_func (chat, count_unread, self);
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
add_holders (GHashTable *players, KexSeat *seat, gboolean even_if_left)
{
  const KexTeam *team = kex_seat_get_team (seat);

  if (even_if_left || !kex_seat_get_left (seat))
    g_hash_table_add (players, kex_seat_get_player (seat));
  for (guint i = 0; team != NULL && i < kex_team_get_members (team)->len; i++)
    add_holders (players, kex_team_get_members (team)->pdata[i], even_if_left);
}

static void
add_busy_players (KexTable *table, GHashTable *busy)
{
  GListModel *spectators = kex_table_get_spectators (table);

  if (kex_table_get_phase (table) == KEX_PHASE_OVER)
    return;

  for (guint seat = 1; seat <= kex_table_get_setup (table)->seats; seat++)
    add_holders (busy, kex_table_get_seat (table, seat), FALSE);
  for (guint i = 0; i < g_list_model_get_n_items (spectators); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (spectators, i);

      g_hash_table_add (busy, player);
    }
}

static void
refresh_players (KexParty *self)
{
  g_autoptr (GHashTable) busy = g_hash_table_new (NULL, NULL);
  g_autoptr (GHashTable) seated = g_hash_table_new (NULL, NULL);
  g_autoptr (GPtrArray) standings = kex_roster_dup_standings (self->roster);
  g_autoptr (GPtrArray) listed = g_ptr_array_new ();
  const GPtrArray *players = kex_roster_get_all (self->roster);
  GPtrArray *tables = kex_table_list_get_all (self->tables);

  for (guint i = 0; i < tables->len; i++)
    {
      KexTable *table = tables->pdata[i];

      add_busy_players (table, busy);
      for (guint seat = 1; seat <= kex_table_get_setup (table)->seats; seat++)
        add_holders (seated, kex_table_get_seat (table, seat), TRUE);
    }
  for (guint i = 0; i < players->len; i++)
    {
      KexPlayer *player = players->pdata[i];

      kex_player_set_hosting (player, g_str_equal (kex_player_get_key (player), self->host_key));
      kex_player_set_idle (player, kex_player_get_present (player)
                                       && !g_hash_table_contains (busy, player));
      if (kex_player_get_present (player) || g_hash_table_contains (seated, player))
        g_ptr_array_add (listed, player);
    }
  kex_update_store (self->listed_players, listed);
  kex_update_store (self->standings, standings);
}

static void
refresh (KexParty *self, gboolean names_changed)
{
  GPtrArray *tables = kex_table_list_get_all (self->tables);
  KexPlayer *me = kex_roster_find_owner (self->roster, self->key);
  gboolean rights_changed;

  g_object_freeze_notify (G_OBJECT (self));
  if (g_set_object (&self->me, me))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_ME]);
  if (g_set_object (&self->host, kex_roster_find_owner (self->roster, self->host_key)))
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_HOST]);
  rights_changed = kex_update_flag (self, properties[PROP_MODERATOR], &self->moderator,
                                    me != NULL && kex_player_get_moderator (me));
  rights_changed |=
      kex_update_flag (self, properties[PROP_CONNECTED], &self->connected, self->state == READY);
  refresh_players (self);
  kex_update_store (self->listed_tables, tables);
  g_object_thaw_notify (G_OBJECT (self));

  for (guint i = 0; (rights_changed || names_changed) && i < tables->len; i++)
    kex_table_emit_changed (tables->pdata[i]);
}

void
kex_party_settle (KexParty *self, gboolean names_changed)
{
  g_autoptr (KexTable) table = NULL;

  /* Meanwhile the lists stay as they were, so that reconnecting does not flicker. */
  if (self->state == LOADING)
    return;

  refresh (self, names_changed);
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

static gboolean
is_web_address (const char *url)
{
  return (g_str_has_prefix (url, "http://") || g_str_has_prefix (url, "https://"))
         && g_uri_is_valid (url, G_URI_FLAGS_ENCODED, NULL);
}

void
kex_party_take_code (KexParty *self, JsonObject *message)
{
  const char *code = kex_message_get_string (message, "code", NULL);
  g_autofree char *url = kex_read_text (message, "url", KEX_MAX_CHAT_CHARS);

  self->host_features = kex_read_features (message);
  g_clear_pointer (&self->code, g_free);
  g_clear_pointer (&self->public_url, g_free);
  if (kex_party_host_has (self, KEX_FEATURE_BROWSERS) && kex_party_code_is_valid (code))
    self->code = g_strdup (code);
  if (is_web_address (url))
    self->public_url = g_steal_pointer (&url);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CODE]);
}

void
kex_party_take_welcome (KexParty *self, JsonObject *message)
{
  g_autofree char *name = kex_read_text (message, "name", KEX_MAX_PARTY_NAME_CHARS);

  if (self->state != ATTACHED)
    return;

  kex_party_take_code (self, message);
  g_free (self->host_key);
  self->host_key = g_strdup (kex_channel_get_peer_key (self->channel));
  self->epoch = kex_read_count (message, "epoch");
  self->state = LOADING;
  kex_roster_begin_census (self->roster);
  kex_table_list_begin_census (self->tables);
  kex_party_set_name (self, name);
}

void
kex_party_take_ready (KexParty *self, JsonObject *message)
{
  if (self->state != LOADING)
    return;

  kex_roster_end_census (self->roster);
  kex_table_list_end_census (self->tables);
  if (!kex_party_host_has (self, KEX_FEATURE_TOURNAMENTS))
    kex_tournament_update (self->tournament, NULL);
  self->state = self->once_ready;
  kex_party_settle (self, FALSE);
}

void
kex_party_take_stalled (KexParty *self, JsonObject *message)
{
  self->once_ready = READY;
  if (kex_message_get_bool (message, "stalled", FALSE))
    self->once_ready = g_str_equal (kex_message_get_string (message, "reason", ""), "storage")
                           ? STALLED_BY_DISK
                           : STALLED;
  if (self->state < READY)
    return;

  /* From one stall to another, only the reason changes. */
  self->state = self->once_ready;
  if (self->state != READY && !self->connected)
    g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_CONNECTED]);
  kex_party_settle (self, FALSE);
}

void
kex_party_attach (KexParty *self, KexChannel *channel)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  kex_party_detach (self);
  self->channel = g_object_ref (channel);
  self->state = ATTACHED;
  self->once_ready = READY;
}

void
kex_party_detach (KexParty *self)
{
  g_return_if_fail (KEX_IS_PARTY (self));

  if (self->channel == NULL)
    return;

  g_clear_object (&self->channel);
  self->state = DETACHED;
  for (guint i = 0; i < kex_table_list_get_all (self->tables)->len; i++)
    kex_table_note_disconnected (kex_table_list_get_all (self->tables)->pdata[i]);
  refresh (self, FALSE);
}

gboolean
kex_party_is_attached (KexParty *self)
{
  return self->state != DETACHED;
}

const char *
kex_party_get_disk_trouble (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->state == STALLED_BY_DISK
             ? _ ("The host cannot save to its disk. Play goes on as soon as it can.")
             : NULL;
}

gboolean
kex_party_check_connected (KexParty *self, GError **error)
{
  const char *trouble = self != NULL ? kex_party_get_disk_trouble (self) : NULL;

  if (self != NULL && self->connected)
    return TRUE;

  g_set_error_literal (error, KEX_PARTY_ERROR, KEX_PARTY_ERROR_OFFLINE,
                       trouble != NULL ? trouble
                                       : _ ("There is no connection to the party just now"));
  return FALSE;
}

void
kex_party_send (KexParty *self, JsonObject *request)
{
  if (self != NULL && self->channel != NULL)
    kex_channel_send (self->channel, request);
}

void
kex_party_ask (KexParty *self, JsonObject *request)
{
  g_autoptr (GError) error = NULL;

  if (kex_party_check_connected (self, &error))
    kex_party_send (self, request);
  else
    g_signal_emit_by_name (self, "refused", error);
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
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->name;
}

guint
kex_party_get_epoch (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), 0);

  return self->epoch;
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

  return self->unread;
}

GListModel *
kex_party_get_players (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return G_LIST_MODEL (self->listed_players);
}

GListModel *
kex_party_get_standings (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return G_LIST_MODEL (self->standings);
}

GListModel *
kex_party_get_tables (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return G_LIST_MODEL (self->listed_tables);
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

gboolean
kex_party_host_has (KexParty *self, KexFeatures features)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), FALSE);

  return (self->host_features & features) == features;
}

const char *
kex_party_get_code (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->code;
}

const char *
kex_party_get_public_url (KexParty *self)
{
  g_return_val_if_fail (KEX_IS_PARTY (self), NULL);

  return self->public_url;
}
