#include "ui/windows.h"

#include "support/wait.h"
#include "ui/kex-settings.h"

KexProfile *
init_window_test (int *argc, char ***argv)
{
  g_autofree char *data_home = g_dir_make_tmp (NULL, NULL);
  KexProfile *profile;

  /* G_TEST_OPTION_ISOLATE_DIRS would also hide the MIME types that icons need. */
  g_setenv ("XDG_DATA_HOME", data_home, TRUE);
  g_test_init (argc, argv, NULL);
  adw_init ();
  profile = kex_profile_open ("pages", NULL);
  g_assert_true (kex_settings_open (profile, NULL));
  g_object_set (kex_sound_player_get_default (), "muted", TRUE, NULL);
  return profile;
}

GtkWidget *
find (GtkWidget *widget, Matcher matches, const char *text)
{
  if (!gtk_widget_get_mapped (widget))
    return NULL;
  if (matches (widget, text))
    return widget;
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    {
      GtkWidget *found = find (child, matches, text);

      if (found != NULL)
        return found;
    }
  return NULL;
}

gboolean
is_a (GtkWidget *widget, const char *type)
{
  return g_type_is_a (G_OBJECT_TYPE (widget), g_type_from_name (type));
}

gboolean
says (GtkWidget *widget, const char *text)
{
  return GTK_IS_LABEL (widget) && strstr (gtk_label_get_text (GTK_LABEL (widget)), text) != NULL;
}

GtkWidget *
present (GtkWidget *page, int width)
{
  GtkWidget *window = adw_window_new ();

  gtk_window_set_default_size (GTK_WINDOW (window), width, 600);
  adw_window_set_content (ADW_WINDOW (window), page);
  gtk_window_present (GTK_WINDOW (window));
  wait_until (gtk_widget_get_width (page) > 0);
  return page;
}

void
close_page (GtkWidget *page)
{
  g_object_add_weak_pointer (G_OBJECT (page), (gpointer *) &page);
  gtk_window_destroy (GTK_WINDOW (gtk_widget_get_root (page)));
  wait_until (page == NULL);
}
