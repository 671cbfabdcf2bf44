#include "ui/solo/kex-puzzle-card.h"

#include "ui/boards/kex-seat-symbol.h"
#include "ui/solo/kex-solo-phrases.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPuzzleCard
{
  AdwBin parent_instance;

  KexSeatSymbol *symbol;
  GtkLabel *title;
  GtkLabel *rating;
  GtkLabel *text;
  GtkWidget *hint_button;
  GtkWidget *retry_button;
  GtkWidget *solution_button;
  GtkWidget *next_button;

  GtkWidget *default_button;
};

G_DEFINE_FINAL_TYPE (KexPuzzleCard, kex_puzzle_card, ADW_TYPE_BIN)

static char *
dup_title (KexPuzzleAttempt *attempt)
{
  switch (kex_puzzle_attempt_get_state (attempt))
    {
    case KEX_ATTEMPT_REFUTED:
      return g_strdup (_ ("Not Quite"));
    case KEX_ATTEMPT_SOLVED:
      return g_strdup (_ ("Solved!"));
    case KEX_ATTEMPT_SHOWING:
    case KEX_ATTEMPT_SHOWN:
      return g_strdup (_ ("The Solution"));
    default:
      return kex_solo_dup_task (kex_puzzle_attempt_count_moves_left (attempt));
    }
}

static char *
dup_refutation (KexPuzzleAttempt *attempt)
{
  const KexMatch *match = kex_puzzle_attempt_get_match (attempt);
  const KexAction *last = kex_match_get_action (match, kex_match_get_length (match) - 1);
  char reply[KEX_MOVE_TEXT_SIZE];

  kex_action_format (last, kex_match_get_game (match), reply);
  if (kex_match_get_result (match).outcome == KEX_OUTCOME_DRAW)
    return g_strdup (_ ("That is only a draw."));
  if (last->seat == kex_puzzle_attempt_get_seat (attempt))
    return g_strdup (_ ("That move loses at once."));
  if (kex_match_is_over (match))
    /* Translators: %s is a move */
    return g_strdup_printf (_ ("The opponent answers %s, and wins."), reply);
  /* Translators: %s is a move */
  return g_strdup_printf (_ ("The opponent answers %s, and you cannot win in time."), reply);
}

/* "c4 (d5) e1": the opponent's are in brackets. */
static char *
dup_moves (KexPuzzleAttempt *attempt)
{
  g_autoptr (KexMatch) question = kex_puzzle_new_match (kex_puzzle_attempt_get_puzzle (attempt));
  const KexMatch *match = kex_puzzle_attempt_get_match (attempt);
  GString *text = g_string_new (NULL);

  for (guint i = kex_match_get_length (question); i < kex_match_get_length (match); i++)
    {
      const KexAction *action = kex_match_get_action (match, i);
      char move[KEX_MOVE_TEXT_SIZE];

      kex_action_format (action, kex_match_get_game (match), move);
      if (action->seat == kex_puzzle_attempt_get_seat (attempt))
        g_string_append (text, move);
      else
        g_string_append_printf (text, " (%s) ", move);
    }
  return g_string_free (text, FALSE);
}

static char *
dup_text (const KexPuzzleStatus *status)
{
  KexPuzzleAttempt *attempt = status->attempt;
  const guint moves = kex_puzzle_attempt_get_puzzle (attempt)->moves;

  switch (kex_puzzle_attempt_get_state (attempt))
    {
    case KEX_ATTEMPT_OPEN:
      if (kex_puzzle_attempt_count_moves_left (attempt) < moves)
        return g_strdup (_ ("Right! Keep going."));
      if (moves == 1)
        return g_strdup (_ ("Your turn. Find the move that wins at once."));
      return g_strdup_printf (ngettext ("Your turn. Win in %u move, whatever the opponent does.",
                                        "Your turn. Win in %u moves, whatever the opponent does.",
                                        moves),
                              moves);
    case KEX_ATTEMPT_JUDGING:
      return g_strdup (_ ("The opponent is thinking…"));
    case KEX_ATTEMPT_REFUTED:
      return dup_refutation (attempt);
    case KEX_ATTEMPT_SOLVED:
      return g_strdup (status->praise != NULL ? status->praise : _ ("Well played."));
    default:
      return dup_moves (attempt);
    }
}

static void
show_buttons (KexPuzzleCard *self, KexAttemptState state, gboolean daily)
{
  const gboolean done = state == KEX_ATTEMPT_SOLVED || state == KEX_ATTEMPT_SHOWN;
  const gboolean refuted = state == KEX_ATTEMPT_REFUTED;
  const char *onward = done ? _ ("_Next Puzzle") : _ ("_Skip");

  gtk_widget_set_visible (self->hint_button, !done && !refuted);
  gtk_widget_set_visible (self->retry_button, done || refuted);
  gtk_widget_set_visible (self->solution_button, !done);
  gtk_widget_set_visible (self->next_button, done || !daily);
  gtk_button_set_label (GTK_BUTTON (self->next_button), daily ? _ ("_More Puzzles") : onward);

  kex_widget_set_css_class (self->retry_button, "suggested-action", refuted);
  kex_widget_set_css_class (self->next_button, "suggested-action", done);
  self->default_button = refuted ? self->retry_button : NULL;
  if (done)
    self->default_button = self->next_button;
}

void
kex_puzzle_card_show (KexPuzzleCard *self, const KexPuzzleStatus *status)
{
  g_return_if_fail (KEX_IS_PUZZLE_CARD (self) && status != NULL);

  const KexAttemptState state = kex_puzzle_attempt_get_state (status->attempt);
  g_autofree char *title = dup_title (status->attempt);
  g_autofree char *text = dup_text (status);

  kex_seat_symbol_set_palette (self->symbol, status->palette);
  kex_seat_symbol_set_seat (self->symbol, kex_puzzle_attempt_get_seat (status->attempt));
  gtk_label_set_label (self->title, title);
  gtk_label_set_label (self->text, text);
  gtk_label_set_label (self->rating, status->rating);
  kex_widget_set_css_class (GTK_WIDGET (self->title), "success", state == KEX_ATTEMPT_SOLVED);
  kex_widget_set_css_class (GTK_WIDGET (self->title), "error", state == KEX_ATTEMPT_REFUTED);
  show_buttons (self, state, status->daily);
}

char *
kex_puzzle_card_dup_speech (KexPuzzleCard *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_CARD (self), NULL);

  return g_strjoin (" ", gtk_label_get_label (self->title), "–", gtk_label_get_label (self->text),
                    NULL);
}

GtkWidget *
kex_puzzle_card_get_default (KexPuzzleCard *self)
{
  g_return_val_if_fail (KEX_IS_PUZZLE_CARD (self), NULL);

  return self->default_button;
}

static void
kex_puzzle_card_class_init (KexPuzzleCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KEX_TYPE_COLUMNS);
  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("solo/kex-puzzle-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, symbol);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, title);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, rating);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, text);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, hint_button);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, retry_button);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, solution_button);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzleCard, next_button);
}

static void
kex_puzzle_card_init (KexPuzzleCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
