#include "ui/kex-style.h"

#include "ui/widgets/kex-widgets.h"

/* Each sheet of a setting is named after its property. */
static void
follow_setting (AdwStyleManager *manager, GParamSpec *property, GtkCssProvider *provider)
{
  g_autofree char *path = g_strdup_printf (KEX_UI_RESOURCE ("style/%s.css"), property->name);
  gboolean wanted = FALSE;

  g_object_get (manager, property->name, &wanted, NULL);
  if (wanted)
    gtk_css_provider_load_from_resource (provider, path);
  else
    gtk_css_provider_load_from_data (provider, "", 0);
}

static GtkCssProvider *
add_provider (guint rank)
{
  GtkCssProvider *provider = gtk_css_provider_new ();

  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION + rank);
  g_object_unref (provider);
  return provider;
}

void
kex_style_init (void)
{
  static const char *const settings[] = { "dark", "high-contrast" };
  AdwStyleManager *manager = adw_style_manager_get_default ();

  gtk_css_provider_load_from_resource (add_provider (0), KEX_UI_RESOURCE ("style/base.css"));
  gtk_css_provider_load_from_resource (add_provider (0), KEX_UI_RESOURCE ("style/results.css"));
  gtk_css_provider_load_from_resource (add_provider (0), KEX_UI_RESOURCE ("style/screen.css"));
  for (guint i = 0; i < G_N_ELEMENTS (settings); i++)
    {
      g_autofree char *signal = g_strconcat ("notify::", settings[i], NULL);
      GtkCssProvider *provider = add_provider (i + 1);

      g_signal_connect_object (manager, signal, G_CALLBACK (follow_setting), provider, 0);
      follow_setting (manager,
                      g_object_class_find_property (G_OBJECT_GET_CLASS (manager), settings[i]),
                      provider);
    }
}
