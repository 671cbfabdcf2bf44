#include "ui/learn/kex-tutorial.h"

#include "games/kex-games.h"
#include "ui/boards/kex-board.h"
#include "ui/kex-settings.h"
#include "ui/learn/kex-lessons.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTutorial
{
  AdwBin parent_instance;

  GtkBox *games;
  AdwBin *board_bin;
  GtkLabel *title;
  GtkLabel *progress;
  GtkLabel *text;
  GtkWidget *previous_button;
  GtkButton *next_button;

  KexBoard *board;
  const KexLesson *lessons;
  guint count, index;
  KexMatch *match;
  gboolean solved;
};

G_DEFINE_FINAL_TYPE (KexTutorial, kex_tutorial, ADW_TYPE_BIN)

static guint play_requested_signal;

static const KexLesson *
get_lesson (KexTutorial *self)
{
  return &self->lessons[self->index];
}

static void
mark_answer (KexTutorial *self)
{
  KexAction action;

  if (kex_match_parse_action (self->match, get_lesson (self)->answers[0], &action, NULL))
    kex_board_set_hint (self->board, &action.move);
}

static void
say (KexTutorial *self, const char *text)
{
  gtk_label_set_label (self->text, text);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->board), GTK_ACCESSIBLE_PROPERTY_DESCRIPTION,
                                  text, -1);
}

static void
update_next_button (KexTutorial *self, gboolean done)
{
  const char *onward = done ? _ ("_Next") : _ ("_Skip");

  gtk_button_set_label (self->next_button,
                        self->index + 1 == self->count ? _ ("_Play a Game") : onward);
  kex_widget_set_css_class (GTK_WIDGET (self->next_button), "suggested-action", done);
}

static void
show_lesson (KexTutorial *self, guint index)
{
  const KexLesson *lesson = &self->lessons[index];
  g_autofree char *progress = g_strdup_printf (_ ("Lesson %u of %u"), index + 1, self->count);

  self->index = index;
  self->solved = FALSE;
  g_clear_pointer (&self->match, kex_match_free);
  self->match = kex_lesson_dup_match (lesson);
  kex_board_show (self->board, self->match, FALSE);
  kex_board_set_active_seat (self->board, 1);
  kex_board_set_hint (self->board, NULL);
  if (!lesson->is_test)
    mark_answer (self);

  gtk_label_set_label (self->title, _ (lesson->title));
  gtk_label_set_label (self->progress, progress);
  say (self, _ (lesson->task));
  update_next_button (self, FALSE);
  gtk_widget_grab_focus (GTK_WIDGET (self->board));
  gtk_widget_set_sensitive (self->previous_button, index > 0);
}

static void
on_move_chosen (KexTutorial *self, const char *move)
{
  const KexLesson *lesson = get_lesson (self);

  self->solved = g_strv_contains (lesson->answers, move);
  kex_board_set_active_seat (self->board, self->solved ? KEX_NO_SEAT : 1);
  if (!self->solved)
    {
      mark_answer (self);
      say (self, _ ("That is allowed, but try the marked move"));
      return;
    }

  kex_match_play (self->match, move, NULL, NULL);
  if (lesson->reply != NULL)
    kex_match_play (self->match, lesson->reply, NULL, NULL);
  kex_board_show (self->board, self->match, TRUE);
}

static void
on_shown_changed (KexTutorial *self)
{
  if (!self->solved || kex_board_get_animating (self->board))
    return;

  say (self, _ (get_lesson (self)->moral));
  update_next_button (self, TRUE);
  gtk_widget_grab_focus (GTK_WIDGET (self->next_button));
}

static void
on_previous_clicked (KexTutorial *self)
{
  show_lesson (self, self->index - 1);
}

static void
on_next_clicked (KexTutorial *self)
{
  if (self->index + 1 < self->count)
    show_lesson (self, self->index + 1);
  else
    g_signal_emit (self, play_requested_signal, 0, get_lesson (self)->game_id);
}

static void
on_game_clicked (KexTutorial *self, GtkWidget *button)
{
  kex_tutorial_start (self, kex_games_find (gtk_widget_get_name (button)));
}

static gboolean
kex_tutorial_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KEX_TUTORIAL (widget)->board));
}

static void
kex_tutorial_finalize (GObject *object)
{
  KexTutorial *self = KEX_TUTORIAL (object);

  g_clear_pointer (&self->match, kex_match_free);

  G_OBJECT_CLASS (kex_tutorial_parent_class)->finalize (object);
}

static void
kex_tutorial_class_init (KexTutorialClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_tutorial_finalize;
  kex_bin_class_set_first_focus (widget_class, kex_tutorial_grab_focus);

  play_requested_signal =
      g_signal_new ("play-requested", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                    NULL, G_TYPE_NONE, 1, G_TYPE_STRING);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("learn/kex-tutorial.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, games);
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, board_bin);
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, title);
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, progress);
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, text);
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, previous_button);
  gtk_widget_class_bind_template_child (widget_class, KexTutorial, next_button);
  gtk_widget_class_bind_template_callback (widget_class, on_previous_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_next_clicked);
}

static void
kex_tutorial_init (KexTutorial *self)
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

void
kex_tutorial_start (KexTutorial *self, const KexGame *game)
{
  g_return_if_fail (KEX_IS_TUTORIAL (self));

  for (GtkWidget *button = gtk_widget_get_first_child (GTK_WIDGET (self->games)); button != NULL;
       button = gtk_widget_get_next_sibling (button))
    if (g_str_equal (gtk_widget_get_name (button), game->id))
      gtk_toggle_button_set_active (GTK_TOGGLE_BUTTON (button), TRUE);

  self->solved = FALSE;
  self->lessons = kex_lessons_get (game, &self->count);
  self->board = kex_board_new (game);
  kex_palette_set_name (kex_board_get_palette (self->board), 1, _ ("You"));
  kex_palette_set_name (kex_board_get_palette (self->board), 2, _ ("Opponent"));
  kex_settings_bind_board (self->board);
  g_signal_connect_object (self->board, "move-chosen", G_CALLBACK (on_move_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->board, "shown-changed", G_CALLBACK (on_shown_changed), self,
                           G_CONNECT_SWAPPED);
  adw_bin_set_child (self->board_bin, GTK_WIDGET (self->board));
  show_lesson (self, 0);
}
