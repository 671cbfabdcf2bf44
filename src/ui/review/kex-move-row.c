#include "ui/review/kex-move-row.h"

#include "ui/boards/kex-seat-symbol.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexMoveRow
{
  GtkBox parent_instance;

  GtkLabel *number;
  KexSeatSymbol *symbol;
  GtkLabel *text;
  GtkWidget *advice_button;
  GtkLabel *advice;
  GtkLabel *chances;

  KexPalette *palette;
};

G_DEFINE_FINAL_TYPE (KexMoveRow, kex_move_row, GTK_TYPE_BOX)

char *
kex_move_row_dup_sentence (KexReviewStep *step, KexPalette *palette)
{
  g_return_val_if_fail (KEX_IS_REVIEW_STEP (step) && KEX_IS_PALETTE (palette), NULL);

  const guint seat = kex_review_step_get_seat (step);
  g_autofree char *text = kex_review_step_dup_text (step);

  if (seat == KEX_NO_SEAT)
    return g_steal_pointer (&text);
  /* Translators: a player, and what they did. */
  return g_strdup_printf (C_ ("player and move", "%s — %s"), kex_palette_get_name (palette, seat),
                          text);
}

static void
show_advice (KexMoveRow *self, KexReviewStep *step)
{
  const KexTurningPoint *point = kex_review_step_get_turning_point (step);
  g_autofree char *advice = kex_review_step_dup_advice (step);
  g_autofree char *chances = NULL;

  gtk_widget_set_visible (self->advice_button, point != NULL);
  if (point == NULL)
    return;

  chances = g_strdup_printf (_ ("The chance of winning fell from %.0f%% to %.0f%%"),
                             point->chance_if_better * 100, point->chance_as_played * 100);
  gtk_label_set_label (self->advice, advice);
  gtk_label_set_label (self->chances, chances);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self->advice_button), "u", point->number);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self->advice_button), "review.show-better");
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->advice_button),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, advice,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, chances, -1);
}

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item, KexPalette *palette)
{
  KexMoveRow *self = g_object_new (KEX_TYPE_MOVE_ROW, NULL);

  self->palette = g_object_ref (palette);
  kex_seat_symbol_set_palette (self->symbol, palette);
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  KexMoveRow *self = KEX_MOVE_ROW (gtk_list_item_get_child (item));
  KexReviewStep *step = gtk_list_item_get_item (item);
  g_autofree char *number = g_strdup_printf ("%u", kex_review_step_get_number (step));
  g_autofree char *text = kex_review_step_dup_text (step);
  g_autofree char *sentence = kex_move_row_dup_sentence (step, self->palette);

  gtk_label_set_label (self->number, number);
  gtk_label_set_label (self->text, text);
  kex_seat_symbol_set_seat (self->symbol, kex_review_step_get_seat (step));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self), sentence);
  /* The parent takes the focus, and GTK 4.8 has no other way to name it. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, sentence, -1);

  show_advice (self, step);
  g_signal_connect_object (step, "changed", G_CALLBACK (show_advice), self, G_CONNECT_SWAPPED);
}

static void
on_unbind (GtkListItemFactory *factory, GtkListItem *item)
{
  g_signal_handlers_disconnect_by_data (gtk_list_item_get_item (item),
                                        gtk_list_item_get_child (item));
}

GtkListItemFactory *
kex_move_row_new_factory (KexPalette *palette)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_return_val_if_fail (KEX_IS_PALETTE (palette), NULL);

  g_signal_connect_object (factory, "setup", G_CALLBACK (on_setup), palette, G_CONNECT_DEFAULT);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  g_signal_connect (factory, "unbind", G_CALLBACK (on_unbind), NULL);
  return factory;
}

static void
kex_move_row_dispose (GObject *object)
{
  g_clear_object (&KEX_MOVE_ROW (object)->palette);

  G_OBJECT_CLASS (kex_move_row_parent_class)->dispose (object);
}

static void
kex_move_row_class_init (KexMoveRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_move_row_dispose;

  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-move-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexMoveRow, number);
  gtk_widget_class_bind_template_child (widget_class, KexMoveRow, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexMoveRow, text);
  gtk_widget_class_bind_template_child (widget_class, KexMoveRow, advice_button);
  gtk_widget_class_bind_template_child (widget_class, KexMoveRow, advice);
  gtk_widget_class_bind_template_child (widget_class, KexMoveRow, chances);
}

static void
kex_move_row_init (KexMoveRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
