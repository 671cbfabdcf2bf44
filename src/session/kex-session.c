#include "session/kex-session.h"

#include "client/kex-party-connection.h"
#include "client/kex-values.h"
#include "core/kex-text.h"
#include "library/kex-autosave.h"
#include "library/kex-profile.h"
#include "net/kex-invite-message.h"
#include "session/kex-farewell.h"
#include "session/kex-first-table.h"
#include "session/kex-joiner.h"
#include "session/kex-links.h"
#include "session/kex-match-saver.h"
#include "session/kex-node.h"
#include "session/kex-standings-saver.h"

#include <glib/gi18n.h>

struct _KexSession
{
  GObject parent_instance;

  KexProfile *profile;
  KexParty *party;
  KexNode *node;
  KexMatchSaver *saver;               /* NULL after the end */
  KexStandingsSaver *standings_saver; /* likewise */

  KexSessionState state;
  GError *error;
  char *active_host; /* the key of the host when last active; NULL before the first time */
  gboolean host_is_new;
  guint pending_change;

  /* For the way in */
  char *destination;
  KexJoiner *joiner;
  KexPlan *plan;
  KexMatch *plan_match;
  KexSavedMatch *saved;
};

static guint changed_signal;

G_DEFINE_QUARK (kex_session_error, kex_session_error)
G_DEFINE_FINAL_TYPE (KexSession, kex_session, G_TYPE_OBJECT)

static void
shut_down (KexSession *self)
{
  self->state = KEX_SESSION_ENDED;
  if (self->joiner != NULL)
    g_object_run_dispose (G_OBJECT (self->joiner));
  g_clear_object (&self->saver);
  g_clear_object (&self->standings_saver);
  g_object_run_dispose (G_OBJECT (self->node));
}

static void
kex_session_dispose (GObject *object)
{
  KexSession *self = KEX_SESSION (object);

  shut_down (self);
  g_clear_handle_id (&self->pending_change, g_source_remove);

  G_OBJECT_CLASS (kex_session_parent_class)->dispose (object);
}

static void
kex_session_finalize (GObject *object)
{
  KexSession *self = KEX_SESSION (object);

  g_clear_error (&self->error);
  g_free (self->active_host);
  g_free (self->destination);
  g_free (self->plan);
  g_clear_pointer (&self->plan_match, kex_match_free);
  g_clear_object (&self->saved);
  g_clear_object (&self->joiner);
  g_object_unref (self->node);
  g_object_unref (self->party);
  g_object_unref (self->profile);

  G_OBJECT_CLASS (kex_session_parent_class)->finalize (object);
}

static void
kex_session_class_init (KexSessionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_session_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_session_finalize;

  changed_signal = kex_signal_new ("changed", KEX_TYPE_SESSION, 0);
  kex_signal_new ("host-changed", KEX_TYPE_SESSION, 0);
  kex_signal_new ("warning", KEX_TYPE_SESSION, 1, G_TYPE_ERROR);
}

static void
kex_session_init (KexSession *self)
{
}

static KexHost *
get_host (KexSession *self)
{
  return kex_node_get_host (self->node);
}

static KexKeeper *
get_keeper (KexSession *self)
{
  return kex_node_get_keeper (self->node);
}

static gboolean
emit_changed (gpointer user_data)
{
  g_autoptr (KexSession) self = g_object_ref (user_data);

  self->pending_change = 0;
  if (self->host_is_new && self->state == KEX_SESSION_ACTIVE)
    {
      self->host_is_new = FALSE;
      g_signal_emit_by_name (self, "host-changed");
    }
  g_signal_emit (self, changed_signal, 0);
  return G_SOURCE_REMOVE;
}

/* From the main loop, since a handler may well leave the session or let go of it. */
static void
queue_changed (KexSession *self)
{
  if (self->pending_change == 0)
    self->pending_change = g_idle_add_full (G_PRIORITY_HIGH, emit_changed, self, NULL);
}

/* `error` may be NULL. */
static void
set_state (KexSession *self, KexSessionState state, const GError *error)
{
  GError *copy;

  if (self->state == KEX_SESSION_ENDED)
    return;

  copy = error != NULL ? g_error_copy (error) : NULL;
  g_clear_error (&self->error);
  self->error = copy;
  self->state = state;
  queue_changed (self);

  /* There is no going back to a party that sent this computer away. */
  if (g_error_matches (copy, KEX_SESSION_ERROR, KEX_SESSION_ERROR_REMOVED))
    kex_match_saver_drop_unfinished (self->saver);
  if (state == KEX_SESSION_ENDED)
    shut_down (self);
}

static void
fail (KexSession *self, KexSessionError code, const GError *cause)
{
  g_autoptr (GError) error = g_error_new_literal (KEX_SESSION_ERROR, code, cause->message);

  set_state (self, KEX_SESSION_ENDED, error);
}

static void
wait_for_host (KexSession *self, const GError *error)
{
  set_state (self, self->active_host != NULL ? KEX_SESSION_RECONNECTING : KEX_SESSION_CONNECTING,
             error);
}

static void
go_to_first_table (KexSession *self)
{
  if (self->plan != NULL)
    kex_party_open_table_from (self->party, self->plan, self->plan_match);
  else if (self->saved != NULL)
    kex_party_return_to_match (self->party, kex_keeper_get_party_id (get_keeper (self)),
                               self->saved);
  /* Strangers on a server choose their table themselves. */
  else if (self->joiner != NULL
           && kex_keeper_get_kind (get_keeper (self)) == KEX_PARTY_KIND_PLAYERS)
    kex_party_join_only_table (self->party);
}

static void
become_active (KexSession *self)
{
  g_autoptr (KexSession) held = g_object_ref (self);
  g_autofree char *former_host = self->active_host;

  self->active_host = g_strdup (kex_node_get_host_key (self->node));
  self->host_is_new |= former_host != NULL && !g_str_equal (former_host, self->active_host);
  set_state (self, KEX_SESSION_ACTIVE, NULL);
  if (former_host == NULL)
    go_to_first_table (self);
}

static void
on_node_state (KexSession *self, KexSessionState state, const GError *error)
{
  if (state == KEX_SESSION_ACTIVE)
    become_active (self);
  else if (state == KEX_SESSION_RECONNECTING)
    wait_for_host (self, error != NULL ? error : self->error);
  else
    set_state (self, state, error);
}

static void
on_not_found (KexSession *self)
{
  set_state (self, KEX_SESSION_RECONNECTING, NULL);
}

static void
on_warning (KexSession *self, const GError *error)
{
  g_signal_emit_by_name (self, "warning", error);
}

static void
on_player_name (KexSession *self)
{
  kex_party_set_own_name (self->party, kex_profile_get_player_name (self->profile));
}

KexSession *
kex_session_new (KexProfile *profile, KexNearbyList *nearby)
{
  const GConnectFlags swapped = G_CONNECT_SWAPPED;
  KexSession *self;

  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  self = g_object_new (KEX_TYPE_SESSION, NULL);
  self->profile = g_object_ref (profile);
  self->party =
      kex_party_new (kex_profile_get_key (profile), kex_profile_get_player_name (profile));
  self->node = kex_node_new (profile, nearby, self->party);
  self->standings_saver =
      kex_standings_saver_new (kex_library_get_past_standings (kex_profile_get_library (profile)),
                               self->party, get_keeper (self));
  self->saver =
      kex_match_saver_new (kex_profile_get_library (profile), self->party, get_keeper (self));

  g_signal_connect_object (profile, "notify::player-name", G_CALLBACK (on_player_name), self,
                           swapped);
  g_signal_connect_object (self->party, "player-added", G_CALLBACK (kex_profile_track_mute),
                           profile, swapped);
  g_signal_connect_object (self->node, "state", G_CALLBACK (on_node_state), self, swapped);
  g_signal_connect_object (self->node, "not-found", G_CALLBACK (on_not_found), self, swapped);
  g_signal_connect_object (self->node, "changed", G_CALLBACK (queue_changed), self, swapped);
  g_signal_connect_object (self->party, "notify::code", G_CALLBACK (queue_changed), self, swapped);
  g_signal_connect_object (self->node, "warning", G_CALLBACK (on_warning), self, swapped);
  return self;
}

void
kex_session_play_from (KexSession *self, const KexPlan *plan, const KexMatch *match)
{
  g_return_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEW);

  self->plan = g_memdup2 (plan, sizeof *plan);
  self->plan_match = match != NULL ? kex_match_copy (match) : NULL;
  wait_for_host (self, NULL);
  kex_node_host_new_party (self->node);
}

void
kex_session_play (KexSession *self, const KexPlan *plan)
{
  kex_session_play_from (self, plan, NULL);
}

void
kex_session_play_record (KexSession *self, const KexRecord *record, gboolean against_bots)
{
  g_autofree KexPlan *plan = g_new (KexPlan, 1);

  g_return_if_fail (KEX_IS_SESSION (self) && record != NULL);

  kex_plan_init_from_record (plan, record, kex_profile_get_player_identity (self->profile),
                             against_bots);
  kex_session_play_from (self, plan, kex_record_get_match (record));
}

gboolean
kex_session_host (KexSession *self, const KexPlan *plan, const char *party_name,
                  const char *password, GError **error)
{
  g_return_val_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEW, FALSE);

  /* Only a party that can be reached is begun, and only one with its name is announced. */
  kex_host_set_announced (get_host (self), FALSE);
  if (!kex_node_listen (self->node, error))
    return FALSE;

  kex_session_play (self, plan);
  return kex_session_open_to_network (self, party_name, password, error);
}

gboolean
kex_session_open_to_network (KexSession *self, const char *party_name, const char *password,
                             GError **error)
{
  g_autofree char *name = NULL;

  g_return_val_if_fail (kex_session_is_hosting (self) && kex_session_is_local (self), FALSE);

  kex_host_set_announced (get_host (self), FALSE);
  if (!kex_node_listen (self->node, error))
    return FALSE;

  name = kex_text_dup_clean (party_name != NULL ? party_name : "", KEX_MAX_PARTY_NAME_CHARS);
  if (*name == '\0')
    {
      g_free (name);
      /* Translators: what a party is called unless its host names it. %s is the host's name. */
      name = g_strdup_printf (_ ("%s’s Game"), kex_profile_get_player_name (self->profile));
    }
  kex_node_open (self->node, name);
  kex_host_set_password (get_host (self), password);
  kex_host_set_announced (get_host (self), TRUE);
  return TRUE;
}

void
kex_session_set_password (KexSession *self, const char *password)
{
  g_return_if_fail (kex_session_is_hosting (self) && !kex_session_is_local (self));

  kex_host_set_password (get_host (self), password);
}

void
kex_session_set_internet (KexSession *self, gboolean on)
{
  g_return_if_fail (kex_session_is_hosting (self) && !kex_session_is_local (self));

  if (on)
    kex_host_invite_over_internet (get_host (self));
  else
    kex_host_set_maps_port (get_host (self), FALSE);
}

KexInternetState
kex_session_get_internet (KexSession *self)
{
  KexPortMapper *mapper;

  g_return_val_if_fail (KEX_IS_SESSION (self), (KexInternetState){ FALSE });

  mapper = kex_host_get_port_mapper (get_host (self));
  return (KexInternetState){
    .on = mapper != NULL,
    .asking = mapper != NULL && kex_port_mapper_is_asking (mapper),
    .status = mapper != NULL ? kex_port_mapper_get_status (mapper) : NULL,
    .message = kex_host_dup_invitation (get_host (self)),
    .password = kex_host_get_generated_password (get_host (self)),
  };
}

static void
on_reached (KexSession *self, KexChannel *channel)
{
  kex_node_join (self->node, channel, kex_joiner_get_addresses (self->joiner));
}

static void
on_not_reached (KexSession *self, const GError *error)
{
  const gboolean asks = error->code == KEX_SESSION_ERROR_KEY_CHANGED;

  set_state (self, asks ? KEX_SESSION_NEEDS_TRUST : KEX_SESSION_ENDED, error);
}

static void
on_first_welcome (KexSession *self)
{
  g_signal_handlers_disconnect_by_func (self->node, on_first_welcome, self);
  kex_joiner_remember (self->joiner, kex_party_get_name (self->party));
}

static void
dial (KexSession *self)
{
  wait_for_host (self, NULL);
  kex_joiner_dial (self->joiner);
}

/* Takes `joiner`. */
static void
join (KexSession *self, KexJoiner *joiner)
{
  self->joiner = joiner;
  kex_keeper_set_kind (get_keeper (self), KEX_PARTY_KIND_PLAYERS);
  g_signal_connect_swapped (joiner, "reached", G_CALLBACK (on_reached), self);
  g_signal_connect_swapped (joiner, "failed", G_CALLBACK (on_not_reached), self);
  g_signal_connect_swapped (self->node, "welcomed", G_CALLBACK (on_first_welcome), self);
  dial (self);
}

void
kex_session_join_nearby (KexSession *self, KexNearbyParty *party)
{
  g_return_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEW);
  g_return_if_fail (KEX_IS_NEARBY_PARTY (party));

  self->destination = g_strdup (kex_nearby_party_get_announcement (party)->name);
  join (self, kex_joiner_new (self->profile, kex_nearby_party_get_addresses (party),
                              kex_nearby_party_get_announcement (party)->key, FALSE));
}

void
kex_session_join_address (KexSession *self, const char *address)
{
  g_autoptr (KexAddress) parsed = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *password = NULL;
  g_auto (GStrv) addresses = NULL;

  g_return_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEW);

  parsed = kex_address_parse (address, &error);
  if (parsed == NULL)
    {
      fail (self, KEX_SESSION_ERROR_JOIN, error);
      return;
    }
  addresses = kex_invite_message_dup_addresses (address, parsed);
  password = kex_invite_message_dup_password (address);
  self->destination = g_strdup (addresses[0]);
  kex_node_set_password (self->node, password);
  join (self, kex_joiner_new (self->profile, (const char *const *) addresses, parsed->key, TRUE));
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
  g_return_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEEDS_PASSWORD);

  if (kex_keeper_get_party_id (get_keeper (self)) == NULL)
    dial (self);
  else
    wait_for_host (self, NULL);
  kex_node_set_password (self->node, password);
}

void
kex_session_trust (KexSession *self)
{
  g_return_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEEDS_TRUST);

  dial (self);
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexSession) self = user_data;
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) state = kex_autosave_load_state_finish (result, &error);

  if (state == NULL)
    fail (self, KEX_SESSION_ERROR_SAVE, error);
  else if (self->state != KEX_SESSION_ENDED)
    kex_node_restore (self->node, state);
  queue_changed (self);
}

void
kex_session_continue (KexSession *self, KexSavedMatch *saved)
{
  g_return_if_fail (KEX_IS_SESSION (self) && self->state == KEX_SESSION_NEW);
  g_return_if_fail (KEX_IS_SAVED_MATCH (saved));

  self->saved = g_object_ref (saved);
  self->destination = g_strdup (kex_saved_match_get_party_name (saved));
  wait_for_host (self, NULL);
  kex_autosave_load_state_async (kex_profile_get_library (self->profile), saved, NULL, on_loaded,
                                 g_object_ref (self));
}

gboolean
kex_session_can_continue_here (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), FALSE);

  return self->state != KEX_SESSION_ACTIVE && kex_node_get_suggested_host (self->node) != NULL;
}

KexPlayer *
kex_session_get_suggested_host (KexSession *self)
{
  GListModel *players;

  if (!kex_session_can_continue_here (self))
    return NULL;

  /* An identity begins with its computer's key. The party keeps its players alive. */
  players = kex_party_get_players (self->party);
  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      if (g_str_has_prefix (kex_player_get_identity (player),
                            kex_node_get_suggested_host (self->node)))
        return player;
    }
  return NULL;
}

void
kex_session_continue_here (KexSession *self)
{
  g_return_if_fail (KEX_IS_SESSION (self));

  kex_node_continue_here (self->node);
}

void
kex_session_leave_async (KexSession *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = NULL;

  g_return_if_fail (KEX_IS_SESSION (self));

  task = g_task_new (self, NULL, callback, user_data);
  kex_farewell_await (task, kex_node_say_goodbye (self->node));
  set_state (self, KEX_SESSION_ENDED, NULL);
}

void
kex_session_leave_finish (KexSession *self, GAsyncResult *result)
{
  g_return_if_fail (g_task_is_valid (result, self));

  g_task_propagate_boolean (G_TASK (result), NULL);
}

static const char *
get_typed_address (KexSession *self)
{
  return self->joiner != NULL
             ? kex_joiner_get_typed (self->joiner, kex_node_get_host_key (self->node))
             : NULL;
}

GStrv
kex_session_dup_addresses (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return kex_links_dup_addresses (self->node, get_typed_address (self));
}

GStrv
kex_session_dup_invite_links (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return kex_links_dup_invitations (self->node, get_typed_address (self));
}

char *
kex_session_dup_invite_link (KexSession *self)
{
  g_auto (GStrv) links = kex_session_dup_invite_links (self);

  return links != NULL ? g_strdup (links[0]) : NULL;
}

GStrv
kex_session_dup_browser_links (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return kex_links_dup_for_browsers (self->node, get_typed_address (self), self->party);
}

void
kex_session_set_outside_browsers (KexSession *self, gboolean allowed)
{
  g_return_if_fail (KEX_IS_SESSION (self));

  kex_host_set_outside_browsers (get_host (self), allowed);
  queue_changed (self);
}

gboolean
kex_session_get_outside_browsers (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), FALSE);

  return kex_session_is_hosting (self) && kex_host_get_outside_browsers (get_host (self));
}

const char *
kex_session_get_listing_problem (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return kex_discovery_state_explain (kex_host_get_listing (get_host (self)));
}

KexRecord *
kex_session_dup_record (KexSession *self, KexTable *table)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return kex_record_new_for_table (
      table, kex_session_is_local (self) ? NULL : kex_party_get_name (self->party));
}

gboolean
kex_session_is_local (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), FALSE);

  return kex_keeper_get_kind (get_keeper (self)) == KEX_PARTY_KIND_LOCAL;
}

gboolean
kex_session_is_hosting (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), FALSE);

  return kex_host_get_server (get_host (self)) != NULL;
}

gboolean
kex_session_allows_hints (KexSession *self, KexTable *table)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), FALSE);

  return kex_session_is_local (self) || kex_table_get_options (table)->hints
         || kex_table_get_phase (table) == KEX_PHASE_OVER;
}

KexParty *
kex_session_get_party (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return self->party;
}

KexProfile *
kex_session_get_profile (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return self->profile;
}

KexSessionState
kex_session_get_state (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), KEX_SESSION_ENDED);

  return self->state;
}

const GError *
kex_session_get_error (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return self->error;
}

const char *
kex_session_get_destination (KexSession *self)
{
  g_return_val_if_fail (KEX_IS_SESSION (self), NULL);

  return self->destination;
}
