#include "ui/review/kex-review-players.h"

#include "ui/boards/kex-seat-symbol.h"

#include <glib/gi18n.h>

enum
{
  COLUMN_SYMBOL,
  COLUMN_NAME,
  COLUMN_STATE,
};

struct _KexReviewPlayers
{
  GtkGrid parent_instance;
};

G_DEFINE_FINAL_TYPE (KexReviewPlayers, kex_review_players, GTK_TYPE_GRID)

void
kex_review_players_set_seats (KexReviewPlayers *self, const KexSetup *setup, KexPalette *palette)
{
  g_return_if_fail (KEX_IS_REVIEW_PLAYERS (self));

  for (guint seat = 1; seat <= setup->seats; seat++)
    {
      GtkWidget *name =
          g_object_new (GTK_TYPE_LABEL, "label", kex_palette_get_name (palette, seat), "xalign",
                        0.0, "hexpand", TRUE, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
      GtkWidget *state = g_object_new (GTK_TYPE_LABEL, "xalign", 1.0, NULL);

      gtk_widget_add_css_class (name, "heading");
      gtk_widget_add_css_class (state, "dim-label");
      gtk_widget_add_css_class (state, "numeric");
      gtk_grid_attach (GTK_GRID (self), kex_seat_symbol_new (palette, seat), COLUMN_SYMBOL,
                       (int) seat, 1, 1);
      gtk_grid_attach (GTK_GRID (self), name, COLUMN_NAME, (int) seat, 1, 1);
      gtk_grid_attach (GTK_GRID (self), state, COLUMN_STATE, (int) seat, 1, 1);
    }
}

static char *
dup_state (const KexMatch *match, guint seat)
{
  const KexGame *game = kex_match_get_game (match);
  const KexPosition *position = kex_match_get_position (match);

  switch (game->seat_status (position, seat))
    {
    case KEX_SEAT_OUT:
      return g_strdup (_ ("Out"));
    case KEX_SEAT_RESIGNED:
      return g_strdup (_ ("Resigned"));
    case KEX_SEAT_IN:
      break;
    }
  return game->describe_material (game->material (position, seat));
}

void
kex_review_players_show (KexReviewPlayers *self, const KexMatch *match)
{
  g_return_if_fail (KEX_IS_REVIEW_PLAYERS (self));

  for (guint seat = 1; seat <= kex_match_get_setup (match)->seats; seat++)
    {
      GtkWidget *label = gtk_grid_get_child_at (GTK_GRID (self), COLUMN_STATE, (int) seat);
      g_autofree char *state = dup_state (match, seat);

      gtk_label_set_label (GTK_LABEL (label), state);
    }
}

static void
kex_review_players_class_init (KexReviewPlayersClass *klass)
{
}

static void
kex_review_players_init (KexReviewPlayers *self)
{
  gtk_grid_set_row_spacing (GTK_GRID (self), 6);
  gtk_grid_set_column_spacing (GTK_GRID (self), 9);
}
