#include "ui/widgets/kex-color-picker.h"

#include "ui/kex-settings.h"
#include "ui/model/kex-colors.h"
#include "ui/widgets/kex-dot.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define COLUMNS 6

static const struct
{
  const char *name;
  const char *hex;
} presets[] = {
  { NC_ ("color", "Red"), "#ed333b" },    { NC_ ("color", "Orange"), "#ff7800" },
  { NC_ ("color", "Yellow"), "#f6d32d" }, { NC_ ("color", "Lime"), "#9ade3c" },
  { NC_ ("color", "Green"), "#2ec27e" },  { NC_ ("color", "Teal"), "#1ec9d0" },
  { NC_ ("color", "Blue"), "#3584e4" },   { NC_ ("color", "Purple"), "#9b59f0" },
  { NC_ ("color", "Pink"), "#ff6ec7" },   { NC_ ("color", "Brown"), "#a8713f" },
  { NC_ ("color", "Gray"), "#8a8d99" },   { NC_ ("color", "White"), "#f4f2ee" },
};

struct _KexColorPicker
{
  AdwBin parent_instance;

  GtkGrid *grid;
  GtkAdjustment *hue;
  GtkAdjustment *saturation;
  GtkAdjustment *brightness;
  GtkWidget *saturation_scale;
  GtkWidget *brightness_scale;
  GtkEditable *entry;
  KexDot *sample;

  GtkCssProvider *gradients;
  char *identity;
  GtkWidget *swatches[G_N_ELEMENTS (presets)];
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (KexColorPicker, kex_color_picker, ADW_TYPE_BIN)

static char *
dup_hex (double hue, double saturation, double brightness)
{
  GdkRGBA color = { .alpha = 1 };

  gtk_hsv_to_rgb (hue, saturation, brightness, &color.red, &color.green, &color.blue);
  return kex_colors_dup_hex (&color);
}

/* Each slider shows the colours that moving it leads to. */
static void
paint_sliders (KexColorPicker *self)
{
  const double hue = gtk_adjustment_get_value (self->hue);
  g_autofree char *saturated = dup_hex (hue, 1, 1);
  g_autofree char *bright = dup_hex (hue, gtk_adjustment_get_value (self->saturation), 1);
  g_autofree char *css =
      g_strdup_printf (".saturation trough { background: linear-gradient(to right, #ddd, %s); }"
                       ".brightness trough { background: linear-gradient(to right, black, %s); }",
                       saturated, bright);

  gtk_css_provider_load_from_data (self->gradients, css, -1);
}

/* On the trough alone, so that dragging does not restyle the whole window. */
static void
add_gradient (KexColorPicker *self, GtkWidget *scale)
{
  gtk_style_context_add_provider (gtk_widget_get_style_context (gtk_widget_get_last_child (scale)),
                                  GTK_STYLE_PROVIDER (self->gradients),
                                  GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

/* Leaves alone the control that the colour came from, which may be NULL. */
static void
show_color (KexColorPicker *self, const GdkRGBA *color, gconstpointer source)
{
  g_autofree char *hex = kex_colors_dup_hex (color);
  float hue, saturation, brightness;

  self->updating = TRUE;
  kex_dot_set_color (self->sample, color);
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    kex_widget_set_css_class (self->swatches[i], "chosen", g_str_equal (hex, presets[i].hex));
  if (source != self->entry)
    gtk_editable_set_text (self->entry, hex);
  if (source != self->hue)
    {
      gtk_rgb_to_hsv (color->red, color->green, color->blue, &hue, &saturation, &brightness);
      gtk_adjustment_set_value (self->hue, hue);
      gtk_adjustment_set_value (self->saturation, saturation);
      gtk_adjustment_set_value (self->brightness, brightness);
    }
  paint_sliders (self);
  self->updating = FALSE;
}

static void
choose (KexColorPicker *self, const GdkRGBA *color, gconstpointer source)
{
  if (self->updating)
    return;
  show_color (self, color, source);
  kex_colors_choose (kex_settings_get_default (), self->identity, color);
}

static void
close_popover (KexColorPicker *self)
{
  gtk_popover_popdown (GTK_POPOVER (gtk_widget_get_ancestor (GTK_WIDGET (self), GTK_TYPE_POPOVER)));
}

static void
on_swatch_clicked (KexColorPicker *self, GtkWidget *swatch)
{
  GdkRGBA color;

  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    if (self->swatches[i] == swatch && gdk_rgba_parse (&color, presets[i].hex))
      choose (self, &color, swatch);
  close_popover (self);
}

static void
on_slider_moved (KexColorPicker *self)
{
  GdkRGBA color = { .alpha = 1 };

  gtk_hsv_to_rgb (gtk_adjustment_get_value (self->hue), gtk_adjustment_get_value (self->saturation),
                  gtk_adjustment_get_value (self->brightness), &color.red, &color.green,
                  &color.blue);
  choose (self, &color, self->hue);
}

static void
on_entry_changed (KexColorPicker *self)
{
  GdkRGBA color;
  gboolean valid = gdk_rgba_parse (&color, gtk_editable_get_text (self->entry));

  kex_widget_set_css_class (GTK_WIDGET (self->entry), "error", !valid);
  color.alpha = 1;
  if (valid)
    choose (self, &color, self->entry);
}

static void
on_automatic_clicked (KexColorPicker *self)
{
  kex_colors_choose (kex_settings_get_default (), self->identity, NULL);
  close_popover (self);
}

static void
kex_color_picker_finalize (GObject *object)
{
  g_free (KEX_COLOR_PICKER (object)->identity);
  g_object_unref (KEX_COLOR_PICKER (object)->gradients);

  G_OBJECT_CLASS (kex_color_picker_parent_class)->finalize (object);
}

static void
kex_color_picker_class_init (KexColorPickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_color_picker_finalize;

  g_type_ensure (KEX_TYPE_DOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("widgets/kex-color-picker.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, grid);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, hue);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, saturation);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, brightness);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, entry);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, saturation_scale);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, brightness_scale);
  gtk_widget_class_bind_template_child (widget_class, KexColorPicker, sample);
  gtk_widget_class_bind_template_callback (widget_class, on_slider_moved);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_automatic_clicked);
  gtk_widget_class_bind_template_callback (widget_class, close_popover);
}

static void
kex_color_picker_init (KexColorPicker *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->gradients = gtk_css_provider_new ();
  add_gradient (self, self->saturation_scale);
  add_gradient (self, self->brightness_scale);
  for (guint i = 0; i < G_N_ELEMENTS (presets); i++)
    {
      KexDot *dot = g_object_new (KEX_TYPE_DOT, NULL);
      GtkWidget *swatch = g_object_new (GTK_TYPE_BUTTON, "child", dot, "has-frame", FALSE, "halign",
                                        GTK_ALIGN_CENTER, NULL);
      GdkRGBA color;

      gdk_rgba_parse (&color, presets[i].hex);
      kex_dot_set_color (dot, &color);
      gtk_widget_add_css_class (swatch, "preset");
      kex_widget_set_tooltip_and_label (swatch, g_dpgettext2 (NULL, "color", presets[i].name));
      g_signal_connect_swapped (swatch, "clicked", G_CALLBACK (on_swatch_clicked), self);
      gtk_grid_attach (self->grid, swatch, i % COLUMNS, i / COLUMNS, 1, 1);
      self->swatches[i] = swatch;
    }
}

GtkWidget *
kex_color_picker_new (const char *identity, const GdkRGBA *shown)
{
  KexColorPicker *self = g_object_new (KEX_TYPE_COLOR_PICKER, NULL);

  self->identity = g_strdup (identity);
  show_color (self, shown, NULL);
  return GTK_WIDGET (self);
}
