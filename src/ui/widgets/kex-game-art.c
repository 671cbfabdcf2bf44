#include "ui/widgets/kex-game-art.h"

#include "ui/widgets/kex-posters.h"

#include <adwaita.h>

#define PLAY_MS 1400

struct _KexGameArt
{
  GtkWidget parent_instance;

  const KexGame *game;
  double time;
  AdwAnimation *animation;
};

G_DEFINE_FINAL_TYPE (KexGameArt, kex_game_art, GTK_TYPE_WIDGET)

static void
kex_game_art_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexGameArt *self = KEX_GAME_ART (widget);
  double width = gtk_widget_get_width (widget);
  double height = gtk_widget_get_height (widget);
  double scale = MAX (width / KEX_POSTER_WIDTH, height / KEX_POSTER_HEIGHT);
  cairo_t *cr;

  if (self->game == NULL || width <= 0 || height <= 0)
    return;

  cr = gtk_snapshot_append_cairo (snapshot, &GRAPHENE_RECT_INIT (0, 0, width, height));
  cairo_translate (cr, width / 2, height / 2);
  cairo_scale (cr, scale, scale);
  kex_poster_draw (cr, self->game, self->time);
  cairo_destroy (cr);
}

static void
on_time (double time, gpointer user_data)
{
  KexGameArt *self = user_data;

  self->time = time;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
kex_game_art_dispose (GObject *object)
{
  g_clear_object (&KEX_GAME_ART (object)->animation);

  G_OBJECT_CLASS (kex_game_art_parent_class)->dispose (object);
}

static void
kex_game_art_class_init (KexGameArtClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_game_art_dispose;
  widget_class->snapshot = kex_game_art_snapshot;
  gtk_widget_class_set_css_name (widget_class, "poster");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
kex_game_art_init (KexGameArt *self)
{
  self->time = 1;
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, PLAY_MS, adw_callback_animation_target_new (on_time, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_EASE_IN_OUT_SINE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
kex_game_art_set_game (KexGameArt *self, const KexGame *game)
{
  g_return_if_fail (KEX_IS_GAME_ART (self));

  self->game = game;
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

void
kex_game_art_play (KexGameArt *self)
{
  g_return_if_fail (KEX_IS_GAME_ART (self));

  if (adw_animation_get_state (self->animation) != ADW_ANIMATION_PLAYING)
    adw_animation_play (self->animation);
}
