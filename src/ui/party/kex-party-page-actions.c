#include "ui/party/kex-party-page-private.h"

#include "ui/kex-window.h"
#include "ui/setup/kex-setup-page.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

static void
focus_chat (KexPartyPage *self)
{
  kex_party_page_set_presenting (self, FALSE);
  g_object_set (self->split, "show-side", TRUE, NULL);
  gtk_widget_grab_focus (GTK_WIDGET (kex_side_panel_get_chat (self->side)));
}

static void
chat (GtkWidget *widget, const char *action, GVariant *parameter)
{
  focus_chat (KEX_PARTY_PAGE (widget));
}

static void
message (GtkWidget *widget, const char *action, GVariant *id)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);
  KexPlayer *player = kex_party_find_player (self->party, g_variant_get_uint32 (id));

  if (player == NULL)
    return;
  kex_chat_pane_show_chat (kex_side_panel_get_chat (self->side),
                           kex_party_get_private_chat (self->party, player));
  focus_chat (self);
}

static void
focus_board (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);

  kex_party_page_set_presenting (self, FALSE);
  g_object_set (self->split, "show-side", FALSE, NULL);
  gtk_widget_grab_focus (widget);
}

static void
toggle_side (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexSplitView *split = KEX_PARTY_PAGE (widget)->split;

  g_object_set (split, "show-side", !kex_split_view_get_side_visible (split), NULL);
}

static void
show_table (GtkWidget *widget, const char *action, GVariant *id)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);
  KexTable *table = kex_party_find_table (self->party, g_variant_get_uint32 (id));

  if (table != NULL)
    kex_party_page_show_table (self, table);
}

static void
return_to_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);

  if (self->view != NULL)
    kex_party_page_show_table (self, kex_table_view_get_table (self->view));
}

static void
new_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_window_push (kex_window_of (widget),
                   kex_setup_page_new_for_table (KEX_PARTY_PAGE (widget)->session));
}

static void
present (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);

  kex_party_page_set_presenting (self, !self->presenting);
}

static void
open_to_network_now (gpointer page, const char *password)
{
  KexPartyPage *self = page;
  g_autoptr (GError) error = NULL;

  if (kex_session_open_to_network (self->session, NULL, password, &error))
    kex_party_page_show_lobby (self);
  else
    kex_alert (page, _ ("Could Not Host"), error->message);
}

static void
open_to_network (GtkWidget *widget, const char *action, GVariant *parameter)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_PASSWORD_ENTRY, "placeholder-text",
                                   _ ("Password (Optional)"), "show-peek-icon", TRUE, NULL);

  kex_widget_set_spoken_name (entry, _ ("Password (Optional)"));
  kex_prompt (widget, _ ("Open to the Network?"),
              _ ("Others can then watch this game, chat, and open tables of their own."),
              _ ("_Open"), entry, open_to_network_now, widget);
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
               _ ("Continue _Here"), continue_here_now, KEX_PARTY_PAGE (widget)->session);
}

static void
pardon (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_party_pardon (KEX_PARTY_PAGE (widget)->party);
  kex_widget_toast (widget, "%s", _ ("Everybody may join again"));
}

static void
leave (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_window_leave (kex_window_of (widget));
}

void
kex_party_page_install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "party.chat", NULL, chat);
  gtk_widget_class_install_action (widget_class, "party.message", "u", message);
  gtk_widget_class_install_action (widget_class, "party.focus-board", NULL, focus_board);
  gtk_widget_class_install_action (widget_class, "party.toggle-side", NULL, toggle_side);
  gtk_widget_class_install_action (widget_class, "party.show-table", "u", show_table);
  gtk_widget_class_install_action (widget_class, "party.return", NULL, return_to_table);
  gtk_widget_class_install_action (widget_class, "party.new-table", NULL, new_table);
  gtk_widget_class_install_action (widget_class, "party.present", NULL, present);
  gtk_widget_class_install_action (widget_class, "party.open", NULL, open_to_network);
  gtk_widget_class_install_action (widget_class, "party.continue-here", NULL, continue_here);
  gtk_widget_class_install_action (widget_class, "party.pardon", NULL, pardon);
  gtk_widget_class_install_action (widget_class, "party.leave", NULL, leave);
}

void
kex_party_page_enable_actions (KexPartyPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  gboolean local = kex_session_is_local (self->session);
  gboolean connected = !local && kex_party_get_connected (self->party);

  gtk_widget_action_set_enabled (widget, "party.chat", !local);
  gtk_widget_action_set_enabled (widget, "party.leave", !local);
  gtk_widget_action_set_enabled (widget, "party.open", local);
  gtk_widget_action_set_enabled (widget, "party.new-table", connected);
  gtk_widget_action_set_enabled (widget, "party.pardon",
                                 connected && kex_party_get_moderator (self->party));
  gtk_widget_action_set_enabled (widget, "party.present",
                                 self->presenting || kex_party_page_get_match_table (self) != NULL);
}
