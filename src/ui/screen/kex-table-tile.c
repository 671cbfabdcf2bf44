#include "ui/screen/kex-table-tile.h"

#include "library/kex-words.h"
#include "ui/boards/kex-seat-symbol.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_LISTED_SEATS 16
#define NAME_CHARS 14

struct _KexTableTile
{
  GtkButton parent_instance;

  GtkLabel *number;
  GtkLabel *players;
  GtkBox *middle;
  GtkBox *seats;
  KexSeatSymbol *symbol;
  GtkLabel *state;

  KexTable *table;
  KexLiveBoard *board;
};

G_DEFINE_FINAL_TYPE (KexTableTile, kex_table_tile, GTK_TYPE_BUTTON)

/* Setting a label lays out and repaints it, even with the same text. */
static void
set_text (GtkLabel *label, const char *text)
{
  if (!g_str_equal (gtk_label_get_label (label), text))
    gtk_label_set_label (label, text);
}

static GtkWidget *
seat_line_new (KexPalette *palette)
{
  GtkBox *line = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 0));

  gtk_box_append (line, kex_seat_symbol_new (palette, KEX_NO_SEAT));
  gtk_box_append (line,
                  g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "ellipsize", PANGO_ELLIPSIZE_END,
                                "width-chars", NAME_CHARS, "max-width-chars", NAME_CHARS, NULL));
  return GTK_WIDGET (line);
}

static gboolean
is_out (const KexMatch *shown, guint seat)
{
  return shown != NULL
         && kex_match_get_game (shown)->seat_status (kex_match_get_position (shown), seat)
                != KEX_SEAT_IN;
}

/* In a crowd, only those who are still in. */
static void
update_seats (KexTableTile *self)
{
  const KexMatch *shown = kex_live_board_get_shown (self->board);
  const guint n_seats = kex_table_get_setup (self->table)->seats;
  KexPalette *palette = kex_live_board_get_palette (self->board);
  GtkWidget *line = gtk_widget_get_first_child (GTK_WIDGET (self->seats));

  for (guint seat = 1, listed = 0; seat <= n_seats && listed < MAX_LISTED_SEATS; seat++)
    {
      if (n_seats > MAX_LISTED_SEATS && is_out (shown, seat))
        continue;
      if (line == NULL)
        gtk_box_append (self->seats, line = seat_line_new (palette));
      kex_seat_symbol_set_seat (KEX_SEAT_SYMBOL (gtk_widget_get_first_child (line)), seat);
      set_text (GTK_LABEL (gtk_widget_get_last_child (line)), kex_palette_get_name (palette, seat));
      kex_widget_set_css_class (line, "out", is_out (shown, seat));
      kex_widget_set_css_class (line, "lit", seat == kex_live_board_get_lit_seat (self->board));
      gtk_widget_set_visible (line, TRUE);
      line = gtk_widget_get_next_sibling (line);
      listed++;
    }
  for (; line != NULL; line = gtk_widget_get_next_sibling (line))
    gtk_widget_set_visible (line, FALSE);
}

static void
update (KexTableTile *self)
{
  const KexMatch *shown = kex_live_board_get_shown (self->board);
  const guint lit = kex_live_board_get_lit_seat (self->board);
  const gboolean large = gtk_widget_get_visible (GTK_WIDGET (self->seats));
  g_autofree char *number = g_strdup_printf ("%u", kex_table_get_lineup (self->table)->number);
  g_autofree char *state = kex_live_board_dup_state (self->board);
  g_autofree char *players = large ? kex_words_dup_title (kex_table_get_setup (self->table))
                                   : kex_live_board_dup_players (self->board);
  /* Translators: a table's number, and whose turn it is there or who won */
  g_autofree char *spoken = g_strdup_printf (_ ("Table %s: %s"), number, state);

  set_text (self->number, number);
  set_text (self->players, players);
  set_text (self->state, state);
  kex_seat_symbol_set_seat (self->symbol, lit);
  gtk_widget_set_visible (GTK_WIDGET (self->symbol), lit != KEX_NO_SEAT);
  kex_widget_set_spoken_name (GTK_WIDGET (self), spoken);
  kex_widget_set_css_class (GTK_WIDGET (self), "over", shown != NULL && kex_match_is_over (shown));
  if (large)
    update_seats (self);
}

static void
kex_table_tile_finalize (GObject *object)
{
  g_clear_object (&KEX_TABLE_TILE (object)->table);

  G_OBJECT_CLASS (kex_table_tile_parent_class)->finalize (object);
}

static void
kex_table_tile_class_init (KexTableTileClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_table_tile_finalize;

  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("screen/kex-table-tile.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTableTile, number);
  gtk_widget_class_bind_template_child (widget_class, KexTableTile, players);
  gtk_widget_class_bind_template_child (widget_class, KexTableTile, middle);
  gtk_widget_class_bind_template_child (widget_class, KexTableTile, seats);
  gtk_widget_class_bind_template_child (widget_class, KexTableTile, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexTableTile, state);
}

static void
kex_table_tile_init (KexTableTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KexTableTile *
kex_table_tile_new (KexParty *party, KexTable *table, KexPartyColors *colors)
{
  KexTableTile *self;

  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_TABLE (table), NULL);

  self = g_object_new (KEX_TYPE_TABLE_TILE, NULL);
  self->table = g_object_ref (table);
  self->board = kex_live_board_new (party, table, colors, TRUE);
  gtk_widget_set_hexpand (GTK_WIDGET (self->board), TRUE);
  gtk_box_prepend (self->middle, GTK_WIDGET (self->board));
  kex_seat_symbol_set_palette (self->symbol, kex_live_board_get_palette (self->board));
  g_signal_connect_object (self->board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

KexTable *
kex_table_tile_get_table (KexTableTile *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_TILE (self), NULL);

  return self->table;
}

KexLiveBoard *
kex_table_tile_get_board (KexTableTile *self)
{
  g_return_val_if_fail (KEX_IS_TABLE_TILE (self), NULL);

  return self->board;
}

void
kex_table_tile_set_large (KexTableTile *self, gboolean large)
{
  g_return_if_fail (KEX_IS_TABLE_TILE (self));

  gtk_widget_set_visible (GTK_WIDGET (self->seats), large);
  kex_widget_set_css_class (GTK_WIDGET (self), "large", large);
  update (self);
}
