#include "ui/widgets/kex-confetti.h"

#include "ui/boards/kex-palette.h"

#include <math.h>

#define N_PIECES 120
#define N_COLORS 8
#define FLIGHT_MS 2800
#define PIECE_SIZE 11
#define DRAG 6
#define FADING_SHARE 0.25

struct _KexConfetti
{
  GtkWidget parent_instance;

  AdwAnimation *animation;
  guint32 seed;
};

G_DEFINE_FINAL_TYPE (KexConfetti, kex_confetti, GTK_TYPE_WIDGET)

/* A piece bursts from the middle, is soon slowed by the air, and flutters down. */
static void
draw_piece (GtkWidget *widget, GtkSnapshot *snapshot, GRand *rand, double time)
{
  const double angle = g_rand_double_range (rand, 0, 2 * G_PI);
  const double reach = 0.55 * sqrt (g_rand_double (rand)) * (1 - exp (-DRAG * time));
  const double fall = g_rand_double_range (rand, 0.3, 0.7) * time * time;
  const double spin = g_rand_double_range (rand, -20, 20) * time;
  const float height = (float) (PIECE_SIZE * (0.15 + (0.55 * fabs (cos (spin + angle)))));
  const double x = gtk_widget_get_width (widget) * (0.5 + (reach * cos (angle)));
  const double y = gtk_widget_get_height (widget) * (0.4 + (reach * sin (angle)) + fall);
  GdkRGBA color = kex_palette_default_color (NULL, g_rand_int_range (rand, 1, N_COLORS + 1));

  color.alpha = (float) MIN ((1 - time) / FADING_SHARE, 1);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_rotate (snapshot, (float) ((angle + (spin / 2)) * 180 / G_PI));
  gtk_snapshot_append_color (
      snapshot, &color, &GRAPHENE_RECT_INIT (-PIECE_SIZE / 2.0, -height / 2, PIECE_SIZE, height));
  gtk_snapshot_restore (snapshot);
}

static void
kex_confetti_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexConfetti *self = KEX_CONFETTI (widget);
  const double time = adw_animation_get_value (self->animation);
  g_autoptr (GRand) rand = g_rand_new_with_seed (self->seed);

  for (guint i = 0; time < 1 && i < N_PIECES; i++)
    draw_piece (widget, snapshot, rand, time);
}

static void
on_time (double time, gpointer widget)
{
  gtk_widget_queue_draw (widget);
}

static void
kex_confetti_dispose (GObject *object)
{
  g_clear_object (&KEX_CONFETTI (object)->animation);

  G_OBJECT_CLASS (kex_confetti_parent_class)->dispose (object);
}

static void
kex_confetti_class_init (KexConfettiClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_confetti_dispose;
  widget_class->snapshot = kex_confetti_snapshot;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_PRESENTATION);
}

static void
kex_confetti_init (KexConfetti *self)
{
  self->animation = adw_timed_animation_new (
      GTK_WIDGET (self), 0, 1, FLIGHT_MS, adw_callback_animation_target_new (on_time, self, NULL));
  adw_timed_animation_set_easing (ADW_TIMED_ANIMATION (self->animation), ADW_LINEAR);
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}

void
kex_confetti_throw (GtkOverlay *overlay)
{
  GtkWidget *top;

  g_return_if_fail (GTK_IS_OVERLAY (overlay));

  top = gtk_widget_get_last_child (GTK_WIDGET (overlay));
  if (!KEX_IS_CONFETTI (top))
    {
      top = g_object_new (KEX_TYPE_CONFETTI, NULL);
      gtk_overlay_add_overlay (overlay, top);
    }
  KEX_CONFETTI (top)->seed = g_random_int ();
  adw_animation_play (KEX_CONFETTI (top)->animation);
}
