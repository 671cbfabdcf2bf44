#include "ui/table/kex-turn-alert.h"

#include "library/kex-words.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-phrases.h"

#include <glib/gi18n.h>

#define NOTIFICATION_ID "your-turn"

struct _KexTurnAlert
{
  GObject parent_instance;

  KexTableView *view;
  int alerted_length; /* of the match, at the turn last announced; else -1 */
  gboolean was_over;
  gboolean notified;
};

G_DEFINE_FINAL_TYPE (KexTurnAlert, kex_turn_alert, G_TYPE_OBJECT)

static void
withdraw (KexTurnAlert *self)
{
  if (self->notified)
    g_application_withdraw_notification (g_application_get_default (), NOTIFICATION_ID);
  self->notified = FALSE;
}

static void
notify (KexTurnAlert *self)
{
  GApplication *application = g_application_get_default ();
  g_autoptr (GNotification) notification = g_notification_new (_ ("Your Turn"));
  /* No player's text: some notification servers read the body as markup. */
  g_autofree char *body =
      kex_words_dup_title (kex_table_get_setup (kex_table_view_get_table (self->view)));

  if (!g_settings_get_boolean (kex_settings_get_default (), "notifications")
      || g_application_get_dbus_connection (application) == NULL)
    return;

  g_notification_set_body (notification, body);
  g_application_send_notification (application, NOTIFICATION_ID, notification);
  self->notified = TRUE;
}

static void
announce_turn (KexTurnAlert *self)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (self->view));
  KexTable *table = kex_table_view_get_table (self->view);
  gboolean unfocused = window != NULL && !gtk_window_is_active (GTK_WINDOW (window));
  /* Against one bot the turn is back at once, and a chime would only nag. */
  gboolean waited = !kex_session_is_local (kex_table_view_get_session (self->view))
                    || kex_table_count_seats (table, KEX_HOLDER_BOT) > 1;

  if (waited || unfocused)
    kex_sound_player_play (kex_sound_player_get_default (), KEX_SOUND_YOUR_TURN);
  if (unfocused)
    notify (self);
}

static gboolean
is_own_win (KexTurnAlert *self, KexResult result)
{
  guint64 own_seats = kex_table_view_get_own_seats (self->view);

  if (result.outcome == KEX_OUTCOME_WIN)
    return (own_seats & KEX_SEAT_BIT (result.winner)) != 0;
  return result.outcome == KEX_OUTCOME_SOLVED && own_seats != 0;
}

static void
update (KexTurnAlert *self)
{
  const KexMatch *shown = kex_table_view_get_shown (self->view);
  int length = kex_match_get_length (kex_table_get_match (kex_table_view_get_table (self->view)));

  if (length != self->alerted_length)
    {
      withdraw (self);
      self->alerted_length = -1;
    }
  if (self->alerted_length < 0 && kex_table_view_is_own_turn (self->view))
    {
      self->alerted_length = length;
      announce_turn (self);
    }

  if (!self->was_over && is_own_win (self, kex_match_get_result (shown)))
    kex_sound_player_play (kex_sound_player_get_default (), KEX_SOUND_WIN);
  self->was_over = kex_match_is_over (shown);
}

static void
kex_turn_alert_dispose (GObject *object)
{
  KexTurnAlert *self = KEX_TURN_ALERT (object);

  withdraw (self);
  g_clear_object (&self->view);

  G_OBJECT_CLASS (kex_turn_alert_parent_class)->dispose (object);
}

static void
kex_turn_alert_class_init (KexTurnAlertClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_turn_alert_dispose;
}

static void
kex_turn_alert_init (KexTurnAlert *self)
{
  self->alerted_length = -1;
}

KexTurnAlert *
kex_turn_alert_new (KexTableView *view)
{
  KexTurnAlert *self = g_object_new (KEX_TYPE_TURN_ALERT, NULL);

  self->view = g_object_ref (view);
  self->was_over = kex_match_is_over (kex_table_view_get_shown (view));
  /* Whoever has just started a local game knows that it is their turn. */
  if (kex_session_is_local (kex_table_view_get_session (view)) && kex_table_view_is_own_turn (view))
    self->alerted_length = kex_match_get_length (kex_table_view_get_shown (view));
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}
