#include "ui/solo/kex-tile.h"

#include "ui/widgets/kex-widgets.h"

struct _KexTile
{
  GtkButton parent_instance;

  GtkLabel *detail;
};

G_DEFINE_FINAL_TYPE (KexTile, kex_tile, GTK_TYPE_BUTTON)

static void
kex_tile_class_init (KexTileClass *klass)
{
}

static void
kex_tile_init (KexTile *self)
{
  gtk_widget_add_css_class (GTK_WIDGET (self), "card");
  gtk_widget_add_css_class (GTK_WIDGET (self), "tile");
}

static GtkLabel *
append_label (GtkBox *box, const char *text)
{
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "wrap", TRUE,
                                   "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);

  gtk_box_append (box, label);
  return GTK_LABEL (label);
}

GtkWidget *
kex_tile_new (GtkWidget *picture, const char *title)
{
  g_return_val_if_fail (title != NULL, NULL);

  KexTile *self = g_object_new (KEX_TYPE_TILE, NULL);
  GtkBox *row = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 10));
  GtkBox *texts = g_object_new (GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                                GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);

  append_label (texts, title);
  self->detail = append_label (texts, "");
  gtk_widget_add_css_class (GTK_WIDGET (self->detail), "tile-detail");
  if (picture != NULL)
    {
      gtk_widget_set_valign (picture, GTK_ALIGN_CENTER);
      gtk_box_append (row, picture);
    }
  gtk_box_append (row, GTK_WIDGET (texts));
  gtk_button_set_child (GTK_BUTTON (self), GTK_WIDGET (row));
  kex_widget_set_spoken_name (GTK_WIDGET (self), title);
  return GTK_WIDGET (self);
}

void
kex_tile_set_detail (KexTile *self, const char *detail)
{
  g_return_if_fail (KEX_IS_TILE (self) && detail != NULL);

  gtk_label_set_label (self->detail, detail);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  detail, -1);
}

GtkWidget *
kex_emblem_new (const char *icon, const char *color)
{
  g_return_val_if_fail (icon != NULL && color != NULL, NULL);

  return g_object_new (GTK_TYPE_IMAGE, "icon-name", icon, "accessible-role",
                       GTK_ACCESSIBLE_ROLE_PRESENTATION, "css-classes",
                       (const char *[]){ "emblem", color, NULL }, NULL);
}
