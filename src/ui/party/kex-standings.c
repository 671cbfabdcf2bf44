#include "ui/party/kex-standings.h"

#include "ui/widgets/kex-dot.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_ROWS 64
#define MIN_NAME_CHARS 8

struct _KexStandings
{
  AdwBin parent_instance;

  GtkGrid *grid;
  GtkWidget *drawn_title; /* each is visible when its column is */
  GtkWidget *played_title;
  GtkWidget *placeholder;

  KexParty *party;
  KexPartyColors *colors;
  int n_rows;
  gboolean held;
  gboolean stale;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (KexStandings, kex_standings, ADW_TYPE_BIN)

static void queue_update (KexStandings *self);

static void
add_number (KexStandings *self, int column, guint number, const char *css_class)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_add_css_class (label, css_class);
  gtk_grid_attach (self->grid, label, column, self->n_rows, 1, 1);
}

static void
add_row (KexStandings *self, KexPlayer *player, guint place)
{
  GdkRGBA color = kex_party_colors_get (self->colors, kex_player_get_identity (player));
  KexDot *dot = g_object_new (KEX_TYPE_DOT, NULL);
  GtkWidget *name = g_object_new (GTK_TYPE_LABEL, "label", kex_player_get_display_name (player),
                                  "ellipsize", PANGO_ELLIPSIZE_END, "width-chars", MIN_NAME_CHARS,
                                  "xalign", 0.0, "hexpand", TRUE, NULL);

  self->n_rows++;
  kex_dot_set_color (dot, &color);
  add_number (self, 0, place, "dim-label");
  gtk_grid_attach (self->grid, GTK_WIDGET (dot), 1, self->n_rows, 1, 1);
  gtk_grid_attach (self->grid, name, 2, self->n_rows, 1, 1);
  add_number (self, 3, kex_player_get_wins (player), "wins");
  if (gtk_widget_get_visible (self->drawn_title))
    add_number (self, 4, kex_player_get_draws (player), "dim-label");
  if (gtk_widget_get_visible (self->played_title))
    add_number (self, 5, kex_player_get_played (player), "dim-label");

  g_signal_handlers_disconnect_by_data (player, self);
  g_signal_connect_object (player, "notify", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
}

static gboolean
has_draws (GListModel *standings)
{
  for (guint i = 0; i < g_list_model_get_n_items (standings); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (standings, i);

      if (kex_player_get_draws (player) > 0)
        return TRUE;
    }
  return FALSE;
}

static void
update (gpointer user_data)
{
  KexStandings *self = user_data;
  GListModel *standings = kex_party_get_standings (self->party);
  guint count = MIN (g_list_model_get_n_items (standings), MAX_ROWS);
  guint place = 0, wins = 0, draws = 0;

  self->update_source = 0;
  if (self->held)
    return;
  self->stale = FALSE;

  gtk_widget_set_visible (self->drawn_title, has_draws (standings));
  for (; self->n_rows > 0; self->n_rows--)
    gtk_grid_remove_row (self->grid, self->n_rows);
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (standings, i);

      if (i == 0 || kex_player_get_wins (player) != wins || kex_player_get_draws (player) != draws)
        place = i + 1;
      wins = kex_player_get_wins (player);
      draws = kex_player_get_draws (player);
      add_row (self, player, place);
    }
  gtk_widget_set_visible (GTK_WIDGET (self->grid), count > 0);
  gtk_widget_set_visible (self->placeholder, count == 0);
}

static void
queue_update (KexStandings *self)
{
  self->stale = TRUE;
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update, self);
}

static void
kex_standings_dispose (GObject *object)
{
  KexStandings *self = KEX_STANDINGS (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->party);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_standings_parent_class)->dispose (object);
}

static void
kex_standings_class_init (KexStandingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_standings_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-standings.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexStandings, grid);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, drawn_title);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, played_title);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, placeholder);
}

static void
kex_standings_init (KexStandings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KexStandings *
kex_standings_new (KexParty *party, KexPartyColors *colors, gboolean brief)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexStandings *self = g_object_new (KEX_TYPE_STANDINGS, NULL);

  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  gtk_widget_set_visible (self->played_title, !brief);
  g_signal_connect_object (kex_party_get_standings (party), "items-changed",
                           G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (colors, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
kex_standings_set_held (KexStandings *self, gboolean held)
{
  g_return_if_fail (KEX_IS_STANDINGS (self));

  self->held = held;
  if (!held && self->stale)
    queue_update (self);
}
