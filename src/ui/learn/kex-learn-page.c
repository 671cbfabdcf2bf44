#include "ui/learn/kex-learn-page.h"

#include "games/kex-games.h"
#include "ui/boards/kex-board.h"
#include "ui/kex-settings.h"
#include "ui/learn/kex-lessons.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define FAILURES_BEFORE_HINT 2

typedef enum
{
  STATE_OPEN,
  STATE_REFUTED,
  STATE_SOLVED,
} State;

struct _KexLearnPage
{
  AdwBin parent_instance;

  GtkBox *games;
  AdwBin *board_bin;
  GtkLabel *title;
  GtkLabel *progress;
  GtkLabel *text;
  GtkButton *chapter_button;
  GtkWidget *previous_button;
  GtkButton *next_button;

  KexBoard *board;
  KexChapter chapter;
  const KexLesson *lessons;
  guint count, index;
  KexMatch *match;
  State state;
  guint failures;
};

G_DEFINE_FINAL_TYPE (KexLearnPage, kex_learn_page, ADW_TYPE_BIN)

static const KexLesson *
get_lesson (KexLearnPage *self)
{
  return &self->lessons[self->index];
}

static void
mark_answer (KexLearnPage *self)
{
  KexAction action;

  if (kex_match_parse_action (self->match, get_lesson (self)->answers[0], &action, NULL))
    kex_board_set_hint (self->board, &action.move);
}

static void
say (KexLearnPage *self, const char *text)
{
  gtk_label_set_label (self->text, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
  if (gtk_widget_get_mapped (GTK_WIDGET (self)))
    kex_speech_announce (GTK_WIDGET (self), text);
}

static void
update_next_button (KexLearnPage *self)
{
  const char *onward = self->state == STATE_SOLVED ? _ ("_Next") : _ ("_Skip");

  if (self->state == STATE_REFUTED)
    onward = _ ("_Try Again");
  else if (self->index + 1 == self->count)
    onward = _ ("_Play a Game");
  gtk_button_set_label (self->next_button, onward);
  kex_widget_set_css_class (GTK_WIDGET (self->next_button), "suggested-action",
                            self->state != STATE_OPEN);
}

static void
show_lesson (KexLearnPage *self, guint index)
{
  const KexLesson *lesson = &self->lessons[index];
  g_autofree char *progress = g_strdup_printf (
      self->chapter == KEX_CHAPTER_RULES ? _ ("Lesson %u of %u") : _ ("Strategy %u of %u"),
      index + 1, self->count);

  self->index = index;
  self->state = STATE_OPEN;
  self->failures = 0;
  g_clear_pointer (&self->match, kex_match_free);
  self->match = kex_lesson_dup_match (lesson);
  kex_board_show (self->board, self->match, FALSE);
  kex_board_set_active_seat (self->board, 1);
  kex_board_set_threatened_seat (self->board, lesson->shows_threats ? 1 : KEX_NO_SEAT);
  kex_board_set_hint (self->board, NULL);
  if (!lesson->is_test)
    mark_answer (self);

  gtk_label_set_label (self->title, _ (lesson->title));
  gtk_label_set_label (self->progress, progress);
  say (self, _ (lesson->task));
  update_next_button (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_sensitive (self->previous_button, index > 0);
}

static void
show_chapter (KexLearnPage *self, const KexGame *game, KexChapter chapter)
{
  self->chapter = chapter;
  self->lessons = kex_lessons_get (game, chapter, &self->count);
  gtk_button_set_label (self->chapter_button,
                        chapter == KEX_CHAPTER_RULES ? _ ("St_rategy") : _ ("_Rules"));
  show_lesson (self, 0);
}

static void
on_move_chosen (KexLearnPage *self, const char *move)
{
  const KexLesson *lesson = get_lesson (self);
  const gboolean right = kex_lesson_play (lesson, self->match, move);

  if (!right && lesson->mistake == NULL)
    {
      kex_board_set_active_seat (self->board, 1);
      mark_answer (self);
      say (self, _ ("That is allowed, but try the marked move"));
      return;
    }

  self->state = right ? STATE_SOLVED : STATE_REFUTED;
  kex_board_set_active_seat (self->board, KEX_NO_SEAT);
  kex_board_show (self->board, self->match, TRUE);
}

/* Why the move was wrong, and what the reply did. */
static char *
dup_refutation (KexLearnPage *self)
{
  const char *mistake = _ (get_lesson (self)->mistake);
  g_autoptr (KexMatch) before = kex_match_copy (self->match);
  g_autofree char *reply = NULL;

  if (kex_match_get_length (self->match) < 2)
    return g_strdup (mistake);

  kex_match_truncate (before, 1);
  reply = kex_match_get_game (before)->describe_move (kex_match_get_position (before),
                                                      kex_match_get_action (self->match, 1)->move);
  /* Translators: a sentence on why a move was wrong, and a move such as “c4: 3 waves” */
  return g_strdup_printf (_ ("%s The reply was “%s”."), mistake, reply);
}

static void
on_shown_changed (KexLearnPage *self)
{
  g_autofree char *text = NULL;

  if (self->state == STATE_OPEN || kex_board_get_animating (self->board))
    return;

  text =
      self->state == STATE_SOLVED ? g_strdup (_ (get_lesson (self)->moral)) : dup_refutation (self);
  say (self, text);
  update_next_button (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
}

static void
on_previous_clicked (KexLearnPage *self)
{
  show_lesson (self, self->index - 1);
}

static void
retry (KexLearnPage *self)
{
  const guint failures = self->failures + 1;

  show_lesson (self, self->index);
  self->failures = failures;
  if (failures >= FAILURES_BEFORE_HINT)
    mark_answer (self);
}

static void
on_next_clicked (KexLearnPage *self)
{
  if (self->state == STATE_REFUTED)
    retry (self);
  else if (self->index + 1 < self->count)
    show_lesson (self, self->index + 1);
  else
    gtk_widget_activate_action (GTK_WIDGET (self), "win.play", "s", get_lesson (self)->game_id);
}

static void
on_chapter_clicked (KexLearnPage *self)
{
  show_chapter (self, kex_match_get_game (self->match),
                self->chapter == KEX_CHAPTER_RULES ? KEX_CHAPTER_STRATEGY : KEX_CHAPTER_RULES);
}

static void
start (KexLearnPage *self, const KexGame *game)
{
  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->games)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (g_str_equal (gtk_widget_get_name (button), game->id))
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);

  self->state = STATE_OPEN;
  self->board = kex_board_new (game);
  kex_palette_set_name (kex_board_get_palette (self->board), 1, _ ("You"));
  kex_palette_set_name (kex_board_get_palette (self->board), 2, _ ("Opponent"));
  kex_settings_bind_board (self->board);
  g_signal_connect_object (self->board, "move-chosen", G_CALLBACK (on_move_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "shown-changed", G_CALLBACK (on_shown_changed), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->board_bin, GTK_WIDGET (self->board));
  show_chapter (self, game, self->chapter);
}

static void
on_game_clicked (KexLearnPage *self, GtkWidget *button)
{
  start (self, kex_games_find (gtk_widget_get_name (button)));
}

static gboolean
kex_learn_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KEX_LEARN_PAGE (widget)->board));
}

static void
kex_learn_page_finalize (GObject *object)
{
  KexLearnPage *self = KEX_LEARN_PAGE (object);

  g_clear_pointer (&self->match, kex_match_free);

  G_OBJECT_CLASS (kex_learn_page_parent_class)->finalize (object);
}

static void
kex_learn_page_class_init (KexLearnPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_learn_page_finalize;
  kex_bin_class_set_first_focus (widget_class, kex_learn_page_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("learn/kex-learn-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, games);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, board_bin);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, title);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, progress);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, text);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, previous_button);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, next_button);
  gtk_widget_class_bind_template_child (widget_class, KexLearnPage, chapter_button);
  gtk_widget_class_bind_template_callback (widget_class, on_chapter_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
kex_learn_page_init (KexLearnPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    {
      GtkWidget *button =
          g_object_new (GTK_TYPE_TOGGLE_BUTTON, "label", _ ((*game)->title), "name", (*game)->id,
                        "group", gtk_widget_get_first_child (GTK_WIDGET (self->games)), NULL);

      g_signal_connect_object (button, "clicked", G_CALLBACK (on_game_clicked), self,
                               G_CONNECT_SWAPPED);
      gtk_box_append (self->games, button);
    }
}

GtkWidget *
kex_learn_page_new (const KexGame *game)
{
  g_return_val_if_fail (game != NULL, NULL);

  KexLearnPage *self = g_object_new (KEX_TYPE_LEARN_PAGE, NULL);

  start (self, game);
  return GTK_WIDGET (self);
}
