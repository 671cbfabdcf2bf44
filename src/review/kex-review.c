#include "review/kex-review.h"

#define PROGRESS_MS 150

struct _KexReview
{
  GObject parent_instance;

  KexRecord *record;
  KexPosition *positions; /* by length */
  KexReviewStep **steps;  /* made when first asked for */
  guint biggest_move;

  GTask *analysis; /* while it runs */
  guint progress_timer;
  GArray *turning_points; /* once it is done */
  double *chances;        /* likewise; by length, and then by seat */
};

typedef struct
{
  KexMatch *match;
  double *chances;
  int progress; /* atomic */
} Job;

static void kex_review_list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KexReview, kex_review, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL,
                                                      kex_review_list_model_init))

static guint analysis_changed_signal;

KexReview *
kex_review_new (const KexRecord *record)
{
  g_return_val_if_fail (record != NULL, NULL);

  const KexMatch *whole = kex_record_get_match (record);
  const guint length = kex_match_get_length (whole);
  g_autoptr (KexMatch) match = kex_match_new (kex_match_get_setup (whole));
  KexReview *self = g_object_new (KEX_TYPE_REVIEW, NULL);
  guint biggest_impact = 1;

  self->record = kex_record_copy (record);
  self->steps = g_new0 (KexReviewStep *, length);
  self->positions = g_new (KexPosition, length + 1);
  self->positions[0] = *kex_match_get_position (match);

  for (guint i = 0; i < length; i++)
    {
      g_auto (KexTrace) trace = { 0 };

      kex_match_append (match, kex_match_get_action (whole, i), &trace);
      self->positions[i + 1] = *kex_match_get_position (match);
      if (trace.impact >= biggest_impact)
        {
          biggest_impact = trace.impact;
          self->biggest_move = i + 1;
        }
    }
  return self;
}

const KexRecord *
kex_review_get_record (KexReview *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  return self->record;
}

const KexSetup *
kex_review_get_setup (KexReview *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  return kex_match_get_setup (kex_record_get_match (self->record));
}

guint
kex_review_get_length (KexReview *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), 0);

  return kex_match_get_length (kex_record_get_match (self->record));
}

KexReviewStep *
kex_review_get_step (KexReview *self, guint number)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  const KexMatch *match = kex_record_get_match (self->record);

  if (number == 0 || number > kex_match_get_length (match))
    return NULL;
  if (self->steps[number - 1] == NULL)
    self->steps[number - 1] =
        kex_review_step_new (kex_match_get_game (match), &self->positions[number - 1],
                             kex_match_get_action (match, number - 1), number);
  return self->steps[number - 1];
}

KexMatch *
kex_review_dup_match (KexReview *self, guint length)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  KexMatch *match = kex_match_copy (kex_record_get_match (self->record));

  kex_match_truncate (match, length);
  return match;
}

const KexPosition *
kex_review_get_position (KexReview *self, guint length)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  return &self->positions[MIN (length, kex_review_get_length (self))];
}

void
kex_review_get_shares (KexReview *self, guint length, double shares[KEX_MAX_SEATS])
{
  g_return_if_fail (KEX_IS_REVIEW (self));

  const KexSetup *setup = kex_review_get_setup (self);
  const KexPosition *position = kex_review_get_position (self, length);
  double total = 0;

  for (guint i = 0; i < setup->seats; i++)
    {
      shares[i] = setup->game->material (position, i + 1);
      total += shares[i];
    }
  for (guint i = 0; i < setup->seats; i++)
    shares[i] = total > 0 ? shares[i] / total : 1.0 / setup->seats;
}

guint
kex_review_get_biggest_move (KexReview *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), 0);

  return self->biggest_move;
}

gboolean
kex_review_can_analyse (KexReview *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), FALSE);

  return kex_review_get_setup (self)->seats > 1 && kex_review_get_length (self) > 0;
}

static void
job_free (gpointer data)
{
  Job *job = data;

  kex_match_free (job->match);
  g_free (job->chances);
  g_free (job);
}

static void
analyse_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  Job *job = data;

  g_task_return_pointer (task,
                         kex_analysis_run (job->match, job->chances, &job->progress, cancellable),
                         (GDestroyNotify) g_array_unref);
}

static void
stop_analysis (KexReview *self)
{
  if (self->analysis != NULL)
    g_cancellable_cancel (g_task_get_cancellable (self->analysis));
  g_clear_object (&self->analysis);
  g_clear_handle_id (&self->progress_timer, g_source_remove);
}

static void
on_analysed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  GArray *points = g_task_propagate_pointer (G_TASK (result), NULL);
  Job *job = g_task_get_task_data (G_TASK (result));
  KexReview *self = user_data;

  /* Cancelled, and the review may be gone. */
  if (points == NULL)
    return;

  self->chances = g_steal_pointer (&job->chances);
  stop_analysis (self);
  self->turning_points = points;
  for (guint i = 0; i < points->len; i++)
    {
      const KexTurningPoint *point = &g_array_index (points, KexTurningPoint, i);

      kex_review_step_mark (kex_review_get_step (self, point->number), point);
    }
  g_signal_emit (self, analysis_changed_signal, 0);
}

static gboolean
on_progress_due (gpointer user_data)
{
  g_signal_emit (user_data, analysis_changed_signal, 0);
  return G_SOURCE_CONTINUE;
}

void
kex_review_analyse (KexReview *self)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  Job *job;

  g_return_if_fail (kex_review_can_analyse (self));

  if (kex_review_get_analysis_state (self) != KEX_ANALYSIS_IDLE)
    return;

  job = g_new0 (Job, 1);
  job->match = kex_match_copy (kex_record_get_match (self->record));
  job->chances = g_new0 (double, (gsize) (kex_review_get_length (self) + 1)
                                     * kex_review_get_setup (self)->seats);
  self->analysis = g_task_new (NULL, cancellable, on_analysed, self);
  g_task_set_task_data (self->analysis, job, job_free);
  g_task_run_in_thread (self->analysis, analyse_in_thread);

  self->progress_timer = g_timeout_add (PROGRESS_MS, on_progress_due, self);
  g_signal_emit (self, analysis_changed_signal, 0);
}

void
kex_review_cancel_analysis (KexReview *self)
{
  g_return_if_fail (KEX_IS_REVIEW (self));

  stop_analysis (self);
  g_signal_emit (self, analysis_changed_signal, 0);
}

KexAnalysisState
kex_review_get_analysis_state (KexReview *self)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), 0);

  if (self->turning_points != NULL)
    return KEX_ANALYSIS_DONE;
  return self->analysis != NULL ? KEX_ANALYSIS_RUNNING : KEX_ANALYSIS_IDLE;
}

double
kex_review_get_progress (KexReview *self)
{
  Job *job;

  g_return_val_if_fail (KEX_IS_REVIEW (self), 0);

  if (self->analysis == NULL)
    return self->turning_points != NULL;

  job = g_task_get_task_data (self->analysis);
  return (double) g_atomic_int_get (&job->progress) / KEX_ANALYSIS_STEPS;
}

const KexTurningPoint *
kex_review_get_turning_points (KexReview *self, guint *count)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  *count = self->turning_points != NULL ? self->turning_points->len : 0;
  return *count > 0 ? &g_array_index (self->turning_points, KexTurningPoint, 0) : NULL;
}

static gboolean
is_played_by (KexReview *self, guint seat, const char *identity)
{
  return identity != NULL
         && g_strcmp0 (kex_record_get_player_id (self->record, seat), identity) == 0;
}

GArray *
kex_review_dup_exercises (KexReview *self, const char *identity)
{
  g_return_val_if_fail (KEX_IS_REVIEW (self), NULL);

  GArray *exercises = g_array_new (FALSE, FALSE, sizeof (KexTurningPoint));
  guint count = 0;
  const KexTurningPoint *points = kex_review_get_turning_points (self, &count);
  gboolean seated = FALSE;

  for (guint seat = 1; seat <= kex_review_get_setup (self)->seats; seat++)
    seated |= is_played_by (self, seat, identity);
  for (guint i = 0; i < count; i++)
    {
      const guint seat = kex_review_step_get_seat (kex_review_get_step (self, points[i].number));

      if (!seated || is_played_by (self, seat, identity))
        g_array_append_val (exercises, points[i]);
    }
  return exercises;
}

void
kex_review_get_chances (KexReview *self, guint length, double chances[KEX_MAX_SEATS])
{
  g_return_if_fail (KEX_IS_REVIEW (self) && self->chances != NULL);

  const gsize seats = kex_review_get_setup (self)->seats;

  memcpy (chances, &self->chances[MIN (length, kex_review_get_length (self)) * seats],
          seats * sizeof *chances);
}

static GType
kex_review_get_item_type (GListModel *model)
{
  return KEX_TYPE_REVIEW_STEP;
}

static guint
kex_review_get_n_items (GListModel *model)
{
  return kex_review_get_length (KEX_REVIEW (model));
}

static gpointer
kex_review_get_item (GListModel *model, guint position)
{
  KexReviewStep *step = kex_review_get_step (KEX_REVIEW (model), position + 1);

  return step != NULL ? g_object_ref (step) : NULL;
}

static void
kex_review_list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = kex_review_get_item_type;
  iface->get_n_items = kex_review_get_n_items;
  iface->get_item = kex_review_get_item;
}

static void
kex_review_dispose (GObject *object)
{
  stop_analysis (KEX_REVIEW (object));

  G_OBJECT_CLASS (kex_review_parent_class)->dispose (object);
}

static void
kex_review_finalize (GObject *object)
{
  KexReview *self = KEX_REVIEW (object);

  for (guint i = 0; i < kex_review_get_length (self); i++)
    g_clear_object (&self->steps[i]);
  g_free (self->steps);
  g_free (self->positions);
  g_free (self->chances);
  g_clear_pointer (&self->turning_points, g_array_unref);
  kex_record_free (self->record);

  G_OBJECT_CLASS (kex_review_parent_class)->finalize (object);
}

static void
kex_review_class_init (KexReviewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->dispose = kex_review_dispose;
  object_class->finalize = kex_review_finalize;

  analysis_changed_signal = g_signal_new ("analysis-changed", KEX_TYPE_REVIEW, G_SIGNAL_RUN_LAST, 0,
                                          NULL, NULL, NULL, G_TYPE_NONE, 0);
}

static void
kex_review_init (KexReview *self)
{
}
