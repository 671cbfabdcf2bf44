#include "ui/review/kex-history-row.h"

#include "core/kex-text.h"
#include "library/kex-saved-match.h"
#include "ui/widgets/kex-widgets.h"

struct _KexHistoryRow
{
  GtkBox parent_instance;

  GtkImage *icon;
  GtkLabel *result;
  GtkLabel *players;
  GtkLabel *details;

  GtkListItem *item; /* which owns the row */
};

G_DEFINE_FINAL_TYPE (KexHistoryRow, kex_history_row, GTK_TYPE_BOX)

static void
on_setup (GtkListItemFactory *factory, GtkListItem *item)
{
  KexHistoryRow *self = g_object_new (KEX_TYPE_HISTORY_ROW, NULL);

  self->item = item;
  gtk_list_item_set_child (item, GTK_WIDGET (self));
}

static void
on_bind (GtkListItemFactory *factory, GtkListItem *item)
{
  KexHistoryRow *self = KEX_HISTORY_ROW (gtk_list_item_get_child (item));
  KexSavedMatch *match = gtk_list_item_get_item (item);
  g_autofree char *icon =
      g_strdup_printf ("kex-game-%s-symbolic", kex_saved_match_get_setup (match)->game->id);
  g_autofree char *result = kex_saved_match_dup_result (match);
  g_autofree char *players = kex_saved_match_dup_players (match);
  g_autofree char *date = kex_saved_match_dup_date (match);
  g_autofree char *title = kex_saved_match_dup_title (match);
  /* A match without a party ends the list one early. */
  const char *party = kex_saved_match_get_party_name (match);
  g_autofree char *isolated = party != NULL ? kex_text_dup_isolated (party) : NULL;
  g_autofree char *details = g_strjoin (" · ", date, title, isolated, NULL);

  gtk_image_set_from_icon_name (self->icon, icon);
  gtk_label_set_label (self->result, result);
  gtk_label_set_label (self->players, players);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->players), players);
  gtk_label_set_label (self->details, details);
  /* The parent takes the focus, and GTK 4.8 has no other way to name it. */
  gtk_accessible_update_property (GTK_ACCESSIBLE (gtk_widget_get_parent (GTK_WIDGET (self))),
                                  GTK_ACCESSIBLE_PROPERTY_LABEL, result,
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, details, -1);
}

GtkListItemFactory *
kex_history_row_new_factory (void)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (on_setup), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (on_bind), NULL);
  return factory;
}

static void
on_review_clicked (KexHistoryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "history.review", "u",
                              gtk_list_item_get_position (self->item));
}

static void
on_delete_clicked (KexHistoryRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "history.delete", "u",
                              gtk_list_item_get_position (self->item));
}

static void
kex_history_row_class_init (KexHistoryRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-history-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexHistoryRow, icon);
  gtk_widget_class_bind_template_child (widget_class, KexHistoryRow, result);
  gtk_widget_class_bind_template_child (widget_class, KexHistoryRow, players);
  gtk_widget_class_bind_template_child (widget_class, KexHistoryRow, details);
  gtk_widget_class_bind_template_callback (widget_class, on_review_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_delete_clicked);
}

static void
kex_history_row_init (KexHistoryRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
