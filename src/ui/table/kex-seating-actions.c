#include "ui/table/kex-seating-actions.h"

#include "client/kex-seating.h"
#include "ui/setup/kex-table-editor.h"

#include <glib/gi18n.h>

#define MOST_NAMES 2

struct _KexSeatingActions
{
  GSimpleActionGroup parent_instance;

  KexSession *session;
  GtkWidget *page;
  KexTableView *view;
  KexTable *challenge; /* the table that is kept for a person here */
};

G_DEFINE_FINAL_TYPE (KexSeatingActions, kex_seating_actions, G_TYPE_SIMPLE_ACTION_GROUP)

static guint changed_signal;

static KexParty *
get_party (KexSeatingActions *self)
{
  return kex_session_get_party (self->session);
}

static KexTable *
get_table (KexSeatingActions *self)
{
  return self->view != NULL ? kex_table_view_get_table (self->view) : NULL;
}

static void
enable (KexSeatingActions *self, const char *name, gboolean enabled)
{
  g_simple_action_set_enabled (
      G_SIMPLE_ACTION (g_action_map_lookup_action (G_ACTION_MAP (self), name)), enabled);
}

/* Nothing may tell that the match is over before its board does. */
static gboolean
is_showing_last_move (KexSeatingActions *self)
{
  return kex_table_get_phase (get_table (self)) == KEX_PHASE_OVER
         && !kex_match_is_over (kex_table_view_get_shown (self->view));
}

static void
update (KexSeatingActions *self)
{
  KexTable *table = get_table (self);
  const gboolean shown = table != NULL && !is_showing_last_move (self);
  const gboolean can_pause = table != NULL && kex_table_can_pause (table);

  enable (self, "change-table",
          shown && kex_table_can_configure (table) && !kex_session_is_local (self->session));
  enable (self, "pause", can_pause && !kex_table_get_lineup (table)->paused);
  enable (self, "resume", can_pause && kex_table_get_lineup (table)->paused);
  enable (self, "play-next", table != NULL && kex_table_can_play_next (table));
  enable (self, "stay-out", table != NULL && kex_table_get_plays_next (table));
  enable (self, "force-rematch", shown && kex_table_can_force_rematch (table));
  enable (self, "accept-challenge", self->challenge != NULL);
  enable (self, "decline-challenge", self->challenge != NULL);
}

static void
find_challenge (KexSeatingActions *self)
{
  if (!g_set_object (&self->challenge, kex_party_find_challenge (get_party (self))))
    return;

  update (self);
  g_signal_emit (self, changed_signal, 0);
}

static void
watch_table (KexSeatingActions *self, KexTable *table)
{
  g_signal_connect_object (table, "changed", G_CALLBACK (find_challenge), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "closed", G_CALLBACK (find_challenge), self, G_CONNECT_SWAPPED);
}

static void
change_table (KexSeatingActions *self)
{
  kex_table_editor_present (self->page, get_party (self), get_table (self));
}

static void
pause_match (KexSeatingActions *self)
{
  kex_table_set_paused (get_table (self), TRUE);
}

static void
resume_match (KexSeatingActions *self)
{
  kex_table_set_paused (get_table (self), FALSE);
}

static void
play_next (KexSeatingActions *self)
{
  kex_table_set_plays_next (get_table (self), TRUE);
}

static void
stay_out (KexSeatingActions *self)
{
  kex_table_set_plays_next (get_table (self), FALSE);
}

static void
force_rematch (KexSeatingActions *self)
{
  kex_table_force_rematch (get_table (self));
}

static void
accept_challenge (KexSeatingActions *self)
{
  kex_table_sit (self->challenge, KEX_NO_SEAT, kex_table_get_challenged (self->challenge));
}

static void
decline_challenge (KexSeatingActions *self)
{
  kex_table_decline_challenge (self->challenge);
}

static void
kex_seating_actions_finalize (GObject *object)
{
  KexSeatingActions *self = KEX_SEATING_ACTIONS (object);

  g_clear_object (&self->session);
  g_clear_object (&self->view);
  g_clear_object (&self->challenge);

  G_OBJECT_CLASS (kex_seating_actions_parent_class)->finalize (object);
}

static void
kex_seating_actions_class_init (KexSeatingActionsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_seating_actions_finalize;

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);
}

static void
add_action (KexSeatingActions *self, const char *name, void (*activate) (KexSeatingActions *self))
{
  g_autoptr (GSimpleAction) action = g_simple_action_new (name, NULL);

  g_signal_connect_swapped (action, "activate", G_CALLBACK (activate), self);
  g_action_map_add_action (G_ACTION_MAP (self), G_ACTION (action));
}

static void
kex_seating_actions_init (KexSeatingActions *self)
{
  add_action (self, "change-table", change_table);
  add_action (self, "pause", pause_match);
  add_action (self, "resume", resume_match);
  add_action (self, "play-next", play_next);
  add_action (self, "stay-out", stay_out);
  add_action (self, "force-rematch", force_rematch);
  add_action (self, "accept-challenge", accept_challenge);
  add_action (self, "decline-challenge", decline_challenge);
}

KexSeatingActions *
kex_seating_actions_new (KexSession *session, GtkWidget *page)
{
  g_return_val_if_fail (KEX_IS_SESSION (session) && GTK_IS_WIDGET (page), NULL);

  KexSeatingActions *self = g_object_new (KEX_TYPE_SEATING_ACTIONS, NULL);
  GListModel *tables = kex_party_get_tables (kex_session_get_party (session));

  self->session = g_object_ref (session);
  self->page = page;
  for (guint i = 0; i < g_list_model_get_n_items (tables); i++)
    {
      g_autoptr (KexTable) table = g_list_model_get_item (tables, i);

      watch_table (self, table);
    }
  g_signal_connect_object (get_party (self), "table-added", G_CALLBACK (watch_table), self,
                           G_CONNECT_SWAPPED);
  find_challenge (self);
  return self;
}

void
kex_seating_actions_set_view (KexSeatingActions *self, KexTableView *view)
{
  g_return_if_fail (KEX_IS_SEATING_ACTIONS (self));

  g_set_object (&self->view, view);
  update (self);
}

char *
kex_party_dup_names (KexParty *party, const KexIdList *ids, guint most)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && ids != NULL, NULL);

  const guint named = ids->length > most + 1 ? most : ids->length;
  const guint rest = ids->length - named;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < named; i++)
    {
      KexPlayer *player = kex_party_find_player (party, ids->ids[i]);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                              player != NULL ? kex_player_get_display_name (player) : _ ("Player"));
    }
  if (rest == 0)
    return g_strdup (names->str);
  /* Translators: some names, and how many are left out. */
  return g_strdup_printf (ngettext ("%s and %u more", "%s and %u more", rest), names->str, rest);
}

static char *
dup_rematch_notice (KexSeatingActions *self, KexNotice *notice)
{
  KexTable *table = get_table (self);
  const KexLineup *lineup = kex_table_get_lineup (table);
  const KexIdList asker = { 1, { lineup->rematch_by } };
  const gboolean ready = kex_table_get_ready (table);
  g_autofree char *names =
      kex_party_dup_names (get_party (self), ready ? &lineup->unready : &asker, MOST_NAMES);

  if (!ready)
    {
      *notice = (KexNotice){ .buttons = { { _ ("I’m Ready"), "table.rematch" } } };
      return g_strdup_printf (_ ("%s wants a rematch"), names);
    }
  if (kex_table_can_force_rematch (table))
    *notice = (KexNotice){ .buttons = { { _ ("Start Now"), "seating.force-rematch" } } };
  return g_strdup_printf (_ ("The rematch waits for %s"), names);
}

char *
kex_seating_actions_dup_notice (KexSeatingActions *self, KexNotice *notice)
{
  g_return_val_if_fail (KEX_IS_SEATING_ACTIONS (self) && notice != NULL, NULL);

  KexTable *table = get_table (self);

  if (self->challenge != NULL)
    {
      *notice = (KexNotice){ .buttons = { { _ ("_Decline"), "seating.decline-challenge" },
                                          { _ ("_Accept"), "seating.accept-challenge" } } };
      /* Translators: a player's name, and a game. */
      return g_strdup_printf (_ ("%s challenges you to %s"),
                              kex_player_get_display_name (kex_table_get_opener (self->challenge)),
                              _ (kex_table_get_setup (self->challenge)->game->title));
    }
  if (table == NULL || is_showing_last_move (self))
    return NULL;
  if (kex_table_get_lineup (table)->rematch_by != 0 && !kex_table_can_play_next (table))
    return dup_rematch_notice (self, notice);
  if (!kex_table_get_lineup (table)->paused || kex_table_can_answer (table))
    return NULL;

  if (kex_table_can_pause (table))
    *notice = (KexNotice){ .buttons = { { _ ("Resume"), "seating.resume" } } };
  return g_strdup (_ ("The match is paused"));
}

char *
kex_seating_actions_dup_invitation (KexSeatingActions *self, KexNotice *notice)
{
  g_return_val_if_fail (KEX_IS_SEATING_ACTIONS (self) && notice != NULL, NULL);

  KexTable *table = get_table (self);

  if (table == NULL || kex_session_is_local (self->session))
    return NULL;
  if (kex_table_get_plays_next (table))
    {
      *notice = (KexNotice){ .buttons = { { _ ("Just Watch"), "seating.stay-out" } } };
      return g_strdup (_ ("You get the next seat there is"));
    }
  if (!kex_table_can_play_next (table))
    return NULL;

  *notice = (KexNotice){ .buttons = { { _ ("Play Next"), "seating.play-next" } } };
  return g_strdup (_ ("You are watching"));
}
