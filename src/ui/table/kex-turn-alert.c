#include "ui/table/kex-turn-alert.h"

#include "client/kex-values.h"
#include "library/kex-words.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-phrases.h"

#include <glib/gi18n.h>

#define NOTIFICATION_ID "your-turn"

struct _KexTurnAlert
{
  GObject parent_instance;

  KexSession *session;
  GListModel *tables; /* the party's */
  KexTableView *view;
  GHashTable *alerted; /* the turns that were announced and are still to be played */
  char *notified;      /* the one of them that the notification is about */
  gboolean was_over;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (KexTurnAlert, kex_turn_alert, G_TYPE_OBJECT)

static char *
dup_turn_id (KexTable *table)
{
  return g_strdup_printf ("%s/%u", kex_table_get_match_id (table),
                          kex_match_get_length (kex_table_get_match (table)));
}

static gboolean
has_view (KexTurnAlert *self, KexTable *table)
{
  return self->view != NULL && kex_table_view_get_table (self->view) == table;
}

static gboolean
is_in_sight (KexTurnAlert *self, KexTable *table)
{
  return has_view (self, table) && gtk_widget_get_mapped (GTK_WIDGET (self->view));
}

static void
withdraw (KexTurnAlert *self)
{
  if (self->notified != NULL)
    g_application_withdraw_notification (g_application_get_default (), NOTIFICATION_ID);
  g_clear_pointer (&self->notified, g_free);
}

static void
notify (KexTurnAlert *self, KexTable *table)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GNotification) notification = g_notification_new (_ ("Your Turn"));
  /* No player's text: some notification servers read the body as markup. */
  g_autofree char *body = kex_words_dup_title (kex_table_get_setup (table));

  if (!g_settings_get_boolean (kex_settings_get_default (), "notifications")
      || g_application_get_dbus_connection (application) == NULL)
    return;

  g_notification_set_body (notification, body);
  g_notification_set_default_action (notification, "app.show-turn");
  g_application_send_notification (application, NOTIFICATION_ID, notification);
  g_free (self->notified);
  self->notified = dup_turn_id (table);
}

static void
announce_turn (KexTurnAlert *self, KexTable *table)
{
  const gboolean local = kex_session_is_local (self->session);
  const gboolean seen =
      is_in_sight (self, table)
      && gtk_window_is_active (GTK_WINDOW (gtk_widget_get_root (GTK_WIDGET (self->view))));

  /* Against one bot the turn is back at once, and a chime would only nag. */
  if (!seen || !local || kex_table_count_seats (table, KEX_HOLDER_BOT) > 1)
    kex_sound_player_play (kex_sound_player_get_default (), KEX_SOUND_YOUR_TURN);
  if (!seen)
    notify (self, table);
}

static void
announce_turns (KexTurnAlert *self)
{
  g_autoptr (GHashTable) before = self->alerted;

  self->alerted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  for (guint i = 0; i < g_list_model_get_n_items (self->tables); i++)
    {
      g_autoptr (KexTable) table = g_list_model_get_item (self->tables, i);
      g_autofree char *turn = dup_turn_id (table);
      const gboolean known = kex_table_get_joined (table) && g_hash_table_contains (before, turn);
      const gboolean due = has_view (self, table) ? kex_table_view_is_own_turn (self->view)
                                                  : kex_table_can_move (table);

      if (due && !known)
        announce_turn (self, table);
      if (due || known)
        g_hash_table_add (self->alerted, g_steal_pointer (&turn));
    }
  if (self->notified != NULL && !g_hash_table_contains (self->alerted, self->notified))
    withdraw (self);
}

static gboolean
is_own_win (KexTurnAlert *self, KexResult result)
{
  guint64 own_seats = kex_table_view_get_own_seats (self->view);

  if (result.outcome == KEX_OUTCOME_WIN)
    return (own_seats & KEX_SEAT_BIT (result.winner)) != 0;
  return result.outcome == KEX_OUTCOME_SOLVED && own_seats != 0;
}

static gboolean
update (gpointer alert)
{
  KexTurnAlert *self = alert;
  const KexMatch *shown = self->view != NULL ? kex_table_view_get_shown (self->view) : NULL;

  self->update_source = 0;
  announce_turns (self);
  if (shown != NULL && !self->was_over && is_own_win (self, kex_match_get_result (shown)))
    kex_sound_player_play (kex_sound_player_get_default (), KEX_SOUND_WIN);
  self->was_over = shown != NULL && kex_match_is_over (shown);
  g_signal_emit_by_name (self, "changed");
  return G_SOURCE_REMOVE;
}

/* Later, since a table changes before the page has come to show it. */
static void
queue_update (KexTurnAlert *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_full (G_PRIORITY_DEFAULT, update, self, NULL);
}

static void
on_tables_changed (KexTurnAlert *self, guint position, guint removed, guint added)
{
  for (guint i = position; i < position + added; i++)
    {
      g_autoptr (KexTable) table = g_list_model_get_item (self->tables, i);

      g_signal_handlers_disconnect_by_data (table, self);
      g_signal_connect_object (table, "changed", G_CALLBACK (queue_update), self,
                               G_CONNECT_SWAPPED);
    }
  queue_update (self);
}

static void
kex_turn_alert_finalize (GObject *object)
{
  KexTurnAlert *self = KEX_TURN_ALERT (object);

  withdraw (self);
  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->view);
  g_clear_object (&self->session);
  g_hash_table_unref (self->alerted);

  G_OBJECT_CLASS (kex_turn_alert_parent_class)->finalize (object);
}

static void
kex_turn_alert_class_init (KexTurnAlertClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_turn_alert_finalize;
  kex_signal_new ("changed", KEX_TYPE_TURN_ALERT, 0);
}

static void
kex_turn_alert_init (KexTurnAlert *self)
{
  self->alerted = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}

KexTurnAlert *
kex_turn_alert_new (KexSession *session)
{
  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  KexTurnAlert *self = g_object_new (KEX_TYPE_TURN_ALERT, NULL);

  self->session = g_object_ref (session);
  self->tables = kex_party_get_tables (kex_session_get_party (session));
  g_signal_connect_object (self->tables, "items-changed", G_CALLBACK (on_tables_changed), self,
                           G_CONNECT_SWAPPED);
  on_tables_changed (self, 0, 0, g_list_model_get_n_items (self->tables));
  return self;
}

void
kex_turn_alert_set_view (KexTurnAlert *self, KexTableView *view)
{
  g_return_if_fail (KEX_IS_TURN_ALERT (self));

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  g_set_object (&self->view, view);
  queue_update (self);
  if (view == NULL)
    return;

  self->was_over = kex_match_is_over (kex_table_view_get_shown (view));
  /* Whoever has just started a local game knows that it is their turn. */
  if (kex_session_is_local (self->session) && kex_table_view_is_own_turn (view))
    g_hash_table_add (self->alerted, dup_turn_id (kex_table_view_get_table (view)));
  g_signal_connect_object (view, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "map", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (view, "unmap", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
}

KexTable *
kex_turn_alert_get_waiting (KexTurnAlert *self)
{
  KexTable *first = NULL;
  gint64 soonest = G_MAXINT64;

  g_return_val_if_fail (KEX_IS_TURN_ALERT (self), NULL);

  for (guint i = 0; i < g_list_model_get_n_items (self->tables); i++)
    {
      g_autoptr (KexTable) table = g_list_model_get_item (self->tables, i);
      const gint64 deadline = kex_table_get_deadline (table);

      if (is_in_sight (self, table)
          || !(kex_table_can_move (table) || kex_table_can_answer (table)))
        continue;
      /* Nobody is kept waiting by a local game without a timer. */
      if (deadline == 0 && (first != NULL || kex_session_is_local (self->session)))
        continue;
      if (deadline != 0 && deadline >= soonest)
        continue;
      first = table;
      soonest = deadline != 0 ? deadline : soonest;
    }
  return first;
}
