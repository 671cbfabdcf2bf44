#include "ui/review/kex-timeline.h"

#include "client/kex-values.h"
#include "ui/boards/kex-seat-symbol.h"
#include "ui/review/kex-move-row.h"
#include "ui/review/kex-share-graph.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>
#include <math.h>

/* Between two moves that play by themselves, and before the first. */
#define PAUSE_MS 500

struct _KexTimeline
{
  GtkBox parent_instance;

  KexSeatSymbol *mover;
  GtkLabel *caption;
  GtkLabel *detail;
  KexShareGraph *graph;
  KexShareGraph *chance_graph;
  GtkWidget *scale;
  GtkAdjustment *position;

  KexReview *review;
  KexBoard *board;
  guint length;     /* of the match last given to the board */
  guint play_until; /* the length at which playing by itself stops; 0 while it does not */
  guint play_timer;
};

G_DEFINE_FINAL_TYPE (KexTimeline, kex_timeline, GTK_TYPE_BOX)

/* The better move belongs to the position before a turning point. */
static void
update_advice (KexTimeline *self)
{
  KexReviewStep *next = kex_review_get_step (self->review, self->length + 1);
  const KexTurningPoint *point = next != NULL ? kex_review_step_get_turning_point (next) : NULL;
  g_autofree char *detail = NULL;

  if (point != NULL)
    {
      detail = g_strdup_printf (_ ("Turning point: %s missed the marked move"),
                                kex_palette_get_name (kex_board_get_palette (self->board),
                                                      kex_review_step_get_seat (next)));
      gtk_widget_set_css_classes (GTK_WIDGET (self->detail),
                                  (const char *[]){ "caption-heading", "warning", NULL });
    }
  else
    {
      detail =
          g_strdup_printf (_ ("Move %u of %u"), self->length, kex_review_get_length (self->review));
      gtk_widget_set_css_classes (GTK_WIDGET (self->detail),
                                  (const char *[]){ "caption", "dim-label", "numeric", NULL });
    }
  gtk_label_set_label (self->detail, detail);
  kex_board_set_hint (self->board, point != NULL ? &point->better : NULL);
}

static void
update_caption (KexTimeline *self)
{
  KexReviewStep *step = kex_review_get_step (self->review, self->length);
  const guint seat = step != NULL ? kex_review_step_get_seat (step) : KEX_NO_SEAT;
  g_autofree char *caption =
      step != NULL ? kex_move_row_dup_sentence (step, kex_board_get_palette (self->board))
                   : g_strdup (_ ("Starting position"));

  gtk_label_set_label (self->caption, caption);
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->caption), caption);
  kex_seat_symbol_set_seat (self->mover, seat);
  gtk_widget_set_visible (GTK_WIDGET (self->mover), seat != KEX_NO_SEAT);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->scale), GTK_ACCESSIBLE_PROPERTY_VALUE_TEXT,
                                  caption, -1);
}

static void
show_position (KexTimeline *self, guint length)
{
  g_autoptr (KexMatch) match = kex_review_dup_match (self->review, length);
  const gboolean animate = length == self->length + 1;

  self->length = length;
  /* Someone who steps quickly must not wait for the moves before. */
  kex_board_skip (self->board);
  kex_board_show (self->board, match, animate);
  update_caption (self);
  update_advice (self);
  g_signal_emit_by_name (self, "moved");
}

static void
on_position_changed (KexTimeline *self)
{
  const guint length = (guint) lround (gtk_adjustment_get_value (self->position));

  if (length == self->length)
    return;
  kex_timeline_play_until (self, 0);
  show_position (self, length);
}

static void continue_playing (KexTimeline *self);

static void
on_pause_over (gpointer user_data)
{
  KexTimeline *self = user_data;

  /* The timer stays set meanwhile, so that the board's notifications start no other. */
  show_position (self, self->length + 1);
  self->play_timer = 0;
  kex_timeline_seek (self, self->length);
  continue_playing (self);
}

static void
continue_playing (KexTimeline *self)
{
  if (self->play_until == 0 || self->play_timer != 0 || kex_board_get_animating (self->board))
    return;
  if (self->length < self->play_until)
    self->play_timer = g_timeout_add_once (PAUSE_MS, on_pause_over, self);
  else
    kex_timeline_play_until (self, 0);
}

static gboolean
kex_timeline_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (KEX_TIMELINE (widget)->scale);
}

static void
kex_timeline_unmap (GtkWidget *widget)
{
  kex_timeline_play_until (KEX_TIMELINE (widget), 0);

  GTK_WIDGET_CLASS (kex_timeline_parent_class)->unmap (widget);
}

static void
kex_timeline_finalize (GObject *object)
{
  KexTimeline *self = KEX_TIMELINE (object);

  g_clear_handle_id (&self->play_timer, g_source_remove);
  g_clear_object (&self->review);
  g_clear_object (&self->board);

  G_OBJECT_CLASS (kex_timeline_parent_class)->finalize (object);
}

static void
kex_timeline_class_init (KexTimelineClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_timeline_finalize;
  widget_class->grab_focus = kex_timeline_grab_focus;
  widget_class->unmap = kex_timeline_unmap;

  kex_signal_new ("moved", KEX_TYPE_TIMELINE, 0);
  kex_signal_new ("playing-changed", KEX_TYPE_TIMELINE, 0);

  g_type_ensure (KEX_TYPE_SEAT_SYMBOL);
  g_type_ensure (KEX_TYPE_SHARE_GRAPH);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-timeline.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, mover);
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, caption);
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, detail);
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, graph);
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, chance_graph);
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, scale);
  gtk_widget_class_bind_template_child (widget_class, KexTimeline, position);
  gtk_widget_class_bind_template_callback (widget_class, on_position_changed);
}

static void
kex_timeline_init (KexTimeline *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kex_timeline_set_review (KexTimeline *self, KexReview *review, KexBoard *board)
{
  g_return_if_fail (KEX_IS_TIMELINE (self) && KEX_IS_REVIEW (review) && KEX_IS_BOARD (board));

  KexPalette *palette = kex_board_get_palette (board);

  self->review = g_object_ref (review);
  self->board = g_object_ref (board);
  g_signal_connect_object (review, "analysis-changed", G_CALLBACK (update_advice), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (board, "notify::animating", G_CALLBACK (continue_playing), self,
                           G_CONNECT_SWAPPED);
  kex_seat_symbol_set_palette (self->mover, palette);
  kex_share_graph_set_review (self->graph, KEX_SHARE_MATERIAL, review, palette, self->position);
  kex_share_graph_set_review (self->chance_graph, KEX_SHARE_CHANCE, review, palette,
                              self->position);
  gtk_widget_set_visible (GTK_WIDGET (self->graph), kex_review_get_setup (review)->seats > 1);

  show_position (self, kex_review_get_length (review));
  gtk_adjustment_set_upper (self->position, self->length);
  kex_timeline_seek (self, self->length);
}

guint
kex_timeline_get_position (KexTimeline *self)
{
  g_return_val_if_fail (KEX_IS_TIMELINE (self), 0);

  return self->length;
}

void
kex_timeline_seek (KexTimeline *self, guint position)
{
  g_return_if_fail (KEX_IS_TIMELINE (self));

  gtk_adjustment_set_value (self->position, position);
}

void
kex_timeline_play_until (KexTimeline *self, guint position)
{
  g_return_if_fail (KEX_IS_TIMELINE (self));

  self->play_until = position;
  g_clear_handle_id (&self->play_timer, g_source_remove);
  g_signal_emit_by_name (self, "playing-changed");
  continue_playing (self);
}

gboolean
kex_timeline_is_playing (KexTimeline *self)
{
  g_return_val_if_fail (KEX_IS_TIMELINE (self), FALSE);

  return self->play_until > 0;
}
