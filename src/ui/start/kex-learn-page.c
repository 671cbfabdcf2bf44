#include "ui/start/kex-learn-page.h"

#include "ui/learn/kex-tutorial.h"
#include "ui/widgets/kex-widgets.h"

struct _KexLearnPage
{
  AdwBin parent_instance;

  KexTutorial *tutorial;
};

G_DEFINE_FINAL_TYPE (KexLearnPage, kex_learn_page, ADW_TYPE_BIN)

static void
on_play_requested (KexLearnPage *self, const char *game_id)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s", game_id);
}

static gboolean
kex_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KEX_LEARN_PAGE (widget)->tutorial));
}

static void
kex_learn_page_class_init (KexLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  kex_bin_class_set_first_focus (widget_class, kex_learn_page_grab_focus);

  g_type_ensure (KEX_TYPE_TUTORIAL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-learn-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, tutorial);
  gtk_widget_class_bind_template_callback (widget_class, on_play_requested);
}

static void
kex_learn_page_init (KexLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_learn_page_new (const KexGame *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  KexLearnPage *self = g_object_new (KEX_TYPE_LEARN_PAGE, NULL);

  kex_tutorial_start (self->tutorial, game);
  return GTK_WIDGET (self);
}
