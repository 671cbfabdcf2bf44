#include "ui/widgets/kex-swatch.h"

#include "ui/boards/kex-seat-symbol.h"
#include "ui/widgets/kex-color-picker.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSwatch
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  KexPartyColors *colors;
  KexSeat *seat; /* either this, or the next two */
  KexPlayer *player;
  KexPalette *own_palette; /* of one seat */
};

G_DEFINE_FINAL_TYPE (KexSwatch, kex_swatch, ADW_TYPE_BIN)

static const char *
get_identity (KexSwatch *self)
{
  return self->seat != NULL ? kex_seat_get_identity (self->seat)
                            : kex_player_get_identity (self->player);
}

static void
update (KexSwatch *self)
{
  const char *player = self->seat != NULL ? kex_seat_get_display_name (self->seat)
                                          : kex_player_get_display_name (self->player);
  g_autofree char *name = g_strdup_printf (_ ("Color of %s"), player);

  kex_widget_set_tooltip_and_label (GTK_WIDGET (self->button), name);
  gtk_widget_set_sensitive (GTK_WIDGET (self), get_identity (self) != NULL);
  if (self->player != NULL)
    {
      GdkRGBA color = kex_party_colors_get (self->colors, get_identity (self));

      kex_palette_set_color (self->own_palette, 1, &color);
      kex_palette_set_symbol (self->own_palette, 1, kex_player_get_look (self->player));
    }
}

static void
create_popup (GtkMenuButton *button, gpointer user_data)
{
  KexSwatch *self = user_data;
  GdkRGBA color = kex_party_colors_get (self->colors, get_identity (self));
  GtkWidget *picker = kex_color_picker_new (get_identity (self), &color);

  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", picker, NULL));
}

static void
kex_swatch_finalize (GObject *object)
{
  KexSwatch *self = KEX_SWATCH (object);

  g_clear_object (&self->colors);
  g_clear_object (&self->seat);
  g_clear_object (&self->player);
  g_clear_object (&self->own_palette);

  G_OBJECT_CLASS (kex_swatch_parent_class)->finalize (object);
}

static void
kex_swatch_class_init (KexSwatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_swatch_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "swatch");
}

static void
kex_swatch_init (KexSwatch *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "has-frame", FALSE, NULL);
  gtk_menu_button_set_create_popup_func (self->button, create_popup, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
}

GtkWidget *
kex_swatch_new_for_seat (KexPartyColors *colors, KexSeat *seat)
{
  g_return_val_if_fail (KEX_IS_PARTY_COLORS (colors) && KEX_IS_SEAT (seat), NULL);

  KexSwatch *self = g_object_new (KEX_TYPE_SWATCH, NULL);
  KexPalette *palette = kex_party_colors_get_palette (colors);

  self->colors = g_object_ref (colors);
  self->seat = g_object_ref (seat);
  gtk_menu_button_set_child (self->button,
                             kex_seat_symbol_new (palette, kex_seat_get_number (seat)));
  g_signal_connect_object (seat, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
kex_swatch_new_for_player (KexPartyColors *colors, KexPlayer *player)
{
  g_return_val_if_fail (KEX_IS_PARTY_COLORS (colors) && KEX_IS_PLAYER (player), NULL);

  KexSwatch *self = g_object_new (KEX_TYPE_SWATCH, NULL);

  self->colors = g_object_ref (colors);
  self->player = g_object_ref (player);
  self->own_palette = kex_palette_new (NULL);
  gtk_menu_button_set_child (self->button, kex_seat_symbol_new (self->own_palette, 1));
  g_signal_connect_object (player, "notify::display-name", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (colors, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
