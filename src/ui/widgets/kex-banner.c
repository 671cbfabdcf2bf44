#include "ui/widgets/kex-banner.h"

#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

struct _KexBanner
{
  AdwBin parent_instance;

  GtkRevealer *revealer;
  GtkWidget *spinner;
  GtkLabel *label;
  GtkButton *first_button;
  GtkButton *second_button;
};

G_DEFINE_FINAL_TYPE (KexBanner, kex_banner, ADW_TYPE_BIN)

/* Screen readers would still find the last notice in a closed revealer. */
static void
update_visible (GtkRevealer *revealer)
{
  gtk_widget_set_visible (gtk_revealer_get_child (revealer),
                          gtk_revealer_get_reveal_child (revealer)
                              || gtk_revealer_get_child_revealed (revealer));
}

static void
kex_banner_class_init (KexBannerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("widgets/kex-banner.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexBanner, revealer);
  gtk_widget_class_bind_template_child (widget_class, KexBanner, spinner);
  gtk_widget_class_bind_template_child (widget_class, KexBanner, label);
  gtk_widget_class_bind_template_child (widget_class, KexBanner, first_button);
  gtk_widget_class_bind_template_child (widget_class, KexBanner, second_button);
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
kex_banner_init (KexBanner *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  g_signal_connect (self->revealer, "notify::reveal-child", G_CALLBACK (update_visible), NULL);
  g_signal_connect (self->revealer, "notify::child-revealed", G_CALLBACK (update_visible), NULL);
  update_visible (self->revealer);
}

void
kex_banner_show (KexBanner *self, const KexNotice *notice)
{
  g_return_if_fail (KEX_IS_BANNER (self));

  GtkButton *buttons[] = { self->first_button, self->second_button };

  if (notice->text != NULL && gtk_widget_get_mapped (GTK_WIDGET (self))
      && (!gtk_revealer_get_reveal_child (self->revealer)
          || !g_str_equal (notice->text, gtk_label_get_label (self->label))))
    kex_speech_announce (GTK_WIDGET (self), notice->text);
  kex_widget_set_spoken_name (GTK_WIDGET (self), notice->text != NULL ? notice->text : "");
  gtk_revealer_set_reveal_child (self->revealer, notice->text != NULL);
  gtk_widget_set_visible (self->spinner, notice->text != NULL && notice->busy);
  if (notice->text == NULL)
    return;

  gtk_label_set_label (self->label, notice->text);
  for (guint i = 0; i < G_N_ELEMENTS (buttons); i++)
    {
      gtk_widget_set_visible (GTK_WIDGET (buttons[i]), notice->buttons[i].label != NULL);
      if (notice->buttons[i].label == NULL)
        continue;
      gtk_button_set_label (buttons[i], notice->buttons[i].label);
      gtk_actionable_set_action_name (GTK_ACTIONABLE (buttons[i]), notice->buttons[i].action);
    }
}
