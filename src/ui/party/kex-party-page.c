#include "ui/party/kex-party-page.h"

#include "client/kex-table-teams.h"
#include "core/kex-text.h"
#include "ui/kex-settings.h"
#include "ui/party/kex-browser-invitation.h"
#include "ui/party/kex-lobby.h"
#include "ui/party/kex-side-panel.h"
#include "ui/results/kex-tournament-bar.h"
#include "ui/screen/kex-big-screen.h"
#include "ui/table/kex-seating-actions.h"
#include "ui/table/kex-share-bar.h"
#include "ui/table/kex-table-actions.h"
#include "ui/table/kex-turn-title.h"
#include "ui/table/kex-waiting-room.h"
#include "ui/widgets/kex-split-view.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPartyPage
{
  AdwBin parent_instance;

  AdwHeaderBar *header;
  GtkButton *back_button;
  GtkWidget *header_tools;
  AdwWindowTitle *title;
  AdwBin *turn_title_bin;
  GtkMenuButton *menu_button;
  GtkWidget *side_button;
  GtkLabel *side_badge;
  KexBanner *banner;
  KexSplitView *split;
  AdwBin *side_bin;
  GtkStack *stack;
  AdwBin *lobby_bin;
  AdwBin *waiting_bin;
  GtkWidget *match_box;
  GtkWidget *turn_bar;
  GtkWidget *restore_button;
  GtkWidget *all_tables_button;
  AdwBin *round_bin;
  AdwBin *screen_bin;
  AdwBin *turn_bar_bin;
  AdwBin *shares_bin;
  AdwBin *sign_bin;
  AdwBin *view_bin;
  GtkWidget *bottom_tools;

  KexSession *session;
  KexParty *party; /* the session's */
  KexPartyColors *colors;
  KexSidePanel *side;
  KexTournamentBar *tournament_bar;
  KexTurnAlert *alert;
  KexSeatingActions *seating;

  /* The table last shown. It is still followed from the lobby, for as long as it is joined. */
  KexTableView *view;
  KexTableActions *actions;
  gboolean in_lobby;
  gboolean presenting;
};

G_DEFINE_FINAL_TYPE (KexPartyPage, kex_party_page, ADW_TYPE_BIN)

static void set_presenting (KexPartyPage *self, gboolean presenting);

static KexTable *
get_table (KexPartyPage *self)
{
  return self->view != NULL ? kex_table_view_get_table (self->view) : NULL;
}

static KexTable *
get_match_table (KexPartyPage *self)
{
  KexTable *table = get_table (self);

  return table != NULL && !self->in_lobby && kex_table_get_phase (table) != KEX_PHASE_WAITING
             ? table
             : NULL;
}

static gboolean
kex_party_page_grab_focus (GtkWidget *widget)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);

  return get_match_table (self) != NULL && gtk_widget_grab_focus (GTK_WIDGET (self->view));
}

static GtkWidget *
choose_content (KexPartyPage *self)
{
  if (get_match_table (self) != NULL)
    {
      adw_bin_set_child (self->waiting_bin, NULL);
      return self->match_box;
    }
  if (self->view != NULL && !self->in_lobby)
    {
      if (adw_bin_get_child (self->waiting_bin) == NULL)
        adw_bin_set_child (self->waiting_bin,
                           kex_waiting_room_new (self->session, get_table (self), self->colors));
      return GTK_WIDGET (self->waiting_bin);
    }
  if (adw_bin_get_child (self->lobby_bin) == NULL && !kex_session_is_local (self->session))
    adw_bin_set_child (self->lobby_bin, kex_lobby_new (self->session, self->colors));
  return GTK_WIDGET (self->lobby_bin);
}

static void
update_content (KexPartyPage *self)
{
  GtkWidget *content = choose_content (self);
  gboolean typing = gtk_widget_get_focus_child (GTK_WIDGET (self->side_bin)) != NULL;
  gboolean changed = content != gtk_stack_get_visible_child (self->stack);

  kex_stack_show (self->stack, content);
  if (changed && !typing && gtk_widget_get_mapped (GTK_WIDGET (self)))
    gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
update_header (KexPartyPage *self)
{
  gboolean at_match = get_match_table (self) != NULL;
  gboolean at_table = self->view != NULL && !self->in_lobby;
  gboolean local = kex_session_is_local (self->session);
  g_autofree char *name = kex_text_dup_isolated (kex_party_get_name (self->party));
  gboolean folded;

  g_object_get (self->split, "folded", &folded, NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->header), !self->presenting);
  /* A narrow header has no room for whose turn it is. */
  gtk_widget_set_visible (self->turn_bar, self->presenting || folded);
  gtk_widget_set_visible (self->restore_button, self->presenting);
  gtk_widget_set_visible (self->all_tables_button, self->presenting && !local);
  gtk_widget_set_visible (GTK_WIDGET (self->sign_bin), !folded);
  gtk_widget_set_visible (self->header_tools, at_match && !folded);
  gtk_widget_set_visible (self->bottom_tools, folded && !self->presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->shares_bin), folded);
  gtk_widget_set_visible (self->side_button, folded);
  gtk_widget_set_visible (GTK_WIDGET (self->turn_title_bin), at_match && !folded);
  gtk_widget_set_visible (GTK_WIDGET (self->title), !at_match || folded);

  adw_window_title_set_title (self->title, local ? _ ("Kex") : name);
  adw_window_title_set_subtitle (self->title, at_match   ? ""
                                              : at_table ? _ ("Waiting Room")
                                                         : _ ("Lobby"));
  kex_widget_set_tooltip_and_label (GTK_WIDGET (self->back_button), local      ? _ ("Back")
                                                                    : at_table ? _ ("Back to Lobby")
                                                                               : _ ("Leave Party"));
  kex_badge_set_count (self->side_badge, self->side_button,
                       local ? 0 : kex_party_get_unread (self->party));
}

static void
append_advice (GString *text, KexPlayer *suggested)
{
  g_string_append_c (text, '\n');
  if (suggested == NULL || kex_player_get_local (suggested))
    g_string_append (text,
                     _ ("Waiting may not help. If the others are gone, press Continue Here."));
  else
    g_string_append_printf (
        text, _ ("Waiting may not help. If the others are gone, %s should press Continue Here."),
        kex_player_get_display_name (suggested));
}

static char *
dup_reconnecting_notice (KexPartyPage *self, KexNotice *notice)
{
  const GError *error = kex_session_get_error (self->session);
  const char *move = self->view != NULL ? kex_table_get_pending_move (get_table (self)) : NULL;
  GString *text = g_string_new (error != NULL ? error->message : _ ("Reconnecting…"));

  if (move != NULL)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Your move %s is not confirmed yet."), move);
    }
  if (kex_session_can_continue_here (self->session))
    {
      append_advice (text, kex_session_get_suggested_host (self->session));
      *notice = (KexNotice){ .buttons = { { _ ("Continue _Here"), "session.continue-here" } } };
    }
  notice->busy = TRUE;
  return g_string_free (text, FALSE);
}

static void
update_banner (KexPartyPage *self)
{
  KexNotice notice = { 0 };
  g_autofree char *text = NULL;

  if (kex_party_get_disk_trouble (self->party) != NULL)
    text = g_strdup (kex_party_get_disk_trouble (self->party));
  else if (kex_session_get_state (self->session) == KEX_SESSION_RECONNECTING)
    text = dup_reconnecting_notice (self, &notice);
  else
    text = kex_seating_actions_dup_notice (self->seating, &notice);
  if (text == NULL && self->view != NULL && !self->in_lobby)
    text = kex_table_actions_dup_notice (self->actions, &notice);
  if (text == NULL)
    text = kex_seating_actions_dup_invitation (self->seating, &notice);
  notice.text = text;
  kex_banner_show (self->banner, &notice);
}

/* A match that this computer has joined is presented as it is played, and all else by the big
 * screen. */
static void
update_screen (KexPartyPage *self)
{
  const gboolean wanted = self->presenting && get_match_table (self) == NULL;
  const gboolean narrow = gtk_widget_has_css_class (GTK_WIDGET (self), "small");

  if (wanted != (adw_bin_get_child (self->screen_bin) != NULL))
    adw_bin_set_child (self->screen_bin,
                       wanted ? kex_big_screen_new (self->session, self->colors, narrow) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->screen_bin), wanted);
  gtk_widget_set_visible (GTK_WIDGET (self->round_bin), !wanted);
  gtk_widget_set_visible (GTK_WIDGET (self->split), !wanted);
}

static void
update (KexPartyPage *self)
{
  const gboolean presentable =
      get_match_table (self) != NULL || !kex_session_is_local (self->session);

  if (self->presenting && !presentable)
    set_presenting (self, FALSE);

  update_screen (self);

  kex_side_panel_set_view (self->side, self->in_lobby ? NULL : self->view);
  kex_seating_actions_set_view (self->seating, self->in_lobby ? NULL : self->view);
  kex_tournament_bar_set_view (self->tournament_bar, self->in_lobby ? NULL : self->view);
  update_content (self);
  update_header (self);
  update_banner (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "party.chat",
                                 !kex_session_is_local (self->session));
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "party.present", presentable);
  if (self->view != NULL)
    kex_table_set_presented (get_table (self), self->presenting);
}

static void
drop_table (KexPartyPage *self)
{
  if (self->view == NULL)
    return;

  /* The chat that comes into view is marked read, which must not update a page in pieces. */
  g_object_freeze_notify (G_OBJECT (self->party));
  g_signal_handlers_disconnect_by_data (self->view, self);
  g_signal_handlers_disconnect_by_data (get_table (self), self);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", NULL);
  g_clear_object (&self->actions);
  kex_turn_alert_set_view (self->alert, NULL);
  kex_side_panel_set_view (self->side, NULL);
  adw_bin_set_child (self->turn_title_bin, NULL);
  adw_bin_set_child (self->turn_bar_bin, NULL);
  adw_bin_set_child (self->shares_bin, NULL);
  adw_bin_set_child (self->view_bin, NULL);
  self->view = NULL;
  g_object_thaw_notify (G_OBJECT (self->party));
}

static void
on_table_gone (KexPartyPage *self)
{
  drop_table (self);
  adw_bin_set_child (self->waiting_bin, NULL);
  kex_party_colors_set_table (self->colors, NULL);
  update (self);
}

static void
on_table_changed (KexPartyPage *self, KexTable *table)
{
  if (!kex_table_get_joined (table))
    on_table_gone (self);
}

static void
on_table_started (KexPartyPage *self, KexTable *table)
{
  if (kex_table_get_local_seat (table) != KEX_NO_SEAT)
    kex_party_page_show_table (self, table);
}

static void follow_table (KexPartyPage *self, KexTable *table);

/* Somebody came or went, or the game was changed: only a match that starts calls anybody back. */
static void
on_table_replaced (KexPartyPage *self, KexTable *table)
{
  if (!kex_table_get_joined (table))
    return;

  follow_table (self, table);
  if (!self->in_lobby
      || (kex_table_get_phase (table) == KEX_PHASE_PLAYING
          && kex_table_get_local_seat (table) != KEX_NO_SEAT))
    kex_party_page_show_table (self, table);
  else
    update (self);
}

static void
follow_table (KexPartyPage *self, KexTable *table)
{
  GtkWidget *waiting_room = adw_bin_get_child (self->waiting_bin);

  drop_table (self);
  kex_party_colors_set_table (self->colors, table);
  self->view =
      kex_table_view_new (self->session, table, kex_party_colors_get_palette (self->colors));
  adw_bin_set_child (self->view_bin, GTK_WIDGET (self->view));
  adw_bin_set_child (self->turn_title_bin, kex_turn_title_new (self->view));
  adw_bin_set_child (self->turn_bar_bin, kex_turn_title_new (self->view));
  adw_bin_set_child (self->shares_bin, kex_share_bar_new (self->view, KEX_NO_SEAT));
  kex_turn_alert_set_view (self->alert, self->view);
  self->actions = kex_table_actions_new (self->view);
  if (waiting_room != NULL)
    kex_waiting_room_set_table (KEX_WAITING_ROOM (waiting_room), table);

  g_signal_connect_object (self->view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (on_table_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "started", G_CALLBACK (on_table_started), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "replaced", G_CALLBACK (on_table_replaced), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "closed", G_CALLBACK (on_table_gone), self, G_CONNECT_SWAPPED);
}

void
kex_party_page_show_table (KexPartyPage *self, KexTable *table)
{
  g_return_if_fail (KEX_IS_PARTY_PAGE (self));

  g_object_freeze_notify (G_OBJECT (self->party));
  if (table != get_table (self))
    follow_table (self, table);
  g_object_thaw_notify (G_OBJECT (self->party));
  self->in_lobby = FALSE;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", G_ACTION_GROUP (self->actions));
  update (self);
}

void
kex_party_page_show_lobby (KexPartyPage *self)
{
  g_return_if_fail (KEX_IS_PARTY_PAGE (self));

  self->in_lobby = TRUE;
  gtk_widget_insert_action_group (GTK_WIDGET (self), "table", NULL);
  update (self);
}

static gboolean
is_in_tournament (KexTable *table)
{
  return table != NULL && kex_table_get_score (table)->round != 0;
}

/* People at one computer may sit at several tables of a tournament, each with its timer. So once a
 * board has come to rest, the page goes on to where one of them is due. */
static void
follow_turn (KexPartyPage *self)
{
  KexTable *shown = get_match_table (self);
  KexTable *waiting = kex_turn_alert_get_waiting (self->alert);

  if (is_in_tournament (shown) && is_in_tournament (waiting) && kex_table_can_move (waiting)
      && !kex_table_can_move (shown) && kex_table_get_pending_move (shown) == NULL
      && !kex_board_get_animating (kex_table_view_get_board (self->view)))
    kex_party_page_show_table (self, waiting);
}

/* Text is sized by the screen's height, so that it reads the same on any projector. */
static const char *
choose_presentation_size (GtkWidget *widget)
{
  GdkSurface *surface = gtk_native_get_surface (gtk_widget_get_native (widget));
  GdkMonitor *monitor =
      gdk_display_get_monitor_at_surface (gtk_widget_get_display (widget), surface);
  GdkRectangle screen = { 0 };

  if (monitor != NULL)
    gdk_monitor_get_geometry (monitor, &screen);
  if (screen.width < 900)
    return "small";
  return screen.height >= 1800 ? "huge" : screen.height >= 1000 ? "large" : "medium";
}

static void
set_presenting (KexPartyPage *self, gboolean presenting)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const char *classes[] = { "backdrop-glow", NULL, NULL, NULL };

  if (self->presenting == presenting)
    return;
  self->presenting = presenting;

  if (presenting)
    {
      classes[1] = "presenting";
      classes[2] = choose_presentation_size (widget);
    }
  gtk_widget_set_css_classes (widget, classes);
  g_object_set (gtk_widget_get_root (widget), "fullscreened", presenting, NULL);
  kex_side_panel_set_presenting (self->side, presenting);
  adw_bin_set_child (self->sign_bin,
                     presenting ? kex_browser_invitation_new_sign (self->session) : NULL);
  update (self);
  gtk_widget_grab_focus (widget);
}

static void
focus_chat (KexPartyPage *self)
{
  set_presenting (self, FALSE);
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

  set_presenting (self, FALSE);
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
present (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexPartyPage *self = KEX_PARTY_PAGE (widget);

  set_presenting (self, !self->presenting);
}

static void
show_all_tables (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_party_page_show_lobby (KEX_PARTY_PAGE (widget));
}

static void
kex_party_page_unroot (GtkWidget *widget)
{
  if (KEX_PARTY_PAGE (widget)->presenting)
    gtk_window_unfullscreen (GTK_WINDOW (gtk_widget_get_root (widget)));

  GTK_WIDGET_CLASS (kex_party_page_parent_class)->unroot (widget);
}

static void
kex_party_page_dispose (GObject *object)
{
  KexPartyPage *self = KEX_PARTY_PAGE (object);

  drop_table (self);
  g_clear_object (&self->alert);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "seating", NULL);
  g_clear_object (&self->seating);
  g_clear_object (&self->colors);
  g_clear_object (&self->session);

  G_OBJECT_CLASS (kex_party_page_parent_class)->dispose (object);
}

static void
kex_party_page_class_init (KexPartyPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_party_page_dispose;
  kex_bin_class_set_first_focus (widget_class, kex_party_page_grab_focus);
  widget_class->unroot = kex_party_page_unroot;

  g_type_ensure (KEX_TYPE_BANNER);
  g_type_ensure (KEX_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-party-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, header);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, back_button);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, header_tools);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, title);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, turn_title_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, side_button);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, side_badge);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, banner);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, split);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, side_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, stack);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, lobby_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, waiting_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, match_box);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, turn_bar);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, restore_button);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, all_tables_button);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, screen_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, round_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, turn_bar_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, shares_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, sign_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, view_bin);
  gtk_widget_class_bind_template_child (widget_class, KexPartyPage, bottom_tools);

  gtk_widget_class_install_action (widget_class, "party.chat", NULL, chat);
  gtk_widget_class_install_action (widget_class, "party.message", "u", message);
  gtk_widget_class_install_action (widget_class, "party.focus-board", NULL, focus_board);
  gtk_widget_class_install_action (widget_class, "party.toggle-side", NULL, toggle_side);
  gtk_widget_class_install_action (widget_class, "party.show-table", "u", show_table);
  gtk_widget_class_install_action (widget_class, "party.present", NULL, present);
  gtk_widget_class_install_action (widget_class, "party.all-tables", NULL, show_all_tables);
}

static void
kex_party_page_init (KexPartyPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  kex_widget_set_tooltip_and_label (GTK_WIDGET (self->menu_button), _ ("Main Menu"));
}

GtkWidget *
kex_party_page_new (KexSession *session, KexTurnAlert *alert)
{
  g_return_val_if_fail (KEX_IS_SESSION (session) && KEX_IS_TURN_ALERT (alert), NULL);

  KexPartyPage *self = g_object_new (KEX_TYPE_PARTY_PAGE, NULL);
  KexTable *table;

  self->session = g_object_ref (session);
  self->alert = g_object_ref (alert);
  self->party = kex_session_get_party (session);
  self->colors = kex_party_colors_new (kex_settings_get_default (), self->party,
                                       kex_session_is_local (session));
  self->seating = kex_seating_actions_new (session, GTK_WIDGET (self));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "seating", G_ACTION_GROUP (self->seating));
  g_signal_connect_object (self->seating, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  self->side = kex_side_panel_new (session, self->colors);
  adw_bin_set_child (self->side_bin, GTK_WIDGET (self->side));
  self->tournament_bar = KEX_TOURNAMENT_BAR (kex_tournament_bar_new (self->party, TRUE));
  adw_bin_set_child (self->round_bin, GTK_WIDGET (self->tournament_bar));

  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "table-joined", G_CALLBACK (kex_party_page_show_table),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (alert, "changed", G_CALLBACK (follow_turn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->split, "notify::folded", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);

  table = kex_party_get_current_table (self->party);
  if (table != NULL)
    kex_party_page_show_table (self, table);
  else
    update (self);
  return GTK_WIDGET (self);
}

/* Somebody who only watched, or whose match is over, has no reason to stay at the table. */
static gboolean
is_done_with (KexTable *table)
{
  return kex_table_get_phase (table) == KEX_PHASE_OVER
         || (kex_table_get_local_seat (table) == KEX_NO_SEAT && !kex_table_get_managed (table));
}

gboolean
kex_party_page_go_back (KexPartyPage *self)
{
  g_return_val_if_fail (KEX_IS_PARTY_PAGE (self), FALSE);

  if (self->presenting)
    {
      set_presenting (self, FALSE);
      return TRUE;
    }
  if (self->view == NULL || self->in_lobby || kex_session_is_local (self->session))
    return FALSE;

  if (is_done_with (get_table (self)) && kex_party_get_connected (self->party))
    kex_table_leave (get_table (self));
  kex_party_page_show_lobby (self);
  return TRUE;
}

KexTableView *
kex_party_page_get_view (KexPartyPage *self)
{
  g_return_val_if_fail (KEX_IS_PARTY_PAGE (self), NULL);

  return self->view;
}
