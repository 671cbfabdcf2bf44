#include "ui/boards/kex-vote-marks.h"

#include "ui/boards/kex-paint.h"

#include <math.h>

/* What a sprite's variant has besides a count or a direction. */
enum
{
  LEADS = 1 << 8,
  OWN = 1 << 9,
  CLOCKWISE = 1 << 10,
  ANTICLOCKWISE = 1 << 11,
};

#define NUMBER_MASK (LEADS - 1)
#define SMALLEST_BADGE_PIXELS 22

typedef struct
{
  graphene_point_t from;
  graphene_point_t to;
  char suffix;
} Path;

static gboolean
read_square (const KexScene *scene, const char **text, graphene_point_t *at)
{
  const int x = **text - 'a';
  char *end = NULL;
  gint64 y;

  if (x < 0 || x >= kex_board_grid_get_columns (scene->grid) || !g_ascii_isdigit ((*text)[1]))
    return FALSE;
  y = g_ascii_strtoll (*text + 1, &end, 10) - 1;
  if (y < 0 || y >= kex_board_grid_get_rows (scene->grid))
    return FALSE;

  *text = end;
  *at = kex_board_grid_locate (scene->grid, x, (double) y);
  return TRUE;
}

static gboolean
read_path (const KexScene *scene, const char *move, Path *path)
{
  if (!read_square (scene, &move, &path->from))
    return FALSE;
  if (!read_square (scene, &move, &path->to))
    path->to = path->from;
  path->suffix = *move;
  return TRUE;
}

/* Several moves can begin or end on one square, so each kind has a spot of its own. */
static graphene_point_t
place_badge (const Path *path)
{
  graphene_point_t at = { path->to.x + (path->suffix == '-' ? -0.24F : 0.24F), path->to.y - 0.24F };

  if (!graphene_point_equal (&path->from, &path->to))
    graphene_point_interpolate (&path->from, &path->to, path->suffix == 's' ? 0.45 : 0.85, &at);
  return at;
}

/* The variant numbers the nine steps, row by row. */
static void
paint_step (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const int row = (int) sprite->variant / 3 - 1, column = (int) sprite->variant % 3 - 1;

  cairo_move_to (cr, column * -0.3, row * -0.3);
  cairo_line_to (cr, column * 0.35, row * 0.35);
  kex_paint_stroke (cr, sprite->color, 0.11);
}

static void
paint_badge (cairo_t *cr, const KexSprite *sprite, const KexLook *look)
{
  const gboolean leads = (sprite->variant & LEADS) != 0;
  const double radius = sprite->height * 0.42;
  const GdkRGBA paper = look->dark ? KEX_BLACK : KEX_WHITE;
  const GdkRGBA on_color = kex_color_lightness (sprite->color) > 0.65 ? KEX_BLACK : KEX_WHITE;
  g_autofree char *text = g_strdup_printf ("%u%s", sprite->variant & NUMBER_MASK,
                                           sprite->variant & CLOCKWISE       ? "↻"
                                           : sprite->variant & ANTICLOCKWISE ? "↺"
                                                                             : "");

  kex_path_circle (cr, 0, 0, radius);
  kex_paint_color (cr, leads ? sprite->color : paper);
  cairo_fill_preserve (cr);
  kex_paint_stroke (cr, sprite->variant & OWN ? kex_look_ink (look) : sprite->color,
                    sprite->height * 0.1);
  kex_path_text (cr, text, radius * (g_utf8_strlen (text, -1) > 1 ? 1.0 : 1.3));
  kex_paint_color (cr, leads ? on_color : kex_look_ink (look));
  cairo_fill (cr);
}

static void
draw_path (const KexScene *scene, const Path *path, const KexVotedMove *move, GdkRGBA color)
{
  const long x = lroundf (path->to.x - path->from.x), y = lroundf (path->to.y - path->from.y);
  const KexSprite step = { paint_step, 1, 1, color, 0, (guint) ((y + 1) * 3 + x + 1) };

  kex_canvas_outline_cell (scene->canvas, path->from.x, path->from.y,
                           move->own ? kex_look_ink (&scene->canvas->look) : color,
                           move->own ? 4 : 2);
  if (MAX (labs (x), labs (y)) == 1)
    kex_canvas_draw (scene->canvas, &step, (path->from.x + path->to.x) / 2,
                     (path->from.y + path->to.y) / 2);
}

static void
draw_badge (const KexScene *scene, const Path *path, const KexVotedMove *move, GdkRGBA color,
            gboolean leads)
{
  const double least = kex_look_pixels (&scene->canvas->look, SMALLEST_BADGE_PIXELS);
  const float size = (float) (CLAMP (least, 0.46, 0.9) * (leads ? 1.25 : 1));
  const guint variant = move->count | (leads ? LEADS : 0) | (move->own ? OWN : 0)
                        | (path->suffix == '+' ? CLOCKWISE : 0)
                        | (path->suffix == '-' ? ANTICLOCKWISE : 0);
  const graphene_point_t at = place_badge (path);

  kex_canvas_draw (scene->canvas, &(KexSprite){ paint_badge, size, size, color, 0, variant }, at.x,
                   at.y);
}

void
kex_vote_marks_draw (const KexVotes *votes, const KexScene *scene)
{
  GdkRGBA color;
  Path path;

  g_return_if_fail (votes != NULL && scene != NULL);

  color = kex_color_visible (*kex_palette_get_color (scene->palette, votes->seat),
                             scene->canvas->look.dark);
  /* Backwards, so that the leader lies on top. */
  for (guint i = votes->n_moves; i-- > 0;)
    if (read_path (scene, votes->moves[i].move, &path))
      draw_path (scene, &path, &votes->moves[i], color);
  for (guint i = votes->n_moves; i-- > 0;)
    if (read_path (scene, votes->moves[i].move, &path))
      draw_badge (scene, &path, &votes->moves[i], color, i == 0);
}
