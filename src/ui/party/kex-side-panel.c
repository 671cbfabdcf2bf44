#include "ui/party/kex-side-panel.h"

#include "ui/party/kex-player-row.h"
#include "ui/party/kex-standings.h"
#include "ui/screen/kex-chat-ticker.h"
#include "ui/table/kex-move-log.h"
#include "ui/table/kex-seat-list.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define CHAT_HEIGHT 440
#define LOG_HEIGHT 140

struct _KexSidePanel
{
  AdwBin parent_instance;

  GtkWidget *party_players;
  GtkListBox *player_list;
  AdwBin *seats_bin;
  AdwBin *chat_bin;
  AdwBin *log_bin;
  GtkExpander *log_expander; /* in a party, where the chat needs the room */
  GtkScrolledWindow *standings_scroller;

  KexSession *session;
  KexPartyColors *colors;
  KexTableView *view;
  KexStandings *standings; /* while presenting */
  KexChatTicker *ticker;   /* likewise, in a party */
  gboolean listing_party;
};

G_DEFINE_FINAL_TYPE (KexSidePanel, kex_side_panel, ADW_TYPE_BIN)

static GtkWidget *
create_player_row (gpointer player, gpointer user_data)
{
  KexSidePanel *self = user_data;

  return kex_player_row_new (self->session, self->colors, player);
}

static void
list_party (KexSidePanel *self, gboolean listing)
{
  GListModel *players = kex_party_get_players (kex_session_get_party (self->session));

  gtk_widget_set_visible (self->party_players, listing);
  if (self->listing_party != listing)
    gtk_list_box_bind_model (self->player_list, listing ? players : NULL,
                             listing ? create_player_row : NULL, self, NULL);
  self->listing_party = listing;
}

static void
update (KexSidePanel *self)
{
  gboolean playing =
      self->view != NULL
      && kex_table_get_phase (kex_table_view_get_table (self->view)) != KEX_PHASE_WAITING;
  gboolean animating = playing && kex_board_get_animating (kex_table_view_get_board (self->view));
  gboolean presenting = self->standings != NULL;
  gboolean logging = playing && !presenting && kex_session_is_local (self->session);

  list_party (self, !playing);
  if (playing && adw_bin_get_child (self->seats_bin) == NULL)
    adw_bin_set_child (self->seats_bin, kex_seat_list_new (self->view, self->colors));
  if (logging && adw_bin_get_child (self->log_bin) == NULL)
    adw_bin_set_child (self->log_bin, kex_move_log_new (self->view));
  if (playing && !logging && gtk_expander_get_child (self->log_expander) == NULL)
    gtk_expander_set_child (self->log_expander,
                            g_object_new (ADW_TYPE_BIN, "child", kex_move_log_new (self->view),
                                          "height-request", LOG_HEIGHT, "vexpand", FALSE, NULL));

  gtk_widget_set_visible (GTK_WIDGET (self->seats_bin), playing);
  gtk_widget_set_visible (GTK_WIDGET (self->log_bin), logging);
  gtk_widget_set_visible (GTK_WIDGET (self->log_expander), playing && !logging && !presenting);
  gtk_widget_set_visible (GTK_WIDGET (self->chat_bin), !logging && !presenting);
  if (presenting)
    kex_standings_set_held (self->standings, animating);
  if (self->ticker != NULL)
    kex_chat_ticker_set_held (self->ticker, animating);
}

/* A toast never has the text itself, and there is none on a projector: others may be looking. */
static void
on_line_added (KexSidePanel *self, KexChat *chat, KexChatLine *line)
{
  const char *name = kex_chat_line_get_name (line);
  const gboolean showing = kex_chat_pane_is_showing (kex_side_panel_get_chat (self), chat);
  const gboolean is_private = kex_chat_get_kind (chat) == KEX_CHAT_PRIVATE;
  const gboolean toast = !showing && self->standings == NULL;
  g_autofree char *spoken = g_strjoin (kex_chat_line_get_kind (line) == KEX_LINE_SAID ? ": " : " ",
                                       name, kex_chat_line_get_text (line), NULL);

  if (toast && is_private && kex_chat_get_unread (chat) == 1)
    kex_widget_toast (GTK_WIDGET (self), _ ("Private message from %s"), name);
  else if (toast && !is_private && kex_chat_line_get_mention (line))
    kex_widget_toast (GTK_WIDGET (self), _ ("%s mentioned you"), name);
  if (showing || !is_private)
    kex_speech_announce (GTK_WIDGET (self), spoken);
}

static void
kex_side_panel_dispose (GObject *object)
{
  KexSidePanel *self = KEX_SIDE_PANEL (object);

  g_clear_object (&self->view);
  g_clear_object (&self->session);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_side_panel_parent_class)->dispose (object);
}

static void
kex_side_panel_class_init (KexSidePanelClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_side_panel_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-side-panel.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, party_players);
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, player_list);
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, seats_bin);
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, chat_bin);
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, log_bin);
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, log_expander);
  gtk_widget_class_bind_template_child (widget_class, KexSidePanel, standings_scroller);
}

/* A box shares its spare room evenly among the children that want more. The chat always does, so a
 * long list of players never takes more than its half. */
static void
measure_chat (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (adw_bin_get_child (ADW_BIN (bin)), orientation, for_size, minimum, natural,
                      NULL, NULL);
  if (orientation == GTK_ORIENTATION_VERTICAL)
    *natural = MAX (*natural, CHAT_HEIGHT);
}

static void
allocate_chat (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (adw_bin_get_child (ADW_BIN (bin)), width, height, -1, NULL);
}

static void
kex_side_panel_init (KexSidePanel *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_widget_set_layout_manager (GTK_WIDGET (self->chat_bin),
                                 gtk_custom_layout_new (NULL, measure_chat, allocate_chat));
}

KexSidePanel *
kex_side_panel_new (KexSession *session, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_SESSION (session) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexSidePanel *self = g_object_new (KEX_TYPE_SIDE_PANEL, NULL);

  self->session = g_object_ref (session);
  self->colors = g_object_ref (colors);
  adw_bin_set_child (self->chat_bin,
                     GTK_WIDGET (kex_chat_pane_new (kex_session_get_party (session), colors)));
  g_signal_connect_object (kex_session_get_party (session), "line-added",
                           G_CALLBACK (on_line_added), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
kex_side_panel_set_view (KexSidePanel *self, KexTableView *view)
{
  g_return_if_fail (KEX_IS_SIDE_PANEL (self));

  if (self->view == view)
    return;

  if (self->view != NULL)
    g_signal_handlers_disconnect_by_data (self->view, self);
  g_set_object (&self->view, view);
  if (view != NULL)
    g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);

  adw_bin_set_child (self->seats_bin, NULL);
  adw_bin_set_child (self->log_bin, NULL);
  gtk_expander_set_child (self->log_expander, NULL);
  kex_chat_pane_set_table (kex_side_panel_get_chat (self),
                           view != NULL ? kex_table_view_get_table (view) : NULL);
  update (self);
}

void
kex_side_panel_set_presenting (KexSidePanel *self, gboolean presenting)
{
  g_return_if_fail (KEX_IS_SIDE_PANEL (self));

  GtkBox *box = GTK_BOX (adw_bin_get_child (ADW_BIN (self)));

  self->standings =
      presenting ? kex_standings_new (kex_session_get_party (self->session), self->colors, TRUE)
                 : NULL;
  gtk_scrolled_window_set_child (self->standings_scroller, GTK_WIDGET (self->standings));
  if (presenting)
    g_object_bind_property (self->standings, "visible", self->standings_scroller, "visible",
                            G_BINDING_SYNC_CREATE);
  else
    gtk_widget_set_visible (GTK_WIDGET (self->standings_scroller), FALSE);
  if (self->ticker != NULL)
    gtk_box_remove (box, GTK_WIDGET (g_steal_pointer (&self->ticker)));
  if (presenting && !kex_session_is_local (self->session))
    {
      self->ticker = kex_chat_ticker_new (kex_session_get_party (self->session), self->colors);
      gtk_box_append (box, GTK_WIDGET (self->ticker));
    }
  update (self);
}

KexChatPane *
kex_side_panel_get_chat (KexSidePanel *self)
{
  g_return_val_if_fail (KEX_IS_SIDE_PANEL (self), NULL);

  return KEX_CHAT_PANE (adw_bin_get_child (self->chat_bin));
}
