#include "ui/screen/kex-big-screen.h"

#include "client/kex-tournament.h"
#include "core/kex-text.h"
#include "ui/boards/kex-paint.h"
#include "ui/party/kex-browser-invitation.h"
#include "ui/party/kex-standings.h"
#include "ui/results/kex-podium.h"
#include "ui/results/kex-tournament-phrases.h"
#include "ui/screen/kex-chat-ticker.h"
#include "ui/screen/kex-table-wall.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_IDLERS 64
#define IDLER_ROWS 2
#define IDLER_ROWS_WITHOUT_TABLES 14

struct _KexBigScreen
{
  AdwBin parent_instance;

  GtkLabel *title;
  GtkLabel *headcount;
  GtkBox *columns;
  GtkBox *left;
  GtkBox *stage;
  GtkLabel *idlers;
  GtkWidget *ceremony;
  GtkLabel *champion;
  KexPodium *podium;
  GtkScrolledWindow *right;

  KexParty *party;
  KexPartyColors *colors;
  KexTableWall *wall;
  KexChatTicker *ticker;
  KexStandings *standings;
  gboolean held;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (KexBigScreen, kex_big_screen, ADW_TYPE_BIN)

static void queue_update (KexBigScreen *self);

static void
append_idler (KexBigScreen *self, GString *markup, KexPlayer *player, const char *gap)
{
  const GdkRGBA color = kex_color_visible (
      kex_party_colors_get (self->colors, kex_player_get_identity (player)), TRUE);
  g_autofree char *entry = g_markup_printf_escaped (
      "%s<span allow_breaks='false'><span color='#%02x%02x%02x'>●</span> %s</span>", /* untranslated
                                                                                      */
      gap, (guint) (color.red * 255), (guint) (color.green * 255), (guint) (color.blue * 255),
      kex_player_get_display_name (player));

  g_string_append (markup, entry);
}

static void
update_people (KexBigScreen *self)
{
  GListModel *players = kex_party_get_players (self->party);
  const gboolean bare = !gtk_widget_get_visible (GTK_WIDGET (self->wall));
  /* untranslated: markup */
  g_autofree char *heading = g_markup_printf_escaped ("<b>%s</b>", _ ("Up for a game:"));
  g_autoptr (GString) markup = g_string_new (heading);
  g_autofree char *headcount = NULL;
  guint here = 0, idle = 0;

  for (guint i = 0; i < g_list_model_get_n_items (players); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (players, i);

      g_signal_handlers_disconnect_by_data (player, self);
      g_signal_connect_object (player, "notify", G_CALLBACK (queue_update), self,
                               G_CONNECT_SWAPPED);
      here += kex_player_get_present (player);
      if (kex_player_get_idle (player) && ++idle <= MAX_IDLERS)
        append_idler (self, markup, player, bare && idle == 1 ? "\n" : "   ");
    }
  headcount = g_strdup_printf (ngettext ("%u player", "%u players", here), here);
  gtk_label_set_label (self->headcount, headcount);
  gtk_label_set_markup (self->idlers, idle > 0 ? markup->str : "");
  gtk_label_set_lines (self->idlers, bare ? IDLER_ROWS_WITHOUT_TABLES : IDLER_ROWS);
  gtk_widget_set_vexpand (GTK_WIDGET (self->idlers), bare);
  kex_widget_set_css_class (GTK_WIDGET (self->idlers), "bare", bare);
}

/* A podium has the stage unless a table was opened since the tournament began: the id of a
 * tournament is that of the next table. */
static gboolean
is_celebrating (KexBigScreen *self)
{
  KexTournament *tournament = kex_party_get_tournament (self->party);
  GListModel *tables = kex_party_get_tables (self->party);

  for (guint i = 0; i < g_list_model_get_n_items (tables); i++)
    {
      g_autoptr (KexTable) table = g_list_model_get_item (tables, i);

      if (kex_table_get_id (table) >= kex_tournament_get_id (tournament))
        return FALSE;
    }
  return kex_tournament_get_stage (tournament) == KEX_STAGE_OVER;
}

static void
update_stage (KexBigScreen *self)
{
  const gboolean celebrating = is_celebrating (self);

  if (celebrating)
    {
      g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_tournament (self->party);
      g_autofree char *headline = kex_tournament_dup_headline (self->party);

      gtk_label_set_label (self->champion, headline);
      kex_podium_show (self->podium, board, self->colors);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->stage), !celebrating);
  gtk_widget_set_visible (self->ceremony, celebrating);
}

static void
update (gpointer user_data)
{
  KexBigScreen *self = user_data;
  g_autofree char *name = kex_text_dup_isolated (kex_party_get_name (self->party));

  self->update_source = 0;
  gtk_label_set_label (self->title, name);
  if (self->held)
    return;

  update_people (self);
  update_stage (self);
}

static void
queue_update (KexBigScreen *self)
{
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update, self);
}

/* The boards run a little behind the party, and nothing else may tell how a match ends. */
static void
on_wall_changed (KexBigScreen *self)
{
  const gboolean held = kex_table_wall_is_ending (self->wall);

  if (held == self->held)
    return;

  self->held = held;
  kex_standings_set_held (self->standings, held);
  kex_chat_ticker_set_held (self->ticker, held);
  queue_update (self);
}

/* A projector in a dim room wants a dark picture, whatever the desktop's style. */
static void
kex_big_screen_root (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (kex_big_screen_parent_class)->root (widget);
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (),
                                      ADW_COLOR_SCHEME_FORCE_DARK);
}

static void
kex_big_screen_unroot (GtkWidget *widget)
{
  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), ADW_COLOR_SCHEME_DEFAULT);
  GTK_WIDGET_CLASS (kex_big_screen_parent_class)->unroot (widget);
}

static void
kex_big_screen_dispose (GObject *object)
{
  KexBigScreen *self = KEX_BIG_SCREEN (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->party);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_big_screen_parent_class)->dispose (object);
}

static void
kex_big_screen_class_init (KexBigScreenClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_big_screen_dispose;
  widget_class->root = kex_big_screen_root;
  widget_class->unroot = kex_big_screen_unroot;

  g_type_ensure (KEX_TYPE_PODIUM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("screen/kex-big-screen.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, title);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, headcount);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, columns);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, left);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, stage);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, idlers);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, ceremony);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, champion);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, podium);
  gtk_widget_class_bind_template_child (widget_class, KexBigScreen, right);
}

static void
kex_big_screen_init (KexBigScreen *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
follow (KexBigScreen *self, gpointer object, const char *signal)
{
  g_signal_connect_object (object, signal, G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
}

GtkWidget *
kex_big_screen_new (KexSession *session, KexPartyColors *colors, gboolean narrow)
{
  KexBigScreen *self;

  g_return_val_if_fail (KEX_IS_SESSION (session) && KEX_IS_PARTY_COLORS (colors), NULL);

  self = g_object_new (KEX_TYPE_BIG_SCREEN, NULL);
  self->party = g_object_ref (kex_session_get_party (session));
  self->colors = g_object_ref (colors);
  self->wall = kex_table_wall_new (self->party, colors, narrow);
  self->ticker = kex_chat_ticker_new (self->party, colors);
  self->standings = kex_standings_new (self->party, colors, TRUE);
  gtk_box_append (self->left, kex_browser_invitation_new_sign (session));
  gtk_box_append (self->left, GTK_WIDGET (self->ticker));
  gtk_box_prepend (self->stage, GTK_WIDGET (self->wall));
  gtk_scrolled_window_set_child (self->right, GTK_WIDGET (self->standings));
  g_object_bind_property (self->standings, "visible", self->right, "visible",
                          G_BINDING_SYNC_CREATE);
  if (narrow)
    {
      gtk_orientable_set_orientation (GTK_ORIENTABLE (self->columns), GTK_ORIENTATION_VERTICAL);
      gtk_scrolled_window_set_policy (self->right, GTK_POLICY_NEVER, GTK_POLICY_NEVER);
    }

  follow (self, self->party, "notify::name");
  follow (self, kex_party_get_players (self->party), "items-changed");
  follow (self, kex_party_get_tables (self->party), "items-changed");
  follow (self, kex_party_get_tournament (self->party), "changed");
  follow (self, colors, "changed");
  follow (self, self->wall, "notify::visible");
  g_signal_connect_object (self->wall, "changed", G_CALLBACK (on_wall_changed), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
