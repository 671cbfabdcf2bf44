#include "ui/results/kex-place-list.h"

#include "ui/boards/kex-seat-symbol.h"
#include "ui/model/kex-phrases.h"
#include "ui/results/kex-score-grid.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define ROWS_IN_SIGHT 3

struct _KexPlaceList
{
  GtkBox parent_instance;

  KexTableView *view;
  GtkScrolledWindow *scroller;
  GtkLabel *biggest;
  GtkLabel *own_place;
};

G_DEFINE_FINAL_TYPE (KexPlaceList, kex_place_list, GTK_TYPE_BOX)

static void
add_row (KexPlaceList *self, GtkGrid *grid, const KexPlaces *places, guint seat, int y)
{
  KexPalette *palette = kex_table_view_get_palette (self->view);
  KexTable *table = kex_table_view_get_table (self->view);
  const KexTableScore *score = kex_table_get_score (table);
  GtkWidget *name = kex_name_label_new (kex_palette_get_name (palette, seat));

  kex_widget_set_css_class (name, "own", kex_seat_get_local (kex_table_get_seat (table, seat)));
  gtk_grid_attach (grid, kex_place_label_new (places->of_seat[seat], TRUE), 0, y, 1, 1);
  gtk_grid_attach (grid, kex_seat_symbol_new (palette, seat), 1, y, 1, 1);
  gtk_grid_attach (grid, name, 2, y, 1, 1);
  /* A tournament scales them to its table size, and its standings show that. */
  if (score->round == 0)
    gtk_grid_attach (grid, kex_number_label_new (kex_places_count_points (places, seat), "points"),
                     3, y, 1, 1);
  if (score->matches > 1)
    gtk_grid_attach (grid, kex_number_label_new (score->points[seat], "points"), 4, y, 1, 1);
}

static GtkWidget *
grid_new (KexPlaceList *self, const KexMatch *match)
{
  const KexTableScore *score = kex_table_get_score (kex_table_view_get_table (self->view));
  const KexPlaces places = kex_match_find_places (match);
  GtkGrid *grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 8, "row-spacing", 4, NULL);
  g_autofree char *series =
      g_strdup_printf (ngettext ("Series of %u", "Series of %u", score->matches), score->matches);
  int y = 0;

  gtk_widget_add_css_class (GTK_WIDGET (grid), "scores");
  if (score->round == 0)
    gtk_grid_attach (grid, kex_column_title_new (_ ("Points")), 3, 0, 1, 1);
  if (score->matches > 1)
    gtk_grid_attach (grid, kex_column_title_new (series), 4, 0, 1, 1);
  for (guint place = 1; place <= places.n_seats; place++)
    for (guint seat = 1; seat <= places.n_seats; seat++)
      if (places.of_seat[seat] == place)
        add_row (self, grid, &places, seat, ++y);
  return GTK_WIDGET (grid);
}

static char *
dup_biggest (KexPlaceList *self, const KexMatch *match)
{
  const KexBiggestMove move = kex_match_find_biggest_move (match);

  if (!kex_match_get_game (match)->has_chains || move.impact < 2)
    return NULL;
  return g_strdup_printf (
      ngettext ("Biggest chain: %u explosion, by %s", "Biggest chain: %u explosions, by %s",
                move.impact),
      move.impact, kex_palette_get_name (kex_table_view_get_palette (self->view), move.seat));
}

/* The best of this computer's seats. */
static guint
find_own_place (KexTableView *view)
{
  const KexPlaces places = kex_match_find_places (kex_table_view_get_shown (view));
  const guint64 own = kex_table_view_get_own_seats (view);
  guint best = 0;

  for (guint seat = 1; seat <= places.n_seats; seat++)
    if ((own & KEX_SEAT_BIT (seat)) != 0 && (best == 0 || places.of_seat[seat] < best))
      best = places.of_seat[seat];
  return best;
}

/* Their row may be out of sight. */
static char *
dup_low_place (KexPlaceList *self, guint seats)
{
  const guint place = find_own_place (self->view);

  if (place <= ROWS_IN_SIGHT || kex_table_view_get_addressed_seats (self->view) == 0)
    return NULL;
  return g_strdup_printf (_ ("Your place: %u of %u"), place, seats);
}

static void
update (KexPlaceList *self)
{
  const KexMatch *match = kex_table_view_get_shown (self->view);
  const guint seats = kex_match_get_setup (match)->seats;
  const gboolean wanted = kex_match_is_over (match) && seats > 1;
  const gboolean listed =
      seats > 2 || kex_table_get_score (kex_table_view_get_table (self->view))->matches > 1;
  g_autofree char *biggest = wanted ? dup_biggest (self, match) : NULL;
  g_autofree char *own_place = wanted ? dup_low_place (self, seats) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), wanted && (listed || biggest != NULL));
  gtk_widget_set_visible (GTK_WIDGET (self->scroller), listed);
  gtk_scrolled_window_set_child (self->scroller, wanted && listed ? grid_new (self, match) : NULL);
  kex_label_set_optional (self->biggest, biggest);
  kex_label_set_optional (self->own_place, own_place);
}

static void
kex_place_list_class_init (KexPlaceListClass *klass)
{
}

static void
kex_place_list_init (KexPlaceList *self)
{
  self->scroller = g_object_new (GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER,
                                 "propagate-natural-height", TRUE, "propagate-natural-width", TRUE,
                                 "overlay-scrolling", FALSE, NULL);
  self->biggest = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                                "justify", GTK_JUSTIFY_CENTER, "max-width-chars", 30, NULL);
  kex_widget_set_spoken_name (GTK_WIDGET (self->scroller), _ ("Places"));
  gtk_widget_add_css_class (GTK_WIDGET (self->biggest), "detail");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->biggest));
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->scroller));
  self->own_place = GTK_LABEL (gtk_label_new (NULL));
  gtk_widget_add_css_class (GTK_WIDGET (self->own_place), "heading");
  gtk_box_append (GTK_BOX (self), GTK_WIDGET (self->own_place));
}

GtkWidget *
kex_place_list_new (KexTableView *view)
{
  KexPlaceList *self;

  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view), NULL);

  self = g_object_new (KEX_TYPE_PLACE_LIST, "orientation", GTK_ORIENTATION_VERTICAL, "spacing", 6,
                       NULL);
  self->view = view;
  g_signal_connect_object (view, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  return GTK_WIDGET (self);
}

char *
kex_table_view_dup_own_place (KexTableView *view)
{
  const KexMatch *match = kex_table_view_get_shown (view);
  const KexSetup *setup = kex_match_get_setup (match);
  const guint64 own = kex_table_view_get_own_seats (view);

  if (own == 0 || kex_match_is_over (match))
    return NULL;
  for (guint seat = 1; seat <= setup->seats; seat++)
    if ((own & KEX_SEAT_BIT (seat)) != 0
        && setup->game->seat_status (kex_match_get_position (match), seat) == KEX_SEAT_IN)
      return NULL;

  return g_strdup_printf (_ ("You are out, in place %u of %u"), find_own_place (view),
                          setup->seats);
}
