#include "ui/start/kex-game-card.h"

#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexGameCard
{
  GtkButton parent_instance;

  KexGameArt *art;
  GtkLabel *title;
  GtkLabel *summary;
};

G_DEFINE_FINAL_TYPE (KexGameCard, kex_game_card, GTK_TYPE_BUTTON)

static void
on_enter (KexGameCard *self)
{
  kex_game_art_play (self->art);
}

static void
kex_game_card_class_init (KexGameCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KEX_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-game-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexGameCard, art);
  gtk_widget_class_bind_template_child (widget_class, KexGameCard, title);
  gtk_widget_class_bind_template_child (widget_class, KexGameCard, summary);
  gtk_widget_class_bind_template_callback (widget_class, on_enter);
}

static void
kex_game_card_init (KexGameCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_game_card_new (const KexGame *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  KexGameCard *self = g_object_new (KEX_TYPE_GAME_CARD, NULL);
  /* Translators: %s is a game */
  g_autofree char *name = g_strdup_printf (_ ("Play %s"), _ (game->title));

  kex_game_art_set_game (self->art, game);
  gtk_label_set_label (self->title, _ (game->title));
  gtk_label_set_label (self->summary, _ (game->summary));
  kex_widget_set_spoken_name (GTK_WIDGET (self), name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (self), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (self), "win.play");
  return GTK_WIDGET (self);
}
