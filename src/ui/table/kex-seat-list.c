#include "ui/table/kex-seat-list.h"

#include "ui/table/kex-seat-row.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSeatList
{
  AdwBin parent_instance;

  GtkScrolledWindow *scroller;
  GtkListBox *list;
  GtkLabel *spectators;

  KexTableView *view;
  guint followed_seat;
};

G_DEFINE_FINAL_TYPE (KexSeatList, kex_seat_list, ADW_TYPE_BIN)

static void
follow_turn (KexSeatList *self)
{
  guint turn = kex_match_get_turn (kex_table_view_get_shown (self->view));
  GtkStateFlags in_use = GTK_STATE_FLAG_PRELIGHT | GTK_STATE_FLAG_FOCUS_WITHIN;
  graphene_rect_t bounds;

  /* Scrolling would take the list from under somebody who is using it. */
  if (turn == self->followed_seat || turn == KEX_NO_SEAT
      || (gtk_widget_get_state_flags (GTK_WIDGET (self)) & in_use))
    return;

  self->followed_seat = turn;
  if (gtk_widget_compute_bounds (GTK_WIDGET (gtk_list_box_get_row_at_index (self->list, turn - 1)),
                                 GTK_WIDGET (self->list), &bounds))
    gtk_adjustment_clamp_page (gtk_scrolled_window_get_vadjustment (self->scroller),
                               bounds.origin.y, bounds.origin.y + 2 * bounds.size.height);
}

static void
update_spectators (KexSeatList *self)
{
  GListModel *spectators = kex_table_get_spectators (kex_table_view_get_table (self->view));
  g_autoptr (GString) names = g_string_new (NULL);
  g_autofree char *text = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (spectators); i++)
    {
      g_autoptr (KexPlayer) player = g_list_model_get_item (spectators, i);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "",
                              kex_player_get_display_name (player));
    }
  if (names->len > 0)
    /* Translators: %s is a list of names */
    text = g_strdup_printf (_ ("Watching: %s"), names->str);
  kex_label_set_optional (self->spectators, text);
}

static void
kex_seat_list_finalize (GObject *object)
{
  KexSeatList *self = KEX_SEAT_LIST (object);

  g_clear_object (&self->view);

  G_OBJECT_CLASS (kex_seat_list_parent_class)->finalize (object);
}

static void
kex_seat_list_class_init (KexSeatListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_seat_list_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-seat-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexSeatList, scroller);
  gtk_widget_class_bind_template_child (widget_class, KexSeatList, list);
  gtk_widget_class_bind_template_child (widget_class, KexSeatList, spectators);
}

static void
kex_seat_list_init (KexSeatList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_seat_list_new (KexTableView *view, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_TABLE_VIEW (view) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexSeatList *self = g_object_new (KEX_TYPE_SEAT_LIST, NULL);
  KexTable *table = kex_table_view_get_table (view);

  self->view = g_object_ref (view);
  for (guint seat = 1; seat <= kex_table_get_setup (table)->seats; seat++)
    gtk_list_box_append (self->list,
                         kex_seat_row_new (view, colors, kex_table_get_seat (table, seat)));
  g_signal_connect_object (view, "changed", G_CALLBACK (follow_turn), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (table, "changed", G_CALLBACK (update_spectators), self,
                           G_CONNECT_SWAPPED);
  update_spectators (self);
  return GTK_WIDGET (self);
}
