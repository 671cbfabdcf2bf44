#include "ui/review/kex-exercise-page.h"

#include "review/kex-exercise.h"
#include "ui/boards/kex-seat-symbol.h"
#include "ui/kex-settings.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

typedef enum
{
  STATE_OPEN,
  STATE_JUDGING,
  STATE_WRONG,
  STATE_SOLVED,
} State;

struct _KexExercisePage
{
  AdwBin parent_instance;

  AdwWindowTitle *window_title;
  AdwBin *board_bin;
  KexSeatSymbol *symbol;
  GtkLabel *title;
  GtkLabel *text;
  GtkWidget *hint_button;
  GtkWidget *retry_button;
  GtkButton *next_button;

  KexReview *review;
  KexBoard *board;
  GArray *points; /* KexTurningPoint */
  guint index;
  KexMatch *match; /* up to the turning point, and then the move tried */
  State state;
  KexVerdict verdict;
  GCancellable *judging;
  gboolean untold; /* the state has changed, and the card waits for the board */
};

G_DEFINE_FINAL_TYPE (KexExercisePage, kex_exercise_page, ADW_TYPE_BIN)

static const KexTurningPoint *
get_point (KexExercisePage *self)
{
  return &g_array_index (self->points, KexTurningPoint, self->index);
}

static char *
dup_text (KexExercisePage *self)
{
  const KexTurningPoint *point = get_point (self);
  KexReviewStep *step = kex_review_get_step (self->review, point->number);
  g_autofree char *played = kex_review_step_dup_text (step);

  if (self->state == STATE_SOLVED)
    return g_strdup_printf (_ ("That leaves a %.0f%% chance of winning. The move in the match left "
                               "%.0f%%."),
                            self->verdict.chance * 100, point->chance_as_played * 100);
  if (self->state == STATE_WRONG)
    return g_strdup_printf (_ ("That leaves a %.0f%% chance of winning. Another move keeps "
                               "%.0f%%."),
                            self->verdict.chance * 100, point->chance_if_better * 100);
  return g_strdup_printf (
      /* Translators: the number of a move, a player, and a move such as “c4: 3 waves” */
      _ ("The match turned at move %u, when %s played “%s”."), point->number,
      kex_palette_get_name (kex_board_get_palette (self->board), kex_review_step_get_seat (step)),
      played);
}

static void
update_buttons (KexExercisePage *self)
{
  const gboolean solved = self->state == STATE_SOLVED;
  const char *onward = solved ? _ ("_Next") : _ ("_Skip");

  gtk_button_set_label (self->next_button,
                        self->index + 1 == self->points->len ? _ ("_Done") : onward);
  kex_widget_set_css_class (GTK_WIDGET (self->next_button), "suggested-action", solved);
  gtk_widget_set_visible (self->retry_button, self->state == STATE_WRONG);
  gtk_widget_set_visible (self->hint_button, !solved && self->state != STATE_WRONG);
}

static void
tell (KexExercisePage *self)
{
  static const char *const titles[] = {
    [STATE_OPEN] = N_ ("Find the Better Move"),
    [STATE_JUDGING] = N_ ("Weighing Your Move…"),
    [STATE_WRONG] = N_ ("Not Quite"),
    [STATE_SOLVED] = N_ ("That Is Better"),
  };
  g_autofree char *text = NULL;
  g_autofree char *speech = NULL;

  if (!self->untold || kex_board_get_animating (self->board))
    return;

  self->untold = FALSE;
  text = dup_text (self);
  speech = g_strjoin (". ", _ (titles[self->state]), text, NULL);
  gtk_label_set_label (self->title, _ (titles[self->state]));
  gtk_label_set_label (self->text, text);
  update_buttons (self);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  speech, -1);
  if (!gtk_widget_get_mapped (GTK_WIDGET (self)))
    return;
  kex_speech_announce (GTK_WIDGET (self), speech);
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
set_state (KexExercisePage *self, State state)
{
  self->state = state;
  self->untold = FALSE;
  kex_board_show (self->board, self->match, state != STATE_OPEN);
  kex_board_set_active_seat (self->board,
                             state == STATE_OPEN ? kex_match_get_turn (self->match) : KEX_NO_SEAT);
  self->untold = TRUE;
  tell (self);
}

static void
cancel_judging (KexExercisePage *self)
{
  g_cancellable_cancel (self->judging);
  g_clear_object (&self->judging);
}

static void
ask (KexExercisePage *self)
{
  g_autofree char *progress =
      g_strdup_printf (_ ("Exercise %u of %u"), self->index + 1, self->points->len);

  cancel_judging (self);
  g_clear_pointer (&self->match, kex_match_free);
  self->match = kex_review_dup_match (self->review, get_point (self)->number - 1);
  adw_window_title_set_subtitle (self->window_title, progress);
  kex_seat_symbol_set_seat (self->symbol, kex_match_get_turn (self->match));
  kex_board_set_own_seat (self->board, kex_match_get_turn (self->match));
  set_state (self, STATE_OPEN);
}

static void
on_judged (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexExercisePage *self = user_data;
  KexVerdict verdict;

  /* Cancelled, and the page may be gone. */
  if (!kex_exercise_judge_finish (result, &verdict))
    return;

  g_clear_object (&self->judging);
  self->verdict = verdict;
  if (!verdict.is_good && !kex_match_is_over (self->match))
    kex_match_append_move (self->match, verdict.reply, NULL);
  set_state (self, verdict.is_good ? STATE_SOLVED : STATE_WRONG);
}

static void
on_move_chosen (KexExercisePage *self, const char *text)
{
  KexAction action;

  if (!kex_match_parse_action (self->match, text, &action, NULL))
    g_return_if_reached ();

  self->judging = g_cancellable_new ();
  kex_exercise_judge_async (self->match, get_point (self), action.move, self->judging, on_judged,
                            self);
  kex_match_append (self->match, &action, NULL);
  set_state (self, STATE_JUDGING);
}

static void
on_hint_clicked (KexExercisePage *self)
{
  ask (self);
  kex_board_set_hint (self->board, &get_point (self)->better);
}

static void
on_next_clicked (KexExercisePage *self)
{
  if (self->index + 1 == self->points->len)
    {
      gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
      return;
    }
  self->index++;
  ask (self);
}

static gboolean
kex_exercise_page_grab_focus (GtkWidget *widget)
{
  KexExercisePage *self = KEX_EXERCISE_PAGE (widget);

  if (self->state == STATE_WRONG)
    return gtk_widget_grab_focus (self->retry_button);
  return gtk_widget_grab_focus (self->state == STATE_SOLVED ? GTK_WIDGET (self->next_button)
                                                            : GTK_WIDGET (self->board));
}

static void
kex_exercise_page_dispose (GObject *object)
{
  KexExercisePage *self = KEX_EXERCISE_PAGE (object);

  self->untold = FALSE;
  cancel_judging (self);
  g_clear_object (&self->review);
  g_clear_pointer (&self->points, g_array_unref);
  g_clear_pointer (&self->match, kex_match_free);

  G_OBJECT_CLASS (kex_exercise_page_parent_class)->dispose (object);
}

static void
kex_exercise_page_class_init (KexExercisePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_exercise_page_dispose;
  kex_bin_class_set_first_focus (widget_class, kex_exercise_page_grab_focus);

  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-exercise-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, window_title);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, board_bin);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, title);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, text);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, hint_button);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, KexExercisePage, next_button);
  gtk_widget_class_bind_template_callback (widget_class, ask);
  gtk_widget_class_bind_template_callback (widget_class, on_hint_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
kex_exercise_page_init (KexExercisePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_exercise_page_new (KexReview *review, KexPalette *palette, const char *identity)
{
  g_return_val_if_fail (KEX_IS_REVIEW (review) && KEX_IS_PALETTE (palette), NULL);

  KexExercisePage *self = g_object_new (KEX_TYPE_EXERCISE_PAGE, NULL);

  self->review = g_object_ref (review);
  self->points = kex_review_dup_exercises (review, identity);
  self->board = kex_board_new (kex_review_get_setup (review)->game);
  kex_board_set_palette (self->board, palette);
  kex_seat_symbol_set_palette (self->symbol, palette);
  kex_settings_bind_board (self->board);
  adw_bin_set_child (self->board_bin, GTK_WIDGET (self->board));
  g_signal_connect_object (self->board, "move-chosen", G_CALLBACK (on_move_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "notify::animating", G_CALLBACK (tell), self,
                           G_CONNECT_SWAPPED);
  ask (self);
  return GTK_WIDGET (self);
}
