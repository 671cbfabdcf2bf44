#include "ui/party/kex-session-page.h"

#include "client/kex-tournament.h"
#include "ui/party/kex-party-page.h"
#include "ui/results/kex-tournament-dialog.h"
#include "ui/start/kex-connection-page.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSessionPage
{
  AdwBin parent_instance;

  KexSession *session;
  KexTurnAlert *alert;
  gboolean slow;
};

G_DEFINE_FINAL_TYPE (KexSessionPage, kex_session_page, ADW_TYPE_BIN)

static KexPartyPage *
get_party_page (KexSessionPage *self)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  return KEX_IS_PARTY_PAGE (child) ? KEX_PARTY_PAGE (child) : NULL;
}

static void
enable_actions (KexSessionPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  KexParty *party = kex_session_get_party (self->session);
  const gboolean local = kex_session_is_local (self->session);
  const gboolean connected = !local && kex_party_get_connected (party);

  gtk_widget_action_set_enabled (widget, "session.leave", !local);
  gtk_widget_action_set_enabled (widget, "session.open", local);
  gtk_widget_action_set_enabled (widget, "session.new-table", connected);
  gtk_widget_action_set_enabled (
      widget, "session.tournament",
      connected && kex_tournament_can_start (kex_party_get_tournament (party)));
  gtk_widget_action_set_enabled (widget, "session.password",
                                 !local && kex_session_is_hosting (self->session));
  gtk_widget_action_set_enabled (widget, "session.pardon",
                                 connected && kex_party_get_moderator (party));
}

static void
update (KexSessionPage *self)
{
  const KexSessionState state = kex_session_get_state (self->session);
  const gboolean has_party = state == KEX_SESSION_ACTIVE || state == KEX_SESSION_RECONNECTING;
  const gboolean starting = state == KEX_SESSION_NEW || state == KEX_SESSION_CONNECTING;
  GtkWidget *child = adw_bin_get_child (ADW_BIN (self));

  enable_actions (self);
  if (has_party ? KEX_IS_PARTY_PAGE (child)
                : KEX_IS_CONNECTION_PAGE (child) || (starting && !self->slow))
    return;

  child = has_party ? kex_party_page_new (self->session, self->alert)
                    : kex_connection_page_new (self->session);
  adw_bin_set_child (ADW_BIN (self), child);
  if (gtk_widget_get_mapped (child))
    gtk_widget_grab_focus (child);
}

static void
open_to_network_now (gpointer page, const char *password)
{
  KexSessionPage *self = page;
  g_autoptr (GError) error = NULL;

  if (get_party_page (self) == NULL)
    return;
  if (kex_session_open_to_network (self->session, NULL, password, &error))
    kex_party_page_show_lobby (get_party_page (self));
  else
    kex_alert (page, _ ("Could Not Host"), error->message);
}

static GtkWidget *
password_entry_new (void)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_PASSWORD_ENTRY, "placeholder-text",
                                   _ ("Password (Optional)"), "show-peek-icon", TRUE, NULL);

  kex_widget_set_spoken_name (entry, _ ("Password (Optional)"));
  return entry;
}

static void
open_to_network (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_prompt (widget, _ ("Open to the Network?"),
              _ ("Others can then watch this game, chat, and open tables of their own."),
              _ ("_Open"), password_entry_new (), open_to_network_now, widget);
}

static void
change_password_now (gpointer page, const char *password)
{
  KexSessionPage *self = page;

  /* The party may have moved behind the question. */
  if (!kex_session_is_hosting (self->session))
    {
      kex_widget_toast (page, "%s", _ ("Only the host can change the password"));
      return;
    }
  kex_session_set_password (self->session, password);
  kex_widget_toast (
      page, "%s", *password != '\0' ? _ ("Password changed") : _ ("The party has no password now"));
}

static void
change_password (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_prompt (widget, _ ("Change Password"),
              _ ("Those who are here stay. With an empty password, anybody may join."),
              _ ("C_hange"), password_entry_new (), change_password_now, widget);
}

static void
continue_here_now (gpointer session)
{
  if (kex_session_can_continue_here (session))
    kex_session_continue_here (session);
}

static void
continue_here (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_confirm (widget, _ ("Host the Party Here?"),
               _ ("If the others are still playing elsewhere, the party splits in two, and their "
                  "latest moves will be missing here."),
               _ ("Continue _Here"), continue_here_now, KEX_SESSION_PAGE (widget)->session);
}

static void
pardon (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_party_pardon (kex_session_get_party (KEX_SESSION_PAGE (widget)->session));
  kex_widget_toast (widget, "%s", _ ("Everybody may join again"));
}

static void
plan_tournament (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_tournament_dialog_show (kex_session_get_party (KEX_SESSION_PAGE (widget)->session), widget);
}

/* A round does not wait for someone who is reviewing the last one. */
static void
on_table_joined (KexSessionPage *self, KexTable *table)
{
  if (kex_table_get_score (table)->round != 0 && !gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_activate_action (GTK_WIDGET (self), "win.return", NULL);
}

static void
on_moderator_changed (KexSessionPage *self)
{
  KexParty *party = kex_session_get_party (self->session);

  if (kex_party_get_moderator (party) && kex_party_get_connected (party)
      && !kex_session_is_hosting (self->session))
    kex_widget_toast (GTK_WIDGET (self), "%s", _ ("You are a moderator now"));
}

static void
on_error (KexSessionPage *self, const GError *error)
{
  kex_widget_toast (GTK_WIDGET (self), "%s", error->message);
}

static void
on_host_changed (KexSessionPage *self)
{
  KexPlayer *host = kex_party_get_host (kex_session_get_party (self->session));

  if (kex_session_is_hosting (self->session))
    kex_widget_toast (GTK_WIDGET (self), "%s", _ ("Your computer hosts the party now"));
  else if (host != NULL)
    kex_widget_toast (GTK_WIDGET (self), _ ("%s hosts the party now"),
                      kex_player_get_display_name (host));
}

/* The page knows when these make sense, and the window carries them out. */
static void
ask_window (GtkWidget *widget, const char *action, GVariant *parameter)
{
  g_autofree char *name = g_strconcat ("win", strchr (action, '.'), NULL);

  gtk_widget_activate_action (widget, name, NULL);
}

static gboolean
kex_session_page_grab_focus (GtkWidget *widget)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (widget));

  return child != NULL && gtk_widget_grab_focus (child);
}

static void
kex_session_page_finalize (GObject *object)
{
  KexSessionPage *self = KEX_SESSION_PAGE (object);

  g_clear_object (&self->alert);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (kex_session_page_parent_class)->finalize (object);
}

static void
kex_session_page_class_init (KexSessionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_session_page_finalize;
  kex_bin_class_set_first_focus (widget_class, kex_session_page_grab_focus);

  gtk_widget_class_install_action (widget_class, "session.open", NULL, open_to_network);
  gtk_widget_class_install_action (widget_class, "session.continue-here", NULL, continue_here);
  gtk_widget_class_install_action (widget_class, "session.pardon", NULL, pardon);
  gtk_widget_class_install_action (widget_class, "session.password", NULL, change_password);
  gtk_widget_class_install_action (widget_class, "session.tournament", NULL, plan_tournament);
  gtk_widget_class_install_action (widget_class, "session.new-table", NULL, ask_window);
  gtk_widget_class_install_action (widget_class, "session.leave", NULL, ask_window);
}

static void
kex_session_page_init (KexSessionPage *self)
{
}

GtkWidget *
kex_session_page_new (KexSession *session, gboolean slow)
{
  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  KexSessionPage *self = g_object_new (KEX_TYPE_SESSION_PAGE, NULL);
  KexParty *party = kex_session_get_party (session);

  self->session = g_object_ref (session);
  self->alert = kex_turn_alert_new (session);
  self->slow = slow;
  g_signal_connect_object (party, "notify", G_CALLBACK (enable_actions), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_party_get_tournament (party), "changed", G_CALLBACK (enable_actions),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify::moderator", G_CALLBACK (on_moderator_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "table-joined", G_CALLBACK (on_table_joined), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  g_signal_connect_object (party, "refused", G_CALLBACK (on_error), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "warning", G_CALLBACK (on_error), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "host-changed", G_CALLBACK (on_host_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

KexSession *
kex_session_page_get_session (KexSessionPage *self)
{
  g_return_val_if_fail (KEX_IS_SESSION_PAGE (self), NULL);

  return self->session;
}

KexTurnAlert *
kex_session_page_get_alert (KexSessionPage *self)
{
  g_return_val_if_fail (KEX_IS_SESSION_PAGE (self), NULL);

  return self->alert;
}

KexTableView *
kex_session_page_get_view (KexSessionPage *self)
{
  g_return_val_if_fail (KEX_IS_SESSION_PAGE (self), NULL);

  return get_party_page (self) != NULL ? kex_party_page_get_view (get_party_page (self)) : NULL;
}

void
kex_session_page_show_waiting_table (KexSessionPage *self)
{
  g_return_if_fail (KEX_IS_SESSION_PAGE (self));

  KexTable *table = kex_turn_alert_get_waiting (self->alert);

  if (table != NULL && get_party_page (self) != NULL)
    kex_party_page_show_table (get_party_page (self), table);
}

gboolean
kex_session_page_go_back (KexSessionPage *self)
{
  g_return_val_if_fail (KEX_IS_SESSION_PAGE (self), FALSE);

  return get_party_page (self) != NULL && kex_party_page_go_back (get_party_page (self));
}

static gboolean
has_guests (KexParty *party)
{
  GListModel *players = kex_party_get_players (party);

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      if (kex_player_get_present (player) && !kex_player_get_local (player))
        return TRUE;
    }
  return FALSE;
}

const char *
kex_session_page_get_leave_warning (KexSessionPage *self)
{
  g_return_val_if_fail (KEX_IS_SESSION_PAGE (self), NULL);

  KexParty *party = kex_session_get_party (self->session);
  KexTable *table = kex_party_get_current_table (party);

  if (get_party_page (self) == NULL || kex_session_is_local (self->session))
    return NULL;
  if (kex_session_is_hosting (self->session) && has_guests (party))
    return _ ("You are the host. Another player’s computer will take over, if one can.");
  if (table != NULL && kex_table_get_phase (table) == KEX_PHASE_PLAYING
      && kex_table_get_local_seat (table) != KEX_NO_SEAT)
    return _ (
        "Your match is not over. Your seat is kept, and you can continue from the start page.");
  return NULL;
}
