#include "ui/review/kex-share-graph.h"

#include <glib/gi18n.h>
#include <math.h>

#define CORNER_RADIUS 10
#define MIN_PIXELS_PER_SAMPLE 3
#define MARKER_SIZE 6
#define CAPTION_PADDING 5
#define UNSEEN_OPACITY 0.45

/* The height it asks for, as a share of its width. */
#define HEIGHT_SHARE 0.07
#define MAX_HEIGHT 130

struct _KexShareGraph
{
  GtkWidget parent_instance;

  KexShareKind kind;
  KexReview *review;
  KexPalette *palette;
  GtkAdjustment *position;
  GskRenderNode *bands; /* kept, as scrubbing only moves the cursor */
  PangoLayout *caption;
};

G_DEFINE_FINAL_TYPE (KexShareGraph, kex_share_graph, GTK_TYPE_WIDGET)

/* For each sample across, the lower edge of each seat's band, from 0 at the top to 1. */
typedef struct
{
  double *edges;
  guint n_samples;
  guint seats;
  double width;
  double height;
} Bands;

static gboolean
has_shares (KexShareGraph *self)
{
  return self->kind == KEX_SHARE_MATERIAL
         || kex_review_get_analysis_state (self->review) == KEX_ANALYSIS_DONE;
}

static void
get_shares (KexShareGraph *self, guint length, double shares[KEX_MAX_SEATS])
{
  if (self->kind == KEX_SHARE_MATERIAL)
    kex_review_get_shares (self->review, length, shares);
  else
    kex_review_get_chances (self->review, length, shares);
}

static guint
get_span (KexShareGraph *self)
{
  return MAX (kex_review_get_length (self->review), 1);
}

static double
get_x (KexShareGraph *self, double length)
{
  return gtk_widget_get_width (GTK_WIDGET (self)) * length / get_span (self);
}

static guint
get_length_at (KexShareGraph *self, double x)
{
  const double across = x / MAX (gtk_widget_get_width (GTK_WIDGET (self)), 1);

  return (guint) lround (CLAMP (across, 0, 1) * kex_review_get_length (self->review));
}

static void
sample_bands (KexShareGraph *self, Bands *bands)
{
  const guint span = get_span (self);

  bands->n_samples = CLAMP ((guint) bands->width / MIN_PIXELS_PER_SAMPLE, 1, span) + 1;
  bands->edges = g_new (double, (gsize) bands->n_samples * bands->seats);
  for (guint i = 0; i < bands->n_samples; i++)
    {
      double shares[KEX_MAX_SEATS];
      double edge = 0;

      get_shares (self, span * i / (bands->n_samples - 1), shares);
      for (guint seat = 0; seat < bands->seats; seat++)
        {
          edge += shares[seat];
          bands->edges[i * bands->seats + seat] = edge;
        }
    }
}

static void
trace_edge (cairo_t *cr, const Bands *bands, guint seat)
{
  const double step = bands->width / (bands->n_samples - 1);
  double y = bands->edges[seat - 1] * bands->height;

  cairo_move_to (cr, 0, y);
  for (guint i = 1; i < bands->n_samples; i++)
    {
      const double next = bands->edges[i * bands->seats + seat - 1] * bands->height;

      cairo_curve_to (cr, (i - 0.5) * step, y, (i - 0.5) * step, next, i * step, next);
      y = next;
    }
}

/* Each band is painted from the top down to its edge, the lowest first, so no seams show. */
static void
draw_band (cairo_t *cr, const Bands *bands, guint seat, const GdkRGBA *color)
{
  cairo_pattern_t *shade = cairo_pattern_create_linear (0, 0, 0, bands->height);

  cairo_pattern_add_color_stop_rgb (shade, 0, color->red * 0.88 + 0.12, color->green * 0.88 + 0.12,
                                    color->blue * 0.88 + 0.12);
  cairo_pattern_add_color_stop_rgb (shade, 1, color->red * 0.88, color->green * 0.88,
                                    color->blue * 0.88);
  trace_edge (cr, bands, seat);
  cairo_line_to (cr, bands->width, 0);
  cairo_line_to (cr, 0, 0);
  cairo_set_source (cr, shade);
  cairo_fill (cr);
  cairo_pattern_destroy (shade);
}

static void
draw_bands (KexShareGraph *self, cairo_t *cr, const Bands *bands)
{
  static const double dashes[] = { 2, 4 };

  for (guint seat = bands->seats; seat > 0; seat--)
    draw_band (cr, bands, seat, kex_palette_get_color (self->palette, seat));

  /* Edges tell the bands apart where colours do not. */
  cairo_set_source_rgba (cr, 1, 1, 1, 0.85);
  cairo_set_line_width (cr, CLAMP (4.0 / bands->seats, 0.25, 1.5));
  for (guint seat = 1; seat < bands->seats; seat++)
    trace_edge (cr, bands, seat);
  cairo_stroke (cr);

  if (bands->seats == 2)
    {
      cairo_set_source_rgba (cr, 1, 1, 1, 0.5);
      cairo_set_line_width (cr, 1);
      cairo_set_dash (cr, dashes, G_N_ELEMENTS (dashes), 0);
      cairo_move_to (cr, 0, floor (bands->height / 2) + 0.5);
      cairo_rel_line_to (cr, bands->width, 0);
      cairo_stroke (cr);
    }
}

static GskRenderNode *
render_bands (KexShareGraph *self, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);
  Bands bands = {
    .seats = kex_review_get_setup (self->review)->seats,
    .width = bounds->size.width,
    .height = bounds->size.height,
  };

  sample_bands (self, &bands);
  draw_bands (self, cr, &bands);
  g_free (bands.edges);
  cairo_destroy (cr);
  return node;
}

static void
snapshot_diamond (GtkSnapshot *snapshot, float x, float y, float size, const GdkRGBA *color)
{
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (x, y));
  gtk_snapshot_rotate (snapshot, 45);
  gtk_snapshot_append_color (snapshot, color,
                             &GRAPHENE_RECT_INIT (-size / 2, -size / 2, size, size));
  gtk_snapshot_restore (snapshot);
}

static void
snapshot_turning_points (KexShareGraph *self, GtkSnapshot *snapshot, float height)
{
  static const GdkRGBA gold = { 1, 0.83f, 0.2f, 1 };
  static const GdkRGBA outline = { 0.1f, 0.1f, 0.15f, 0.85f };
  static const GdkRGBA stem = { 0.1f, 0.1f, 0.15f, 0.3f };
  const float width = (float) gtk_widget_get_width (GTK_WIDGET (self));
  guint count;
  const KexTurningPoint *points = kex_review_get_turning_points (self->review, &count);

  for (guint i = 0; i < count; i++)
    {
      const float x =
          MIN (roundf ((float) get_x (self, points[i].number - 1)), width - MARKER_SIZE);

      gtk_snapshot_append_color (snapshot, &stem, &GRAPHENE_RECT_INIT (x - 0.5f, 0, 1, height));
      snapshot_diamond (snapshot, x, MARKER_SIZE + 4, MARKER_SIZE + 4, &outline);
      snapshot_diamond (snapshot, x, MARKER_SIZE + 4, MARKER_SIZE + 1, &gold);
    }
}

static void
snapshot_part (KexShareGraph *self, GtkSnapshot *snapshot, const graphene_rect_t *part,
               double opacity)
{
  /* GTK 4.8 leaks whatever is inside an empty clip. */
  if (part->size.width <= 0 || self->bands == NULL)
    return;

  gtk_snapshot_push_clip (snapshot, part);
  gtk_snapshot_push_opacity (snapshot, opacity);
  gtk_snapshot_append_node (snapshot, self->bands);
  gtk_snapshot_pop (snapshot);
  gtk_snapshot_pop (snapshot);
}

static void
snapshot_caption (KexShareGraph *self, GtkSnapshot *snapshot, int width, int height)
{
  static const GdkRGBA plate = { 0.05f, 0.05f, 0.1f, 0.62f };
  static const GdkRGBA white = { 1, 1, 1, 1 };
  int text_width, text_height;

  pango_layout_set_width (self->caption, MAX (width - (2 * CAPTION_PADDING), 1) * PANGO_SCALE);
  pango_layout_get_pixel_size (self->caption, &text_width, &text_height);
  gtk_snapshot_save (snapshot);
  gtk_snapshot_translate (snapshot, &GRAPHENE_POINT_INIT (CAPTION_PADDING, height - text_height));
  gtk_snapshot_append_color (
      snapshot, &plate,
      &GRAPHENE_RECT_INIT (-CAPTION_PADDING, 0, text_width + (2 * CAPTION_PADDING), text_height));
  gtk_snapshot_append_layout (snapshot, self->caption, &white);
  gtk_snapshot_restore (snapshot);
}

static void
kex_share_graph_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexShareGraph *self = KEX_SHARE_GRAPH (widget);
  const float width = (float) gtk_widget_get_width (widget);
  const float height = (float) gtk_widget_get_height (widget);
  const graphene_rect_t bounds = GRAPHENE_RECT_INIT (0, 0, width, height);
  GskRoundedRect outline;
  GdkRGBA ink;
  float x;

  if (self->review == NULL || width < 1 || height < 1)
    return;
  if (self->bands == NULL && has_shares (self))
    self->bands = render_bands (self, &bounds);
  x = roundf ((float) get_x (self, gtk_adjustment_get_value (self->position)));
  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);

  gtk_snapshot_push_rounded_clip (
      snapshot, gsk_rounded_rect_init_from_rect (&outline, &bounds, CORNER_RADIUS));
  if (self->bands == NULL)
    gtk_snapshot_append_color (snapshot, &(GdkRGBA){ ink.red, ink.green, ink.blue, 0.08f },
                               &bounds);
  snapshot_part (self, snapshot, &GRAPHENE_RECT_INIT (0, 0, x, height), 1);
  snapshot_part (self, snapshot, &GRAPHENE_RECT_INIT (x, 0, width - x, height), UNSEEN_OPACITY);
  if (x > 0 && x < width)
    gtk_snapshot_append_color (snapshot, &ink, &GRAPHENE_RECT_INIT (x - 1, 0, 2, height));
  snapshot_caption (self, snapshot, (int) width, (int) height);
  if (self->kind == KEX_SHARE_CHANCE)
    snapshot_turning_points (self, snapshot, height);
  gtk_snapshot_pop (snapshot);
}

static void
invalidate (KexShareGraph *self)
{
  g_clear_pointer (&self->bands, gsk_render_node_unref);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* Names whoever leads in the shown position. */
static char *
dup_caption (KexShareGraph *self)
{
  const char *name = self->kind == KEX_SHARE_MATERIAL ? _ ("Material") : _ ("Chance of winning");
  double shares[KEX_MAX_SEATS];
  guint best = 0;

  if (!has_shares (self))
    return g_strdup (name);

  get_shares (self, (guint) lround (gtk_adjustment_get_value (self->position)), shares);
  for (guint i = 1; i < kex_review_get_setup (self->review)->seats; i++)
    if (shares[i] > shares[best])
      best = i;
  /* Translators: “Material” or “Chance of winning”, a percentage, and the player who has it */
  return g_strdup_printf (_ ("%s: %.0f%% for %s"), name, shares[best] * 100,
                          kex_palette_get_name (self->palette, best + 1));
}

static void
update_caption (KexShareGraph *self)
{
  g_autofree char *caption = dup_caption (self);

  pango_layout_set_text (self->caption, caption, -1);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, caption,
                                  -1);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

static void
kex_share_graph_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KexShareGraph *self = KEX_SHARE_GRAPH (widget);
  graphene_rect_t drawn;

  if (self->bands == NULL)
    return;
  gsk_render_node_get_bounds (self->bands, &drawn);
  if ((int) drawn.size.width != width || (int) drawn.size.height != height)
    invalidate (self);
}

static GtkSizeRequestMode
kex_share_graph_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
kex_share_graph_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                         int *natural, int *minimum_baseline, int *natural_baseline)
{
  *minimum = 0;
  *natural = orientation == GTK_ORIENTATION_VERTICAL
                 ? CLAMP ((int) (for_size * HEIGHT_SHARE), 0, MAX_HEIGHT)
                 : 0;
}

static void
on_dragged (GtkGestureDrag *drag, double x, double y, KexShareGraph *self)
{
  double start, offset;

  gtk_gesture_set_state (GTK_GESTURE (drag), GTK_EVENT_SEQUENCE_CLAIMED);
  gtk_gesture_drag_get_start_point (drag, &start, NULL);
  gtk_gesture_drag_get_offset (drag, &offset, NULL);
  gtk_adjustment_set_value (self->position, get_length_at (self, start + offset));
}

static gboolean
kex_share_graph_query_tooltip (GtkWidget *widget, int x, int y, gboolean by_keyboard,
                               GtkTooltip *tooltip)
{
  KexShareGraph *self = KEX_SHARE_GRAPH (widget);
  const guint length = get_length_at (self, x);
  double depth = (double) y / MAX (gtk_widget_get_height (widget), 1);
  double shares[KEX_MAX_SEATS];
  g_autofree char *text = NULL;
  guint seat = 1;

  if (!has_shares (self))
    return FALSE;

  get_shares (self, length, shares);
  for (; seat < kex_review_get_setup (self->review)->seats && depth >= shares[seat - 1]; seat++)
    depth -= shares[seat - 1];

  /* Translators: a player, their share of the board or chance of winning, and the number of a move.
   */
  text =
      g_strdup_printf (_ ("%s: %.0f%% after move %u"), kex_palette_get_name (self->palette, seat),
                       shares[seat - 1] * 100, length);
  gtk_tooltip_set_text (tooltip, text);
  return TRUE;
}

void
kex_share_graph_set_review (KexShareGraph *self, KexShareKind kind, KexReview *review,
                            KexPalette *palette, GtkAdjustment *position)
{
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_return_if_fail (KEX_IS_SHARE_GRAPH (self));

  self->kind = kind;
  self->review = g_object_ref (review);
  self->palette = g_object_ref (palette);
  self->position = g_object_ref (position);
  update_caption (self);

  g_signal_connect_object (palette, "changed", G_CALLBACK (invalidate), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (review, "analysis-changed", G_CALLBACK (update_caption), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (position, "value-changed", G_CALLBACK (update_caption), self,
                           G_CONNECT_SWAPPED);

  g_signal_connect (drag, "drag-begin", G_CALLBACK (on_dragged), self);
  g_signal_connect (drag, "drag-update", G_CALLBACK (on_dragged), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_has_tooltip (GTK_WIDGET (self), TRUE);
  gtk_widget_set_cursor_from_name (GTK_WIDGET (self), "pointer");
}

static void
kex_share_graph_finalize (GObject *object)
{
  KexShareGraph *self = KEX_SHARE_GRAPH (object);

  g_clear_pointer (&self->bands, gsk_render_node_unref);
  g_clear_object (&self->caption);
  g_clear_object (&self->review);
  g_clear_object (&self->palette);
  g_clear_object (&self->position);

  G_OBJECT_CLASS (kex_share_graph_parent_class)->finalize (object);
}

static void
kex_share_graph_class_init (KexShareGraphClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_share_graph_finalize;
  widget_class->get_request_mode = kex_share_graph_get_request_mode;
  widget_class->measure = kex_share_graph_measure;
  widget_class->size_allocate = kex_share_graph_size_allocate;
  widget_class->snapshot = kex_share_graph_snapshot;
  widget_class->query_tooltip = kex_share_graph_query_tooltip;

  gtk_widget_class_set_css_name (widget_class, "sharegraph");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
kex_share_graph_init (KexShareGraph *self)
{
  PangoAttrList *style = pango_attr_list_new ();

  pango_attr_list_insert (style, pango_attr_scale_new (PANGO_SCALE_SMALL));
  self->caption = gtk_widget_create_pango_layout (GTK_WIDGET (self), NULL);
  pango_layout_set_attributes (self->caption, style);
  pango_layout_set_ellipsize (self->caption, PANGO_ELLIPSIZE_END);
  pango_layout_set_auto_dir (self->caption, FALSE);
  pango_attr_list_unref (style);
}
