#include "ui/widgets/kex-speech.h"

void
kex_speech_announce (GtkWidget *widget, const char *text)
{
  g_return_if_fail (GTK_IS_WIDGET (widget) && text != NULL);

#if GTK_CHECK_VERSION(4, 14, 0)
  G_GNUC_BEGIN_IGNORE_DEPRECATIONS
  gtk_accessible_announce (GTK_ACCESSIBLE (widget), text,
                           GTK_ACCESSIBLE_ANNOUNCEMENT_PRIORITY_MEDIUM);
  G_GNUC_END_IGNORE_DEPRECATIONS
#else
  /* Older GTK cannot announce, but screen readers say the focused widget's new description. */
  static GtkWidget *described; /* weak */
  GtkRoot *root = gtk_widget_get_root (widget);
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;

  /* An entry's focus is on the text inside, which screen readers do not see. */
  if (GTK_IS_TEXT (focus))
    focus = gtk_widget_get_parent (focus);
  if (described != NULL)
    gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                    "", -1);
  g_set_weak_pointer (&described, focus != NULL ? focus : widget);
  gtk_accessible_update_property (GTK_ACCESSIBLE (described), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
#endif
}

static void
mend_button_name (GtkButton *button)
{
  if (gtk_button_get_use_underline (button) && gtk_button_get_label (button) != NULL)
    gtk_accessible_reset_property (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_PROPERTY_LABEL);
  else if (gtk_button_get_icon_name (button) != NULL)
    gtk_accessible_reset_relation (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
}

static gboolean
on_any_realize (GSignalInvocationHint *hint, guint n_values, const GValue *values, gpointer data)
{
  GObject *widget = g_value_get_object (values);

  if (GTK_IS_BUTTON (widget))
    {
      mend_button_name (GTK_BUTTON (widget));
      g_signal_handlers_disconnect_by_func (widget, mend_button_name, NULL);
      g_signal_connect (widget, "notify::label", G_CALLBACK (mend_button_name), NULL);
      g_signal_connect (widget, "notify::icon-name", G_CALLBACK (mend_button_name), NULL);
    }
  return TRUE;
}

/* GTK 4.12 began to work names out as ARIA does. */
static gboolean
has_crude_names (void)
{
  return gtk_check_version (4, 12, 0) != NULL;
}

void
kex_speech_mend_buttons (void)
{
  g_autoptr (GTypeClass) with_signals = g_type_class_ref (GTK_TYPE_WIDGET);

  if (has_crude_names ())
    g_signal_add_emission_hook (g_signal_lookup ("realize", G_TYPE_FROM_CLASS (with_signals)), 0,
                                on_any_realize, NULL, NULL);
}

void
kex_speech_mend_page (GtkStackPage *page)
{
  g_return_if_fail (GTK_IS_STACK_PAGE (page));

  if (has_crude_names ())
    gtk_stack_page_set_title (page, " ");
}
