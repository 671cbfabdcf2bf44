#include "ui/party/kex-table-row.h"

#include "client/kex-table-teams.h"
#include "ui/boards/kex-seat-symbol.h"
#include "ui/model/kex-phrases.h"
#include "ui/screen/kex-live-board.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTableRow
{
  GtkListBoxRow parent_instance;

  AdwBin *board_bin;
  KexSeatSymbol *symbol;
  GtkLabel *title;
  GtkLabel *players;
  GtkLabel *state;
  GtkWidget *sit_button;
  GtkWidget *watch_button;
  GtkWidget *return_button;

  KexTable *table;
  KexLiveBoard *board;
};

G_DEFINE_FINAL_TYPE (KexTableRow, kex_table_row, GTK_TYPE_LIST_BOX_ROW)

static void
update (KexTableRow *self)
{
  KexTable *table = self->table;
  guint open = kex_table_count_seats (table, KEX_HOLDER_OPEN);
  gboolean seated = kex_table_get_local_seat (table) != KEX_NO_SEAT;
  gboolean mine = seated || kex_table_get_joined (table);
  g_autofree char *players = kex_live_board_dup_players (self->board);
  g_autofree char *state = kex_table_can_move (table) ? g_strdup (_ ("Your Turn"))
                                                      : kex_live_board_dup_state (self->board);
  const guint lit = kex_table_can_move (table) ? kex_match_get_turn (kex_table_get_match (table))
                                               : kex_live_board_get_lit_seat (self->board);

  kex_label_set_optional (self->players, players);
  gtk_label_set_label (self->state, state);
  kex_seat_symbol_set_seat (self->symbol, lit);
  gtk_widget_set_visible (GTK_WIDGET (self->symbol), lit != KEX_NO_SEAT);
  gtk_widget_set_visible (self->sit_button,
                          (!seated && open > 0 && kex_table_get_phase (table) == KEX_PHASE_WAITING)
                              || kex_table_can_join_team (table, KEX_NO_SEAT));
  gtk_widget_set_visible (self->watch_button, !mine);
  gtk_widget_set_visible (self->return_button, mine);
  kex_widget_set_css_class (self->return_button, "suggested-action", kex_table_can_move (table));
}

static void
show_table (KexTableRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "party.show-table", "u",
                              kex_table_get_id (self->table));
}

static void
on_sit_clicked (KexTableRow *self)
{
  kex_table_sit (self->table, KEX_NO_SEAT, NULL);
  if (kex_table_get_joined (self->table))
    show_table (self);
}

static void
on_watch_clicked (KexTableRow *self)
{
  if (kex_table_get_joined (self->table))
    show_table (self);
  else
    kex_table_watch (self->table);
}

static void
kex_table_row_finalize (GObject *object)
{
  KexTableRow *self = KEX_TABLE_ROW (object);

  g_clear_object (&self->table);

  G_OBJECT_CLASS (kex_table_row_parent_class)->finalize (object);
}

static void
kex_table_row_class_init (KexTableRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_table_row_finalize;

  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-table-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, board_bin);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, title);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, players);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, state);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, sit_button);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, watch_button);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, return_button);
  gtk_widget_class_bind_template_callback (widget_class, on_sit_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_watch_clicked);
}

static void
kex_table_row_init (KexTableRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_table_row_new (KexParty *party, KexTable *table, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_TABLE (table), NULL);

  KexTableRow *self = g_object_new (KEX_TYPE_TABLE_ROW, NULL);
  g_autofree char *title = kex_phrases_dup_table (table);

  self->table = g_object_ref (table);
  self->board = kex_live_board_new (party, table, colors, FALSE);
  adw_bin_set_child (self->board_bin, GTK_WIDGET (self->board));
  kex_seat_symbol_set_palette (self->symbol, kex_live_board_get_palette (self->board));
  gtk_label_set_label (self->title, title);
  g_signal_connect_object (self->board, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
