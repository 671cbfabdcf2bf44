#include "ui/solo/kex-puzzle-page.h"

#include "core/kex-seed.h"
#include "review/puzzles/kex-puzzle-run.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-colors.h"
#include "ui/solo/kex-puzzle-card.h"
#include "ui/solo/kex-solo-phrases.h"
#include "ui/widgets/kex-confetti.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

/* Between the moves of a solution, at the normal speed. */
#define SOLUTION_PAUSE_MS 900

struct _KexPuzzlePage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkOverlay *overlay;
  KexPuzzleCard *card;

  KexProgress *progress;
  KexBoard *board;
  KexPuzzleAttempt *attempt;
  GHashTable *passed; /* the puzzles that this page has shown */
  GDate day;          /* on which the attempt began */
  gboolean daily;
  int first_rating; /* before the attempt */
  gboolean untold;  /* the attempt has changed, and the card waits for the board */
  guint solution_source;
};

G_DEFINE_FINAL_TYPE (KexPuzzlePage, kex_puzzle_page, ADW_TYPE_BIN)

static const KexSkill *
get_skill (KexPuzzlePage *self)
{
  return kex_progress_get_skill (self->progress,
                                 kex_puzzle_attempt_get_puzzle (self->attempt)->setup.game);
}

static char *
dup_rating (KexPuzzlePage *self)
{
  const int rating = kex_rating_curve_get_rating (&get_skill (self)->puzzles);

  if (rating != self->first_rating)
    return kex_solo_dup_rating_change (rating, rating - self->first_rating);
  return g_strdup_printf (_ ("Rating %d"), rating);
}

static char *
dup_praise (KexPuzzlePage *self)
{
  const guint days = kex_progress_count_streak (self->progress, &self->day);
  g_autofree char *streak = NULL;

  if (!self->daily || !kex_progress_has_daily (self->progress, &self->day))
    return NULL;
  if (days < 2)
    return g_strdup (_ ("There is a new one tomorrow."));

  streak = kex_solo_dup_streak (days);
  /* Translators: %s is "Solved 3 days in a row" */
  return g_strdup_printf (_ ("%s. There is a new one tomorrow."), streak);
}

static void
show_next_move (gpointer page)
{
  KexPuzzlePage *self = page;

  self->solution_source = 0;
  kex_puzzle_attempt_show_solution (self->attempt);
}

static void
celebrate (KexPuzzlePage *self)
{
  kex_sound_player_play (kex_sound_player_get_default (), KEX_SOUND_WIN);
  if (self->daily && !kex_puzzle_attempt_was_shown (self->attempt))
    kex_confetti_throw (self->overlay);
}

static void
update_card (KexPuzzlePage *self)
{
  g_autofree char *rating = dup_rating (self);
  g_autofree char *praise = dup_praise (self);
  g_autofree char *speech = NULL;

  kex_puzzle_card_show (self->card,
                        &(KexPuzzleStatus){ self->attempt, kex_board_get_palette (self->board),
                                            rating, praise, self->daily });
  speech = kex_puzzle_card_dup_speech (self->card);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  speech, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      kex_speech_announce (GTK_WIDGET (self), speech);
      gtk_widget_grab_focus (GTK_WIDGET (self));
    }
}

/* The card never gives away a move that is still being played. */
static void
tell (KexPuzzlePage *self)
{
  const double speed = g_settings_get_double (kex_settings_get_default (), "animation-speed");
  KexAttemptState state;

  if (!self->untold || kex_board_get_animating (self->board))
    return;

  self->untold = FALSE;
  state = kex_puzzle_attempt_get_state (self->attempt);
  update_card (self);
  if (state == KEX_ATTEMPT_SOLVED)
    celebrate (self);
  else if (state == KEX_ATTEMPT_SHOWING)
    self->solution_source =
        g_timeout_add_once ((guint) (SOLUTION_PAUSE_MS / speed), show_next_move, self);
}

static void
save_result (KexPuzzlePage *self)
{
  const KexPuzzle *puzzle = kex_puzzle_attempt_get_puzzle (self->attempt);
  KexScore score;

  if (kex_puzzle_attempt_get_score (self->attempt, &score))
    kex_progress_add_puzzle (self->progress, &self->day, puzzle->setup.game, puzzle->id,
                             puzzle->rating, score);
  if (self->daily && kex_puzzle_attempt_get_state (self->attempt) == KEX_ATTEMPT_SOLVED
      && !kex_puzzle_attempt_was_shown (self->attempt))
    kex_progress_add_daily (self->progress, &self->day);
}

static void
on_attempt_changed (KexPuzzlePage *self)
{
  const KexAttemptState state = kex_puzzle_attempt_get_state (self->attempt);
  const gboolean open = state == KEX_ATTEMPT_OPEN;

  g_clear_handle_id (&self->solution_source, g_source_remove);
  save_result (self);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.hint", open);
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "puzzle.solution",
                                 open || state == KEX_ATTEMPT_REFUTED);

  self->untold = FALSE;
  kex_board_set_hint (self->board, NULL);
  kex_board_show (self->board, kex_puzzle_attempt_get_match (self->attempt), TRUE);
  kex_board_set_active_seat (self->board,
                             open ? kex_puzzle_attempt_get_seat (self->attempt) : KEX_NO_SEAT);
  self->untold = TRUE;
  tell (self);
}

/* The player has their usual colour, whichever seat the puzzle gives them. */
static void
take_seat (KexPuzzlePage *self)
{
  const char *me = kex_progress_get_owner (self->progress);
  const guint seat = kex_puzzle_attempt_get_seat (self->attempt);
  g_autoptr (KexRecord) record = kex_record_new (kex_puzzle_attempt_get_match (self->attempt));
  g_autoptr (KexPalette) palette = NULL;

  kex_record_set_player (record, seat, _ ("You"), me);
  kex_record_set_player (record, seat == 1 ? 2 : 1, _ ("Opponent"), NULL);
  palette = kex_colors_new_palette (kex_settings_get_default (), record, me);
  kex_board_set_palette (self->board, palette);
  kex_board_set_own_seat (self->board, seat);
}

static void
begin (KexPuzzlePage *self, const KexPuzzle *puzzle, gboolean daily)
{
  g_autofree char *subtitle =
      g_strjoin (" · ", _ (puzzle->setup.game->title),
                 kex_solo_get_grade_title (kex_puzzle_get_grade (puzzle)), NULL);

  g_clear_object (&self->attempt);
  self->attempt = kex_puzzle_attempt_new (puzzle);
  self->day = kex_solo_get_today ();
  self->daily = daily;
  self->first_rating = kex_rating_curve_get_rating (&get_skill (self)->puzzles);
  self->untold = FALSE;
  g_hash_table_add (self->passed, (gpointer) puzzle);

  adw_window_title_set_title (self->title, daily ? _ ("Daily Puzzle") : _ ("Puzzles"));
  adw_window_title_set_subtitle (self->title, subtitle);
  take_seat (self);
  kex_board_show (self->board, kex_puzzle_attempt_get_match (self->attempt), FALSE);
  g_signal_connect_swapped (self->attempt, "changed", G_CALLBACK (on_attempt_changed), self);
  on_attempt_changed (self);
}

static void
begin_next (KexPuzzlePage *self, const KexGame *game)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (kex_seed_pick ());

  begin (self,
         kex_puzzle_run_pick (kex_progress_get_skill (self->progress, game), self->passed, rand),
         FALSE);
}

static void
on_move_chosen (KexPuzzlePage *self, const char *move)
{
  kex_puzzle_attempt_play (self->attempt, move);
}

static void
hint (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexPuzzlePage *self = KEX_PUZZLE_PAGE (widget);
  const KexMove move = kex_puzzle_attempt_take_hint (self->attempt);

  kex_board_skip (self->board);
  kex_board_set_hint (self->board, &move);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_puzzle_attempt_retry (KEX_PUZZLE_PAGE (widget)->attempt);
}

static void
show_solution (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_puzzle_attempt_show_solution (KEX_PUZZLE_PAGE (widget)->attempt);
}

static void
go_on (GtkWidget *widget, const char *action, GVariant *parameter)
{
  begin_next (KEX_PUZZLE_PAGE (widget), get_skill (KEX_PUZZLE_PAGE (widget))->game);
}

static gboolean
kex_puzzle_page_grab_focus (GtkWidget *widget)
{
  KexPuzzlePage *self = KEX_PUZZLE_PAGE (widget);
  GtkWidget *button = kex_puzzle_card_get_default (self->card);

  return gtk_widget_grab_focus (button != NULL ? button : GTK_WIDGET (self->board));
}

static void
kex_puzzle_page_dispose (GObject *object)
{
  KexPuzzlePage *self = KEX_PUZZLE_PAGE (object);

  self->untold = FALSE;
  g_clear_handle_id (&self->solution_source, g_source_remove);
  g_clear_object (&self->attempt);
  g_clear_object (&self->progress);
  g_clear_pointer (&self->passed, g_hash_table_unref);

  G_OBJECT_CLASS (kex_puzzle_page_parent_class)->dispose (object);
}

static void
kex_puzzle_page_class_init (KexPuzzlePageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_puzzle_page_dispose;
  kex_bin_class_set_first_focus (widget_class, kex_puzzle_page_grab_focus);

  g_type_ensure (KEX_TYPE_PUZZLE_CARD);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("solo/kex-puzzle-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPuzzlePage, title);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzlePage, overlay);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzlePage, card);
  gtk_widget_class_install_action (widget_class, "puzzle.hint", NULL, hint);
  gtk_widget_class_install_action (widget_class, "puzzle.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "puzzle.solution", NULL, show_solution);
  gtk_widget_class_install_action (widget_class, "puzzle.next", NULL, go_on);
}

static void
kex_puzzle_page_init (KexPuzzlePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->passed = g_hash_table_new (NULL, NULL);
}

static KexPuzzlePage *
create (KexProgress *progress, const KexGame *game)
{
  KexPuzzlePage *self = g_object_new (KEX_TYPE_PUZZLE_PAGE, NULL);

  self->progress = g_object_ref (progress);
  self->board = kex_board_new (game);
  kex_settings_bind_board (self->board);
  gtk_overlay_set_child (self->overlay, GTK_WIDGET (self->board));
  g_signal_connect_object (self->board, "move-chosen", G_CALLBACK (on_move_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "notify::animating", G_CALLBACK (tell), self,
                           G_CONNECT_SWAPPED);
  return self;
}

GtkWidget *
kex_puzzle_page_new_daily (KexProgress *progress)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (progress), NULL);

  const GDate today = kex_solo_get_today ();
  const KexPuzzle *puzzle = kex_puzzles_get_daily (&today);
  KexPuzzlePage *self = create (progress, puzzle->setup.game);

  begin (self, puzzle, TRUE);
  return GTK_WIDGET (self);
}

GtkWidget *
kex_puzzle_page_new (KexProgress *progress, const KexGame *game)
{
  g_return_val_if_fail (KEX_IS_PROGRESS (progress) && game != NULL, NULL);

  KexPuzzlePage *self = create (progress, game);

  begin_next (self, game);
  return GTK_WIDGET (self);
}
