#include "ui/review/kex-review-style.h"

#include "ui/review/kex-review-resources.h"

#define PREFIX "/org/kexgame/Kex/review/"

/* Left until a page is first opened, so that it costs nothing at start-up. */
static void
ensure_resources (void)
{
  static gboolean loaded;
  g_autoptr (GtkCssProvider) provider = NULL;

  if (loaded)
    return;
  loaded = TRUE;

  kex_review_register_resource ();
  provider = gtk_css_provider_new ();
  gtk_css_provider_load_from_resource (provider, PREFIX "review.css");
  gtk_style_context_add_provider_for_display (gdk_display_get_default (),
                                              GTK_STYLE_PROVIDER (provider),
                                              GTK_STYLE_PROVIDER_PRIORITY_APPLICATION);
}

void
kex_review_style_set_template (GtkWidgetClass *widget_class, const char *name)
{
  g_autofree char *path = g_strconcat (PREFIX, name, NULL);

  ensure_resources ();
  gtk_widget_class_set_template_from_resource (widget_class, path);
}
