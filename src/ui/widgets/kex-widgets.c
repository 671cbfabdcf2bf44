#include "ui/widgets/kex-widgets.h"

#include "core/kex-text.h"
#include "ui/model/kex-colors.h"
#include "ui/widgets/kex-speech.h"

#include <glib/gi18n.h>

#define MAX_BADGE_COUNT 99

void
kex_widget_set_spoken_name (GtkWidget *widget, const char *name)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  gtk_accessible_update_property (GTK_ACCESSIBLE (widget), GTK_ACCESSIBLE_PROPERTY_LABEL, name, -1);

  /* The focus goes to the button inside, to which GTK 4.8 does not pass the name on. */
  if (GTK_IS_MENU_BUTTON (widget) || GTK_IS_DROP_DOWN (widget))
    {
      GtkWidget *button = gtk_widget_get_first_child (widget);

      gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
      kex_widget_set_spoken_name (button, name);
    }
}

void
kex_widget_set_tooltip_and_label (GtkWidget *widget, const char *name)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (g_strcmp0 (gtk_widget_get_tooltip_text (widget), name) != 0)
    gtk_widget_set_tooltip_text (widget, name);
  kex_widget_set_spoken_name (widget, name);
}

void
kex_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean set)
{
  g_return_if_fail (GTK_IS_WIDGET (widget));

  if (set)
    gtk_widget_add_css_class (widget, css_class);
  else
    gtk_widget_remove_css_class (widget, css_class);
}

int
kex_widget_scale_by_text (GtkWidget *widget, int length)
{
  const double usual_dpi = 96 * PANGO_SCALE;
  int dpi;

  g_return_val_if_fail (GTK_IS_WIDGET (widget), 0);

  g_object_get (gtk_widget_get_settings (widget), "gtk-xft-dpi", &dpi, NULL);
  return (int) (length * MAX (dpi / usual_dpi, 1));
}

void
kex_widget_toast (GtkWidget *widget, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list arguments;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  va_start (arguments, format);
  text = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  gtk_widget_activate_action (widget, "win.toast", "s", text);
}

void
kex_widget_unparent_children (GtkWidget *widget)
{
  GtkWidget *child;

  g_return_if_fail (GTK_IS_WIDGET (widget));

  while ((child = gtk_widget_get_first_child (widget)) != NULL)
    gtk_widget_unparent (child);
}

static gboolean
focus_bin_child (GtkWidget *bin, GtkDirectionType direction)
{
  GtkWidget *child = adw_bin_get_child (ADW_BIN (bin));

  return child != NULL && gtk_widget_child_focus (child, direction);
}

void
kex_bin_class_set_first_focus (GtkWidgetClass *klass, gboolean (*grab_focus) (GtkWidget *widget))
{
  klass->grab_focus = grab_focus;
  klass->focus = focus_bin_child;
}

void
kex_stack_show (GtkStack *stack, GtkWidget *child)
{
  g_return_if_fail (GTK_IS_STACK (stack) && GTK_IS_WIDGET (child));

  kex_speech_mend_page (gtk_stack_get_page (stack, child));
  gtk_stack_set_visible_child (stack, child);
  for (GtkWidget *each = gtk_widget_get_first_child (GTK_WIDGET (stack)); each != NULL;
       each = gtk_widget_get_next_sibling (each))
    gtk_accessible_update_state (GTK_ACCESSIBLE (each), GTK_ACCESSIBLE_STATE_HIDDEN, each != child,
                                 -1);
}

void
kex_stack_show_named (GtkStack *stack, const char *name)
{
  g_return_if_fail (GTK_IS_STACK (stack));

  kex_stack_show (stack, gtk_stack_get_child_by_name (stack, name));
}

void
kex_row_set_button (AdwActionRow *row, GtkWidget *button)
{
  g_return_if_fail (ADW_IS_ACTION_ROW (row) && GTK_IS_WIDGET (button));

  adw_action_row_set_activatable_widget (row, button);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

GtkWidget *
kex_icon_button_new (const char *icon, const char *name)
{
  GtkWidget *button = g_object_new (GTK_TYPE_BUTTON, "icon-name", icon, "has-frame", FALSE,
                                    "valign", GTK_ALIGN_CENTER, NULL);

  kex_widget_set_tooltip_and_label (button, name);
  return button;
}

void
kex_label_set_optional (GtkLabel *label, const char *text)
{
  g_return_if_fail (GTK_IS_LABEL (label));

  gtk_label_set_label (label, text != NULL ? text : "");
  gtk_widget_set_visible (GTK_WIDGET (label), text != NULL && *text != '\0');
}

void
kex_label_set_color (GtkLabel *label, const GdkRGBA *color)
{
  gboolean dark = adw_style_manager_get_dark (adw_style_manager_get_default ());
  GdkRGBA text = kex_colors_for_text (color, dark);
  g_autoptr (PangoAttrList) attributes = pango_attr_list_new ();

  g_return_if_fail (GTK_IS_LABEL (label));

  pango_attr_list_insert (attributes, pango_attr_foreground_new (text.red * G_MAXUINT16,
                                                                 text.green * G_MAXUINT16,
                                                                 text.blue * G_MAXUINT16));
  gtk_label_set_attributes (label, attributes);
}

void
kex_badge_set_count (GtkLabel *badge, GtkWidget *button, guint count)
{
  g_autofree char *text =
      g_strdup_printf (count > MAX_BADGE_COUNT ? "%u+" : "%u", MIN (count, MAX_BADGE_COUNT));
  g_autofree char *spoken =
      g_strdup_printf (ngettext ("%u unread message", "%u unread messages", count), count);

  g_return_if_fail (GTK_IS_LABEL (badge) && GTK_IS_WIDGET (button));

  kex_label_set_optional (badge, count > 0 ? text : NULL);
  gtk_accessible_update_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  count > 0 ? spoken : "", -1);
}

static void
show_player_name (GtkEditable *editable, GParamSpec *pspec, KexProfile *profile)
{
  gtk_editable_set_text (editable, kex_profile_get_player_name (profile));
}

static void
commit_player_name (GtkEditable *editable)
{
  KexProfile *profile = g_object_get_data (G_OBJECT (editable), "kex-profile");
  g_autofree char *name = kex_text_dup_clean (gtk_editable_get_text (editable), KEX_MAX_NAME_CHARS);

  if (*name != '\0')
    kex_profile_set_player_name (profile, name);
  else
    show_player_name (editable, NULL, profile);
}

void
kex_editable_bind_player_name (GtkEditable *editable, KexProfile *profile)
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  g_return_if_fail (GTK_IS_EDITABLE (editable) && KEX_IS_PROFILE (profile));

  show_player_name (editable, NULL, profile);
  g_object_set_data_full (G_OBJECT (editable), "kex-profile", g_object_ref (profile),
                          g_object_unref);
  g_signal_connect_swapped (gtk_editable_get_delegate (editable), "activate",
                            G_CALLBACK (commit_player_name), editable);
  g_signal_connect (editable, "unmap", G_CALLBACK (commit_player_name), NULL);
  g_signal_connect_swapped (focus, "leave", G_CALLBACK (commit_player_name), editable);
  gtk_widget_add_controller (GTK_WIDGET (editable), focus);
  g_signal_connect_object (profile, "notify::player-name", G_CALLBACK (show_player_name), editable,
                           G_CONNECT_SWAPPED);
}
