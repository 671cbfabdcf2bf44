#include "ui/boards/kex-canvas.h"

#include "ui/boards/kex-paint.h"

#include <math.h>

/* Dragging through a colour picker makes new sprites without end. One frame needs at most a few
 * times the board's own pixels. */
#define CACHE_CELLS 700
#define CACHE_MAX_BYTES ((gsize) 96 * 1024 * 1024)

/* Scaling a picture in software takes many times as long as drawing it. So each pose is made once,
 * in steps too fine to see in motion, and serves every cell and every wave that has it. */
#define SCALE_STEPS 24
#define OPACITY_STEPS 12
#define POSES_MAX_BYTES ((gsize) 8 * 1024 * 1024)

typedef struct
{
  KexSprite sprite;
  guint scale, opacity; /* in steps */
} PoseKey;

/* A painted sprite. */
typedef struct
{
  cairo_surface_t *surface;
  int width, height;
  GskRenderNode *node; /* draws it at the origin, a unit to a pixel */
} Picture;

static GskRenderNode *
texture_node_new (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  const int height = cairo_image_surface_get_height (surface);
  const int stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = g_bytes_new_with_free_func (
      cairo_image_surface_get_data (surface), (gsize) height * stride,
      (GDestroyNotify) cairo_surface_destroy, cairo_surface_reference (surface));
  g_autoptr (GdkTexture) texture = gdk_memory_texture_new (
      cairo_image_surface_get_width (surface), height, GDK_MEMORY_DEFAULT, bytes, stride);

  return gsk_texture_node_new (texture, bounds);
}

/* In software, GTK 4.8 converts every pixel of a texture each time that anything in the window is
 * drawn. A Cairo node is only copied, in a quarter of the time. */
static GskRenderNode *
cairo_node_new (cairo_surface_t *surface, const graphene_rect_t *bounds)
{
  GskRenderNode *node = gsk_cairo_node_new (bounds);
  cairo_t *cr = gsk_cairo_node_get_draw_context (node);

  cairo_set_source_surface (cr, surface, 0, 0);
  cairo_paint (cr);
  cairo_destroy (cr);
  return node;
}

/* Takes the surface. */
static Picture *
picture_new (cairo_surface_t *surface, const KexLook *look)
{
  Picture *picture = g_new (Picture, 1);
  graphene_rect_t bounds;

  cairo_surface_flush (surface);
  picture->surface = surface;
  picture->width = cairo_image_surface_get_width (surface);
  picture->height = cairo_image_surface_get_height (surface);
  graphene_rect_init (&bounds, 0, 0, (float) picture->width, (float) picture->height);
  picture->node = (look->software ? cairo_node_new : texture_node_new) (surface, &bounds);
  return picture;
}

static void
picture_free (gpointer data)
{
  Picture *picture = data;

  gsk_render_node_unref (picture->node);
  cairo_surface_destroy (picture->surface);
  g_free (picture);
}

static guint
sprite_hash (gconstpointer key)
{
  const KexSprite *sprite = key;

  return gdk_rgba_hash (&sprite->color) ^ (sprite->variant * 2654435761U) ^ (sprite->seat * 40503U)
         ^ (guint) (guintptr) sprite->paint;
}

static gboolean
sprite_equal (gconstpointer key, gconstpointer other)
{
  const KexSprite *a = key;
  const KexSprite *b = other;

  return a->paint == b->paint && a->variant == b->variant && a->seat == b->seat
         && a->width == b->width && a->height == b->height && gdk_rgba_equal (&a->color, &b->color);
}

static guint
pose_hash (gconstpointer key)
{
  const PoseKey *pose = key;

  return sprite_hash (&pose->sprite) ^ (pose->scale << 8) ^ (pose->opacity << 16);
}

static gboolean
pose_equal (gconstpointer key, gconstpointer other)
{
  const PoseKey *a = key;
  const PoseKey *b = other;

  return a->scale == b->scale && a->opacity == b->opacity && sprite_equal (&a->sprite, &b->sprite);
}

void
kex_canvas_init (KexCanvas *self)
{
  *self = (KexCanvas){
    .pictures = g_hash_table_new_full (sprite_hash, sprite_equal, g_free, picture_free),
    .poses = g_hash_table_new_full (pose_hash, pose_equal, g_free, picture_free),
  };
}

void
kex_canvas_clear (KexCanvas *self)
{
  g_clear_pointer (&self->pictures, g_hash_table_unref);
  g_clear_pointer (&self->poses, g_hash_table_unref);
}

void
kex_canvas_begin (KexCanvas *self, GtkSnapshot *snapshot, const KexLook *look)
{
  const gsize side = (gsize) look->cell * look->scale;
  const gboolean restyled = memcmp (look, &self->look, sizeof *look) != 0;

  if (restyled || self->pose_bytes > POSES_MAX_BYTES)
    {
      g_hash_table_remove_all (self->poses);
      self->pose_bytes = 0;
    }
  if (restyled || self->bytes > MIN (CACHE_CELLS * side * side * 4, CACHE_MAX_BYTES))
    {
      g_hash_table_remove_all (self->pictures);
      self->bytes = 0;
    }

  self->snapshot = snapshot;
  self->look = *look;
}

static cairo_surface_t *
surface_new (double width, double height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (1, (int) round (width)),
                                     MAX (1, (int) round (height)));
}

static gsize
count_bytes (const Picture *picture)
{
  return (gsize) picture->width * picture->height * 4;
}

static Picture *
render_sprite (const KexSprite *sprite, const KexLook *look)
{
  const double unit = look->cell * look->scale;
  cairo_surface_t *surface = surface_new (sprite->width * unit, sprite->height * unit);
  cairo_t *cr = cairo_create (surface);

  cairo_translate (cr, cairo_image_surface_get_width (surface) / 2.0,
                   cairo_image_surface_get_height (surface) / 2.0);
  cairo_scale (cr, unit, unit);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  sprite->paint (cr, sprite, look);
  cairo_destroy (cr);
  return picture_new (surface, look);
}

static Picture *
render_pose (const Picture *plain, double scale, double opacity, const KexLook *look)
{
  cairo_surface_t *surface = surface_new (plain->width * scale, plain->height * scale);
  cairo_t *cr = cairo_create (surface);

  cairo_scale (cr, (double) cairo_image_surface_get_width (surface) / plain->width,
               (double) cairo_image_surface_get_height (surface) / plain->height);
  cairo_set_source_surface (cr, plain->surface, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, opacity);
  cairo_destroy (cr);
  return picture_new (surface, look);
}

static Picture *
get_picture (KexCanvas *self, const KexSprite *sprite)
{
  Picture *picture = g_hash_table_lookup (self->pictures, sprite);

  if (picture == NULL)
    {
      picture = render_sprite (sprite, &self->look);
      g_hash_table_insert (self->pictures, g_memdup2 (sprite, sizeof *sprite), picture);
      self->bytes += count_bytes (picture);
    }

  return picture;
}

static Picture *
get_posed_picture (KexCanvas *self, const KexSprite *sprite, KexPose pose)
{
  const PoseKey key = { *sprite, (guint) round (pose.scale * SCALE_STEPS),
                        (guint) round (MIN (pose.opacity, 1) * OPACITY_STEPS) };
  Picture *picture;

  if (key.scale == SCALE_STEPS && key.opacity == OPACITY_STEPS)
    return get_picture (self, sprite);

  picture = g_hash_table_lookup (self->poses, &key);
  if (picture == NULL)
    {
      picture = render_pose (get_picture (self, sprite), (double) key.scale / SCALE_STEPS,
                             (double) key.opacity / OPACITY_STEPS, &self->look);
      g_hash_table_insert (self->poses, g_memdup2 (&key, sizeof key), picture);
      self->pose_bytes += count_bytes (picture);
    }
  return picture;
}

static void
draw_scaled (KexCanvas *self, const Picture *picture, double x, double y, double factor)
{
  const double scale = self->look.scale;
  const double unit = self->look.cell * scale;
  const double width = picture->width * factor;
  const double height = picture->height * factor;
  const double left = round ((x * unit) - (width / 2));
  const double top = round ((y * unit) - (height / 2));

  gtk_snapshot_save (self->snapshot);
  gtk_snapshot_translate (self->snapshot, &GRAPHENE_POINT_INIT (left / scale, top / scale));
  gtk_snapshot_scale (self->snapshot, (float) (factor / scale), (float) (factor / scale));
  gtk_snapshot_append_node (self->snapshot, picture->node);
  gtk_snapshot_restore (self->snapshot);
}

void
kex_canvas_draw (KexCanvas *self, const KexSprite *sprite, double x, double y)
{
  draw_scaled (self, get_picture (self, sprite), x, y, 1);
}

void
kex_canvas_draw_posed (KexCanvas *self, const KexSprite *sprite, double x, double y, KexPose pose)
{
  if (pose.opacity < 0.01 || pose.scale < 0.01)
    return;

  if (self->look.software && pose.degrees == 0)
    {
      draw_scaled (self, get_posed_picture (self, sprite, pose), x, y, 1);
      return;
    }

  if (pose.opacity < 1)
    gtk_snapshot_push_opacity (self->snapshot, pose.opacity);

  if (pose.degrees == 0)
    draw_scaled (self, get_picture (self, sprite), x, y, pose.scale);
  else
    {
      gtk_snapshot_save (self->snapshot);
      gtk_snapshot_translate (self->snapshot,
                              &GRAPHENE_POINT_INIT (x * self->look.cell, y * self->look.cell));
      gtk_snapshot_rotate (self->snapshot, (float) pose.degrees);
      draw_scaled (self, get_picture (self, sprite), 0, 0, pose.scale);
      gtk_snapshot_restore (self->snapshot);
    }

  if (pose.opacity < 1)
    gtk_snapshot_pop (self->snapshot);
}

void
kex_canvas_draw_faded (KexCanvas *self, const KexSprite *sprite, double x, double y, double opacity)
{
  kex_canvas_draw_posed (self, sprite, x, y, (KexPose){ .scale = 1, .opacity = opacity });
}

void
kex_canvas_outline_cell (KexCanvas *self, double x, double y, GdkRGBA color, float width)
{
  const float cell = (float) self->look.cell;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT ((x - 0.5) * cell, (y - 0.5) * cell, cell, cell), cell * 0.19F);
  gtk_snapshot_append_border (self->snapshot, &shape, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ color, color, color, color });
}

GdkRGBA
kex_look_ink (const KexLook *look)
{
  return look->dark ? KEX_WHITE : KEX_RGB (0x1c2240);
}

GdkRGBA
kex_look_hint (const KexLook *look)
{
  return look->dark ? KEX_RGB (0xffe27a) : KEX_RGB (0xc26a00);
}
