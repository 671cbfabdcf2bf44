#include "ui/solo/kex-progress-page.h"

#include "games/kex-games.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-plans.h"
#include "ui/solo/kex-skill-card.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-widgets.h"

struct _KexProgressPage
{
  AdwBin parent_instance;

  GtkWidget *cards;
};

G_DEFINE_FINAL_TYPE (KexProgressPage, kex_progress_page, ADW_TYPE_BIN)

static void
update (KexProgressPage *self, KexProgress *progress)
{
  kex_widget_unparent_children (self->cards);
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    {
      const KexSkill *skill = kex_progress_get_skill (progress, *game);
      KexLevel level = skill->level;

      kex_plans_get_chosen_level (kex_settings_get_default (), *game, &level);
      gtk_widget_set_parent (kex_skill_card_new (skill, level), self->cards);
    }
}

static gboolean
kex_progress_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_child_focus (adw_bin_get_child (ADW_BIN (widget)), GTK_DIR_TAB_FORWARD);
}

static void
kex_progress_page_class_init (KexProgressPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  kex_bin_class_set_first_focus (widget_class, kex_progress_page_grab_focus);

  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("solo/kex-progress-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexProgressPage, cards);
}

static void
kex_progress_page_init (KexProgressPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_progress_page_new (KexProgress *progress)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (progress), NULL);

  KexProgressPage *self = g_object_new (KEX_TYPE_PROGRESS_PAGE, NULL);

  g_signal_connect_object (progress, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self, progress);
  return GTK_WIDGET (self);
}
