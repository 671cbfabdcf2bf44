#include "review/kex-review-step.h"

#include <glib/gi18n.h>

struct _KexReviewStep
{
  GObject parent_instance;

  const KexGame *game;
  KexPosition before;
  KexAction action;
  guint number;
  KexTurningPoint point; /* zeroed unless it is one */
};

G_DEFINE_FINAL_TYPE (KexReviewStep, kex_review_step, G_TYPE_OBJECT)

static guint changed_signal;

KexReviewStep *
kex_review_step_new (const KexGame *game, const KexPosition *before, const KexAction *action,
                     guint number)
{
  KexReviewStep *self = g_object_new (KEX_TYPE_REVIEW_STEP, NULL);

  g_return_val_if_fail (game != NULL, NULL);

  self->game = game;
  self->before = *before;
  self->action = *action;
  self->number = number;
  return self;
}

guint
kex_review_step_get_number (KexReviewStep *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW_STEP (self), 0);

  return self->number;
}

guint
kex_review_step_get_seat (KexReviewStep *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW_STEP (self), 0);

  return self->action.seat;
}

char *
kex_review_step_dup_text (KexReviewStep *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW_STEP (self), NULL);

  switch (self->action.kind)
    {
    case KEX_ACTION_RESIGN:
      return g_strdup (_ ("Resigned"));
    case KEX_ACTION_DRAW:
      return g_strdup (_ ("The players agreed to a draw"));
    case KEX_ACTION_MOVE:
      break;
    }
  return self->game->describe_move (&self->before, self->action.move);
}

const KexTurningPoint *
kex_review_step_get_turning_point (KexReviewStep *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW_STEP (self), NULL);

  return self->point.number != 0 ? &self->point : NULL;
}

char *
kex_review_step_dup_advice (KexReviewStep *self)
{
  g_autofree char *better = NULL;

  g_return_val_if_fail (KEX_IS_REVIEW_STEP (self), NULL);

  if (self->point.number == 0)
    return NULL;

  better = self->game->describe_move (&self->before, self->point.better);
  /* Translators: %s describes a move, as in "c4: 3 waves, 5 cells captured". */
  return g_strdup_printf (_ ("Better: %s"), better);
}

void
kex_review_step_mark (KexReviewStep *self, const KexTurningPoint *point)
{
  g_return_if_fail (KEX_IS_REVIEW_STEP (self));

  self->point = *point;
  g_signal_emit (self, changed_signal, 0);
}

static void
kex_review_step_class_init (KexReviewStepClass *klass)
{
  changed_signal = g_signal_new ("changed", KEX_TYPE_REVIEW_STEP, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
kex_review_step_init (KexReviewStep *self)
{
}
