#include "ui/solo/kex-rating-graph.h"

#include "ui/model/kex-phrases.h"

#include <glib/gi18n.h>

#define HEIGHT 170
#define INSET 8
#define MARGIN_RATING 130
#define MIN_POINT_DISTANCE 12

typedef struct
{
  GArray *points;
  const KexLadder *ladder;
  int lowest, highest;
} Graph;

/* Where on the widget the curve goes. */
typedef struct
{
  const Graph *graph;
  double left, width, height;
} Plot;

static void
free_graph (gpointer data)
{
  Graph *self = data;

  g_array_unref (self->points);
  g_free (self);
}

static double
get_y (const Plot *self, double rating)
{
  const double low = self->graph->lowest - MARGIN_RATING;
  const double high = self->graph->highest + MARGIN_RATING;

  return self->height * (high - rating) / (high - low);
}

/* Results are evenly spaced, since most come within an evening. */
static graphene_point_t
get_point (const Plot *self, guint index)
{
  const GArray *points = self->graph->points;
  const double across = (double) index / (points->len - 1);

  return GRAPHENE_POINT_INIT (self->left + (self->width * across),
                              get_y (self, g_array_index (points, KexRatingPoint, index).rating));
}

/* Returns its width. */
static int
draw_text (GtkWidget *widget, cairo_t *cr, const char *text, graphene_point_t at, double xalign)
{
  g_autoptr (PangoLayout) layout = gtk_widget_create_pango_layout (widget, text);
  int width = 0, height = 0;

  pango_layout_get_pixel_size (layout, &width, &height);
  cairo_move_to (cr, at.x - (width * xalign), at.y - (height / 2.0));
  pango_cairo_show_layout (cr, layout);
  return width;
}

/* Makes room for their names beside the curve. */
static void
draw_levels (Plot *self, GtkWidget *widget, cairo_t *cr, const GdkRGBA *ink)
{
  double last_y = G_MAXDOUBLE, ys[KEX_N_LEVELS];
  guint count = 0;

  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.6);
  for (KexLevel level = 0; level < KEX_N_LEVELS; level++)
    {
      const double y = (int) get_y (self, self->graph->ladder->ratings[level]) + 0.5;
      g_autofree char *name = kex_phrases_dup_level (level);
      int width;

      if (y < INSET || y > self->height - INSET || last_y - y < 2 * INSET)
        continue;
      width = draw_text (widget, cr, name, GRAPHENE_POINT_INIT (0, y), 0);
      self->left = MAX (self->left, width + INSET);
      last_y = ys[count++] = y;
    }

  self->width -= self->left;
  cairo_new_path (cr);
  cairo_set_source_rgba (cr, ink->red, ink->green, ink->blue, 0.15);
  for (guint i = 0; i < count; i++)
    cairo_rectangle (cr, self->left, ys[i] - 0.5, self->width, 1);
  cairo_fill (cr);
}

static void
draw_curve (const Plot *self, cairo_t *cr)
{
  static const GdkRGBA color = { 0.26F, 0.56F, 0.93F, 1 };
  const guint count = self->graph->points->len;

  for (guint i = 0; i < count; i++)
    cairo_line_to (cr, get_point (self, i).x, get_point (self, i).y);
  gdk_cairo_set_source_rgba (cr, &color);
  cairo_set_line_width (cr, 2.5);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  cairo_stroke_preserve (cr);

  cairo_line_to (cr, get_point (self, count - 1).x, self->height);
  cairo_line_to (cr, get_point (self, 0).x, self->height);
  cairo_set_source_rgba (cr, color.red, color.green, color.blue, 0.14);
  cairo_fill (cr);

  gdk_cairo_set_source_rgba (cr, &color);
  for (guint i = self->width / count < MIN_POINT_DISTANCE ? count - 1 : 0; i < count; i++)
    {
      cairo_arc (cr, get_point (self, i).x, get_point (self, i).y, i + 1 < count ? 3 : 5, 0,
                 2 * G_PI);
      cairo_fill (cr);
    }
}

static char *
dup_date (const Graph *self, guint index)
{
  const gint64 time = g_array_index (self->points, KexRatingPoint, index).time;
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return date != NULL ? g_date_time_format (date, "%x") : g_strdup ("");
}

static void
draw (GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer graph)
{
  GtkWidget *widget = GTK_WIDGET (area);
  Plot plot = { graph, INSET, width - INSET, height - (3 * INSET) };
  g_autofree char *first = dup_date (graph, 0);
  g_autofree char *last = dup_date (graph, plot.graph->points->len - 1);
  GdkRGBA ink;

  gtk_style_context_get_color (gtk_widget_get_style_context (widget), &ink);
  draw_levels (&plot, widget, cr, &ink);
  draw_curve (&plot, cr);

  cairo_set_source_rgba (cr, ink.red, ink.green, ink.blue, 0.6);
  draw_text (widget, cr, last, GRAPHENE_POINT_INIT (width, height - (1.25 * INSET)), 1);
  if (!g_str_equal (first, last))
    draw_text (widget, cr, first, GRAPHENE_POINT_INIT (plot.left, height - (1.25 * INSET)), 0);
}

GtkWidget *
kex_rating_graph_new (const KexRatingCurve *curve, const KexLadder *ladder)
{
  g_autofree char *spoken = NULL;
  GtkWidget *area;
  KexRatingPoint first;
  Graph *self;

  g_return_val_if_fail (curve != NULL && curve->points->len > 0 && ladder != NULL, NULL);

  self = g_new (Graph, 1);
  *self = (Graph){ g_array_copy (curve->points), ladder, G_MAXINT, 0 };
  first = (KexRatingPoint){ g_array_index (curve->points, KexRatingPoint, 0).time,
                            (int) curve->first.rating };
  g_array_prepend_val (self->points, first);
  for (guint i = 0; i < self->points->len; i++)
    {
      self->lowest = MIN (self->lowest, g_array_index (self->points, KexRatingPoint, i).rating);
      self->highest = MAX (self->highest, g_array_index (self->points, KexRatingPoint, i).rating);
    }

  area = g_object_new (GTK_TYPE_DRAWING_AREA, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG,
                       "content-height", HEIGHT, NULL);
  spoken = g_strdup_printf (_ ("Rating over time, between %d and %d"), self->lowest, self->highest);
  gtk_accessible_update_property (GTK_ACCESSIBLE (area), GTK_ACCESSIBLE_PROPERTY_LABEL, spoken, -1);
  gtk_widget_add_css_class (area, "caption");
  gtk_drawing_area_set_draw_func (GTK_DRAWING_AREA (area), draw, self, free_graph);
  return area;
}
