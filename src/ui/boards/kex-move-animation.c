#include "ui/boards/kex-move-animation.h"

#include "ui/boards/kex-animator.h"

#define SETTLE_MS 280

struct _KexMoveAnimation
{
  GObject parent_instance;

  KexStageFunc get_stage;
  KexPlayback playback;
  KexAnimator animator;
  double speed;
  gboolean hurried;
  double settling_ms; /* still to go */
  guint stage;        /* whose sound was played last */
};

G_DEFINE_FINAL_TYPE (KexMoveAnimation, kex_move_animation, G_TYPE_OBJECT)

static guint played_signal;
static guint sound_signal;
static guint changed_signal;

static gboolean
ends_with_move (const KexMatch *match)
{
  const guint length = kex_match_get_length (match);

  return length > 0 && kex_match_get_action (match, length - 1)->kind == KEX_ACTION_MOVE;
}

static void
play_stage (KexMoveAnimation *self)
{
  KexSound sound = KEX_SOUND_PLACE;
  const guint stage = self->get_stage (&self->playback.move, self->playback.elapsed_ms, &sound);

  if (stage == self->stage)
    return;

  self->stage = stage;
  g_signal_emit (self, sound_signal, 0, sound);
}

static void
advance (KexMoveAnimation *self, double ms)
{
  g_autoptr (GArray) finished = g_array_new (FALSE, FALSE, sizeof (KexPlayedMove));
  const double speed = self->hurried ? MAX (self->speed, 1) : self->speed;
  const gboolean was_playing = self->playback.playing;
  const gboolean advanced = kex_playback_advance (&self->playback, ms, speed, finished);

  if (finished->len > 0)
    g_signal_emit (self, played_signal, 0, finished);
  if (advanced && !self->playback.playing && ends_with_move (self->playback.shown))
    {
      play_stage (self);
      self->settling_ms = self->animator.tick != 0 ? SETTLE_MS : 0;
    }
  if (advanced)
    self->stage = 0;
  if (self->playback.playing)
    play_stage (self);
  if (advanced || was_playing != self->playback.playing)
    g_signal_emit (self, changed_signal, 0, advanced);
}

static gboolean
on_frame (gpointer user_data, double ms)
{
  KexMoveAnimation *self = user_data;

  self->settling_ms = MAX (0, self->settling_ms - (ms * self->speed));
  advance (self, ms);
  return self->playback.playing || self->settling_ms > 0;
}

static void
finish (gpointer user_data)
{
  KexMoveAnimation *self = user_data;

  kex_move_animation_stop (self);
  gtk_widget_queue_draw (self->animator.widget);
  if (self->playback.shown != NULL)
    advance (self, G_MAXINT);
}

static void
on_unmap (KexMoveAnimation *self)
{
  /* The window may be half torn down, so the handlers hear of it a moment later. */
  if (self->playback.playing)
    kex_animator_give_up (&self->animator);
  else
    finish (self);
}

static void
jump (KexMoveAnimation *self)
{
  kex_move_animation_stop (self);
  kex_playback_jump (&self->playback);
  self->stage = 0;
  g_signal_emit (self, changed_signal, 0, TRUE);
}

static void
kex_move_animation_finalize (GObject *object)
{
  kex_playback_clear (&KEX_MOVE_ANIMATION (object)->playback);

  G_OBJECT_CLASS (kex_move_animation_parent_class)->finalize (object);
}

static guint
add_signal (const char *name, GType argument)
{
  return g_signal_new (name, KEX_TYPE_MOVE_ANIMATION, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, argument);
}

static void
kex_move_animation_class_init (KexMoveAnimationClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_move_animation_finalize;

  played_signal = add_signal ("played", G_TYPE_ARRAY);
  sound_signal = add_signal ("sound", G_TYPE_UINT);
  changed_signal = add_signal ("changed", G_TYPE_BOOLEAN);
}

static void
kex_move_animation_init (KexMoveAnimation *self)
{
  self->speed = 1;
}

KexMoveAnimation *
kex_move_animation_new (GtkWidget *widget, KexStageFunc get_stage)
{
  KexMoveAnimation *self;

  g_return_val_if_fail (GTK_IS_WIDGET (widget) && get_stage != NULL, NULL);

  self = g_object_new (KEX_TYPE_MOVE_ANIMATION, NULL);
  self->get_stage = get_stage;
  self->animator =
      (KexAnimator){ .widget = widget, .step = on_frame, .stalled = finish, .user_data = self };
  g_signal_connect_object (widget, "unmap", G_CALLBACK (on_unmap), self, G_CONNECT_SWAPPED);
  return self;
}

void
kex_move_animation_stop (KexMoveAnimation *self)
{
  g_return_if_fail (KEX_IS_MOVE_ANIMATION (self));

  kex_animator_stop (&self->animator);
  self->settling_ms = 0;
}

const KexPlayback *
kex_move_animation_get_playback (KexMoveAnimation *self)
{
  g_return_val_if_fail (KEX_IS_MOVE_ANIMATION (self), NULL);

  return &self->playback;
}

double
kex_move_animation_get_settled (KexMoveAnimation *self)
{
  g_return_val_if_fail (KEX_IS_MOVE_ANIMATION (self), 1);

  return 1 - (self->settling_ms / SETTLE_MS);
}

double
kex_move_animation_get_speed (KexMoveAnimation *self)
{
  g_return_val_if_fail (KEX_IS_MOVE_ANIMATION (self), 1);

  return self->speed;
}

void
kex_move_animation_set_speed (KexMoveAnimation *self, double speed)
{
  g_return_if_fail (KEX_IS_MOVE_ANIMATION (self) && speed > 0);

  self->speed = speed;
}

void
kex_move_animation_set_hurried (KexMoveAnimation *self, gboolean hurried)
{
  g_return_if_fail (KEX_IS_MOVE_ANIMATION (self));

  self->hurried = hurried;
}

gboolean
kex_move_animation_is_showing (KexMoveAnimation *self, const KexMatch *match, gboolean animate)
{
  g_return_val_if_fail (KEX_IS_MOVE_ANIMATION (self) && match != NULL, FALSE);

  return self->playback.target != NULL && (animate || !self->playback.playing)
         && kex_match_get_length (match) == kex_match_get_length (self->playback.target)
         && kex_playback_leads_to (&self->playback, match);
}

void
kex_move_animation_show (KexMoveAnimation *self, const KexMatch *match, gboolean animate)
{
  g_return_if_fail (KEX_IS_MOVE_ANIMATION (self) && match != NULL);

  animate = animate && kex_playback_leads_to (&self->playback, match);
  kex_playback_set_target (&self->playback, match);
  if (!animate)
    jump (self);
  else if (!kex_animator_is_wanted (&self->animator))
    finish (self);
  else
    {
      kex_animator_start (&self->animator);
      advance (self, 0);
    }
}

void
kex_move_animation_skip (KexMoveAnimation *self)
{
  g_return_if_fail (KEX_IS_MOVE_ANIMATION (self));

  if (self->playback.playing)
    finish (self);
}
