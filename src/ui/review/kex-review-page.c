#include "ui/review/kex-review-page.h"

#include "library/kex-words.h"
#include "ui/kex-settings.h"
#include "ui/review/kex-analysis-bar.h"
#include "ui/review/kex-exercise-page.h"
#include "ui/review/kex-move-row.h"
#include "ui/review/kex-review-players.h"
#include "ui/review/kex-timeline.h"
#include "ui/widgets/kex-record-dialogs.h"
#include "ui/widgets/kex-split-view.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexReviewPage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkWidget *menu_button;
  GtkWidget *flip_button;
  KexSplitView *split;
  AdwBin *board_bin;
  KexTimeline *timeline;
  GtkButton *play_button;
  GtkWidget *biggest_button;
  GtkWidget *small_biggest_button;
  KexReviewPlayers *players;
  KexAnalysisBar *analysis_bar;
  GtkListView *moves;
  GtkSingleSelection *selection;

  KexReview *review;
  char *owner;
  KexBoard *board;
  gboolean forbidden;
  gboolean was_shown;
};

G_DEFINE_FINAL_TYPE (KexReviewPage, kex_review_page, ADW_TYPE_BIN)

static guint play_on_signal;
static guint open_page_signal;

static guint
get_position (KexReviewPage *self)
{
  return kex_timeline_get_position (self->timeline);
}

/* The length just before the nearest turning point on that side, or the present one if none. */
static guint
find_turning_point (KexReviewPage *self, gboolean later)
{
  guint count;
  const KexTurningPoint *points = kex_review_get_turning_points (self->review, &count);

  for (guint i = 0; i < count; i++)
    {
      const guint length = points[later ? i : count - 1 - i].number - 1;

      if (later ? length > get_position (self) : length < get_position (self))
        return length;
    }
  return get_position (self);
}

static void
update_actions (KexReviewPage *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const guint total = kex_review_get_length (self->review);
  const gboolean over =
      kex_review_get_setup (self->review)
          ->game->turn (kex_review_get_position (self->review, get_position (self)))
      == KEX_NO_SEAT;
  g_autoptr (GArray) exercises = kex_review_dup_exercises (self->review, self->owner);

  gtk_widget_action_set_enabled (widget, "review.practice", exercises->len > 0);
  gtk_widget_action_set_enabled (widget, "review.first", get_position (self) > 0);
  gtk_widget_action_set_enabled (widget, "review.previous", get_position (self) > 0);
  gtk_widget_action_set_enabled (widget, "review.next", get_position (self) < total);
  gtk_widget_action_set_enabled (widget, "review.last", get_position (self) < total);
  gtk_widget_action_set_enabled (widget, "review.play", total > 0);
  gtk_widget_action_set_enabled (widget, "review.biggest",
                                 kex_review_get_biggest_move (self->review) > 0);
  gtk_widget_action_set_enabled (widget, "review.play-on", !over && !self->forbidden);
  gtk_widget_action_set_enabled (widget, "review.previous-turning-point",
                                 find_turning_point (self, FALSE) != get_position (self));
  gtk_widget_action_set_enabled (widget, "review.next-turning-point",
                                 find_turning_point (self, TRUE) != get_position (self));
}

static void
scroll_to_move (KexReviewPage *self)
{
  if (kex_review_get_length (self->review) > 0)
    gtk_widget_activate_action (GTK_WIDGET (self->moves), "list.scroll-to-item", "u",
                                MAX (get_position (self), 1) - 1);
}

static void
on_moved (KexReviewPage *self)
{
  const guint length = get_position (self);

  gtk_single_selection_set_selected (self->selection,
                                     length > 0 ? length - 1 : GTK_INVALID_LIST_POSITION);
  scroll_to_move (self);
  update_actions (self);
}

static void
update_play_button (KexReviewPage *self)
{
  const gboolean playing = kex_timeline_is_playing (self->timeline);

  gtk_button_set_icon_name (self->play_button, playing ? "media-playback-pause-symbolic"
                                                       : "media-playback-start-symbolic");
  kex_widget_set_tooltip_and_label (GTK_WIDGET (self->play_button),
                                    playing ? _ ("Pause") : _ ("Replay the Match"));
}

static void
reveal_board (KexReviewPage *self)
{
  g_object_set (self->split, "show-side", FALSE, NULL);
}

static void
on_move_selected (KexReviewPage *self)
{
  const guint selected = gtk_single_selection_get_selected (self->selection);

  if (selected == GTK_INVALID_LIST_POSITION || selected + 1 == get_position (self))
    return;
  /* By way of the position before, so that the move is played and not just shown. */
  kex_timeline_play_until (self->timeline, 0);
  g_signal_handlers_block_by_func (self->selection, on_move_selected, self);
  kex_timeline_seek (self->timeline, selected);
  kex_timeline_seek (self->timeline, selected + 1);
  g_signal_handlers_unblock_by_func (self->selection, on_move_selected, self);
}

static void
step_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);

  if (g_str_equal (name, "review.first"))
    kex_timeline_seek (self->timeline, 0);
  else if (g_str_equal (name, "review.previous"))
    kex_timeline_seek (self->timeline, MAX (get_position (self), 1) - 1);
  else if (g_str_equal (name, "review.next"))
    kex_timeline_seek (self->timeline, get_position (self) + 1);
  else
    kex_timeline_seek (self->timeline, kex_review_get_length (self->review));
}

static void
play_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);
  const guint total = kex_review_get_length (self->review);
  const gboolean playing = kex_timeline_is_playing (self->timeline);

  if (!playing && get_position (self) == total)
    kex_timeline_seek (self->timeline, 0);
  kex_timeline_play_until (self->timeline, playing ? 0 : total);
}

static void
biggest_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);
  const guint number = kex_review_get_biggest_move (self->review);

  reveal_board (self);
  kex_timeline_seek (self->timeline, number - 1);
  kex_timeline_play_until (self->timeline, number);
}

static void
turning_point_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);

  reveal_board (self);
  kex_timeline_seek (self->timeline,
                     parameter != NULL ? g_variant_get_uint32 (parameter) - 1
                                       : find_turning_point (
                                           self, g_str_equal (name, "review.next-turning-point")));
}

static void
play_on_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);
  g_autoptr (KexRecord) record = kex_record_copy (kex_review_get_record (self->review));
  g_autoptr (KexMatch) match = kex_review_dup_match (self->review, get_position (self));

  kex_record_set_match (record, match);
  g_signal_emit (self, play_on_signal, 0, record);
}

static void
practice_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);

  g_signal_emit (
      self, open_page_signal, 0,
      kex_exercise_page_new (self->review, kex_board_get_palette (self->board), self->owner));
}

/* Ahead of the move list, which would swallow these keys; but the board needs them for its cells.
 */
static gboolean
on_key_pressed (KexReviewPage *self, guint key, guint code, GdkModifierType modifiers)
{
  static const struct
  {
    guint key;
    const char *action;
  } keys[] = {
    { GDK_KEY_Left, "review.previous" },
    { GDK_KEY_Right, "review.next" },
    { GDK_KEY_Home, "review.first" },
    { GDK_KEY_End, "review.last" },
  };

  if ((modifiers & gtk_accelerator_get_default_mod_mask ()) != 0
      || gtk_widget_get_focus_child (GTK_WIDGET (self->board_bin)) != NULL)
    return GDK_EVENT_PROPAGATE;

  for (gsize i = 0; i < G_N_ELEMENTS (keys); i++)
    if (key == keys[i].key)
      {
        step_action (GTK_WIDGET (self), keys[i].action, NULL);
        return GDK_EVENT_STOP;
      }
  return GDK_EVENT_PROPAGATE;
}

static void
on_shown_changed (KexReviewPage *self)
{
  kex_review_players_show (self->players, kex_board_get_shown (self->board));
}

static void
set_up_board (KexReviewPage *self, KexPalette *palette)
{
  self->board = kex_board_new (kex_review_get_setup (self->review)->game);
  kex_board_set_palette (self->board, palette);
  adw_bin_set_child (self->board_bin, GTK_WIDGET (self->board));

  g_signal_connect_object (self->board, "shown-changed", G_CALLBACK (on_shown_changed), self,
                           G_CONNECT_SWAPPED);
  kex_settings_bind_board (self->board);

  if (!kex_board_has_sides (self->board))
    return;
  gtk_widget_show (self->flip_button);
  g_object_bind_property (self->flip_button, "active", self->board, "flipped", G_BINDING_DEFAULT);
  gtk_button_set_label (GTK_BUTTON (self->biggest_button), _ ("Biggest Hit"));
  gtk_widget_set_tooltip_text (self->biggest_button, _ ("Replay the Biggest Hit"));
  kex_widget_set_tooltip_and_label (self->small_biggest_button, _ ("Replay the Biggest Hit"));
}

static void
set_up_title (KexReviewPage *self, KexPalette *palette)
{
  const KexMatch *match = kex_record_get_match (kex_review_get_record (self->review));
  const KexResult result = kex_match_get_result (match);
  const gboolean won = result.outcome == KEX_OUTCOME_WIN;
  g_autofree char *title =
      kex_words_dup_result (&result, won ? kex_palette_get_name (palette, result.winner) : NULL,
                            kex_match_get_length (match));
  g_autofree char *subtitle = kex_words_dup_title (kex_match_get_setup (match));

  adw_window_title_set_title (self->title, title);
  adw_window_title_set_subtitle (self->title, subtitle);
}

GtkWidget *
kex_review_page_new (const KexRecord *record, KexPalette *palette, const char *owner)
{
  g_return_val_if_fail (record != NULL && KEX_IS_PALETTE (palette), NULL);

  KexReviewPage *self = g_object_new (KEX_TYPE_REVIEW_PAGE, NULL);
  g_autoptr (GtkListItemFactory) factory = kex_move_row_new_factory (palette);

  self->review = kex_review_new (record);
  self->owner = g_strdup (owner);
  g_signal_connect_object (self->review, "analysis-changed", G_CALLBACK (update_actions), self,
                           G_CONNECT_SWAPPED);

  set_up_title (self, palette);
  set_up_board (self, palette);
  kex_review_players_set_seats (self->players, kex_review_get_setup (self->review), palette);
  kex_analysis_bar_set_review (self->analysis_bar, self->review);
  gtk_list_view_set_factory (self->moves, factory);
  gtk_single_selection_set_model (self->selection, G_LIST_MODEL (self->review));

  kex_timeline_set_review (self->timeline, self->review, self->board);
  update_play_button (self);
  return GTK_WIDGET (self);
}

static void
export_action (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const KexRecord *record = kex_review_get_record (KEX_REVIEW_PAGE (widget)->review);

  if (g_str_equal (action, "review.save"))
    kex_record_save_as (record, widget);
  else
    kex_record_to_clipboard (record, widget);
}

void
kex_review_page_forbid_analysis (KexReviewPage *self)
{
  g_return_if_fail (KEX_IS_REVIEW_PAGE (self));

  self->forbidden = TRUE;
  kex_analysis_bar_forbid (self->analysis_bar);
  kex_review_cancel_analysis (self->review);
}

/* A list scrolls only once it has a size, which is by its second frame. */
static gboolean
scroll_once_placed (GtkWidget *widget, GdkFrameClock *clock, gpointer user_data)
{
  if (gtk_widget_get_height (widget) == 0)
    return G_SOURCE_CONTINUE;
  scroll_to_move (KEX_REVIEW_PAGE (widget));
  return G_SOURCE_REMOVE;
}

static void
kex_review_page_map (GtkWidget *widget)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (widget);

  GTK_WIDGET_CLASS (kex_review_page_parent_class)->map (widget);

  gtk_widget_grab_focus (GTK_WIDGET (self->timeline));
  gtk_widget_add_tick_callback (widget, scroll_once_placed, NULL, NULL);
  if (!self->was_shown && !self->forbidden && kex_review_can_analyse (self->review)
      && kex_match_is_over (kex_record_get_match (kex_review_get_record (self->review))))
    kex_review_analyse (self->review);
  self->was_shown = TRUE;
}

static void
kex_review_page_dispose (GObject *object)
{
  KexReviewPage *self = KEX_REVIEW_PAGE (object);

  if (self->review != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->review, self);
      g_signal_handlers_disconnect_by_data (self->board, self);
      g_signal_handlers_disconnect_by_data (self->timeline, self);
      g_signal_handlers_disconnect_by_data (self->selection, self);
      kex_review_cancel_analysis (self->review);
    }
  g_clear_object (&self->review);
  g_clear_pointer (&self->owner, g_free);

  G_OBJECT_CLASS (kex_review_page_parent_class)->dispose (object);
}

static void
install_actions (GtkWidgetClass *widget_class)
{
  gtk_widget_class_install_action (widget_class, "review.first", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "review.previous", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "review.next", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "review.last", NULL, step_action);
  gtk_widget_class_install_action (widget_class, "review.play", NULL, play_action);
  gtk_widget_class_install_action (widget_class, "review.biggest", NULL, biggest_action);
  gtk_widget_class_install_action (widget_class, "review.play-on", NULL, play_on_action);
  gtk_widget_class_install_action (widget_class, "review.practice", NULL, practice_action);
  gtk_widget_class_install_action (widget_class, "review.show-better", "u", turning_point_action);
  gtk_widget_class_install_action (widget_class, "review.previous-turning-point", NULL,
                                   turning_point_action);
  gtk_widget_class_install_action (widget_class, "review.next-turning-point", NULL,
                                   turning_point_action);
  gtk_widget_class_install_action (widget_class, "review.save", NULL, export_action);
  gtk_widget_class_install_action (widget_class, "review.copy", NULL, export_action);

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_s, GDK_CONTROL_MASK, "review.save",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_c, GDK_CONTROL_MASK, "review.copy",
                                       NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_space, 0, "review.play", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Left, GDK_CONTROL_MASK,
                                       "review.previous-turning-point", NULL);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Right, GDK_CONTROL_MASK,
                                       "review.next-turning-point", NULL);
}

static void
kex_review_page_class_init (KexReviewPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_review_page_dispose;
  widget_class->map = kex_review_page_map;

  play_on_signal = g_signal_new ("play-on", KEX_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  open_page_signal = g_signal_new ("open-page", KEX_TYPE_REVIEW_PAGE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, GTK_TYPE_WIDGET);
  install_actions (widget_class);

  g_type_ensure (KEX_TYPE_ANALYSIS_BAR);
  g_type_ensure (KEX_TYPE_REVIEW_PLAYERS);
  g_type_ensure (KEX_TYPE_TIMELINE);
  g_type_ensure (KEX_TYPE_SPLIT_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-review-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, title);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, flip_button);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, split);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, board_bin);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, timeline);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, play_button);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, biggest_button);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, small_biggest_button);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, players);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, analysis_bar);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, moves);
  gtk_widget_class_bind_template_child (widget_class, KexReviewPage, selection);
  gtk_widget_class_bind_template_callback (widget_class, on_key_pressed);
  gtk_widget_class_bind_template_callback (widget_class, on_move_selected);
  gtk_widget_class_bind_template_callback (widget_class, on_moved);
  gtk_widget_class_bind_template_callback (widget_class, update_play_button);
  gtk_widget_class_bind_template_callback (widget_class, reveal_board);
}

static void
keep_left_to_right (GtkWidget *widget)
{
  gtk_widget_set_direction (widget, GTK_TEXT_DIR_LTR);
  for (GtkWidget *child = gtk_widget_get_first_child (widget); child != NULL;
       child = gtk_widget_get_next_sibling (child))
    keep_left_to_right (child);
}

static void
kex_review_page_init (KexReviewPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  kex_widget_set_tooltip_and_label (self->menu_button, _ ("Main Menu"));
  /* Time runs from left to right in every language, as in a video player. */
  keep_left_to_right (gtk_widget_get_last_child (GTK_WIDGET (self->timeline)));
  keep_left_to_right (gtk_widget_get_parent (GTK_WIDGET (self->play_button)));
}
