#include "ui/boards/kex-canvas.h"

#include "ui/boards/kex-paint.h"

#include <math.h>

/* Dragging through a colour picker makes new sprites without end. One frame needs at most a few
 * times the board's own pixels. */
#define CACHE_CELLS 700
#define CACHE_MAX_BYTES ((gsize) 96 * 1024 * 1024)

/* Scaling a texture in software takes many times as long as drawing it. So each pose is made once,
 * in steps too fine to see in motion, and serves every cell and every wave that has it. */
#define SCALE_STEPS 24
#define OPACITY_STEPS 12
#define POSES_MAX_BYTES ((gsize) 8 * 1024 * 1024)

typedef struct
{
  KexSprite sprite;
  guint scale, opacity; /* in steps */
} PoseKey;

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
    .textures = g_hash_table_new_full (sprite_hash, sprite_equal, g_free, g_object_unref),
    .poses = g_hash_table_new_full (pose_hash, pose_equal, g_free, g_object_unref),
  };
}

void
kex_canvas_clear (KexCanvas *self)
{
  g_clear_pointer (&self->textures, g_hash_table_unref);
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
      g_hash_table_remove_all (self->textures);
      self->bytes = 0;
    }

  self->snapshot = snapshot;
  self->look = *look;
}

/* Takes the surface. */
static GdkTexture *
texture_from_surface (cairo_surface_t *surface)
{
  const int height = cairo_image_surface_get_height (surface);
  const int stride = cairo_image_surface_get_stride (surface);
  g_autoptr (GBytes) bytes = NULL;

  cairo_surface_flush (surface);
  bytes =
      g_bytes_new_with_free_func (cairo_image_surface_get_data (surface), (gsize) height * stride,
                                  (GDestroyNotify) cairo_surface_destroy, surface);
  return gdk_memory_texture_new (cairo_image_surface_get_width (surface), height,
                                 GDK_MEMORY_DEFAULT, bytes, stride);
}

static cairo_surface_t *
surface_new (double width, double height)
{
  return cairo_image_surface_create (CAIRO_FORMAT_ARGB32, MAX (1, (int) round (width)),
                                     MAX (1, (int) round (height)));
}

static gsize
count_bytes (GdkTexture *texture)
{
  return (gsize) gdk_texture_get_width (texture) * gdk_texture_get_height (texture) * 4;
}

static GdkTexture *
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
  return texture_from_surface (surface);
}

static GdkTexture *
render_pose (GdkTexture *plain, double scale, double opacity)
{
  const int width = gdk_texture_get_width (plain);
  const int height = gdk_texture_get_height (plain);
  cairo_surface_t *source = surface_new (width, height);
  cairo_surface_t *surface = surface_new (width * scale, height * scale);
  cairo_t *cr = cairo_create (surface);

  gdk_texture_download (plain, cairo_image_surface_get_data (source),
                        cairo_image_surface_get_stride (source));
  cairo_surface_mark_dirty (source);
  cairo_scale (cr, (double) cairo_image_surface_get_width (surface) / width,
               (double) cairo_image_surface_get_height (surface) / height);
  cairo_set_source_surface (cr, source, 0, 0);
  cairo_pattern_set_filter (cairo_get_source (cr), CAIRO_FILTER_BILINEAR);
  cairo_paint_with_alpha (cr, opacity);
  cairo_destroy (cr);
  cairo_surface_destroy (source);
  return texture_from_surface (surface);
}

static GdkTexture *
get_texture (KexCanvas *self, const KexSprite *sprite)
{
  GdkTexture *texture = g_hash_table_lookup (self->textures, sprite);

  if (texture == NULL)
    {
      texture = render_sprite (sprite, &self->look);
      g_hash_table_insert (self->textures, g_memdup2 (sprite, sizeof *sprite), texture);
      self->bytes += count_bytes (texture);
    }

  return texture;
}

static GdkTexture *
get_posed_texture (KexCanvas *self, const KexSprite *sprite, KexPose pose)
{
  const PoseKey key = { *sprite, (guint) round (pose.scale * SCALE_STEPS),
                        (guint) round (MIN (pose.opacity, 1) * OPACITY_STEPS) };
  GdkTexture *texture;

  if (key.scale == SCALE_STEPS && key.opacity == OPACITY_STEPS)
    return get_texture (self, sprite);

  texture = g_hash_table_lookup (self->poses, &key);
  if (texture == NULL)
    {
      texture = render_pose (get_texture (self, sprite), (double) key.scale / SCALE_STEPS,
                             (double) key.opacity / OPACITY_STEPS);
      g_hash_table_insert (self->poses, g_memdup2 (&key, sizeof key), texture);
      self->pose_bytes += count_bytes (texture);
    }
  return texture;
}

static void
draw_scaled (KexCanvas *self, GdkTexture *texture, double x, double y, double factor)
{
  const double scale = self->look.scale;
  const double unit = self->look.cell * scale;
  const double width = gdk_texture_get_width (texture) * factor;
  const double height = gdk_texture_get_height (texture) * factor;
  const double left = round ((x * unit) - (width / 2));
  const double top = round ((y * unit) - (height / 2));

  gtk_snapshot_append_texture (
      self->snapshot, texture,
      &GRAPHENE_RECT_INIT (left / scale, top / scale, width / scale, height / scale));
}

void
kex_canvas_draw (KexCanvas *self, const KexSprite *sprite, double x, double y)
{
  draw_scaled (self, get_texture (self, sprite), x, y, 1);
}

void
kex_canvas_draw_posed (KexCanvas *self, const KexSprite *sprite, double x, double y, KexPose pose)
{
  if (pose.opacity < 0.01 || pose.scale < 0.01)
    return;

  if (self->look.software && pose.degrees == 0)
    {
      draw_scaled (self, get_posed_texture (self, sprite, pose), x, y, 1);
      return;
    }

  if (pose.opacity < 1)
    gtk_snapshot_push_opacity (self->snapshot, pose.opacity);

  if (pose.degrees == 0)
    draw_scaled (self, get_texture (self, sprite), x, y, pose.scale);
  else
    {
      gtk_snapshot_save (self->snapshot);
      gtk_snapshot_translate (self->snapshot,
                              &GRAPHENE_POINT_INIT (x * self->look.cell, y * self->look.cell));
      gtk_snapshot_rotate (self->snapshot, (float) pose.degrees);
      draw_scaled (self, get_texture (self, sprite), 0, 0, pose.scale);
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
kex_canvas_outline (KexCanvas *self, const GskRoundedRect *shape, GdkRGBA color, float width)
{
  gtk_snapshot_append_border (self->snapshot, shape, (const float[]){ width, width, width, width },
                              (const GdkRGBA[]){ color, color, color, color });
}

void
kex_canvas_outline_cell (KexCanvas *self, double x, double y, GdkRGBA color, float width)
{
  const float cell = (float) self->look.cell;
  GskRoundedRect shape;

  gsk_rounded_rect_init_from_rect (
      &shape, &GRAPHENE_RECT_INIT ((x - 0.5) * cell, (y - 0.5) * cell, cell, cell), cell * 0.19F);
  kex_canvas_outline (self, &shape, color, width);
}

void
kex_canvas_halo (KexCanvas *self, const GskRoundedRect *shape, GdkRGBA color, int width)
{
  GskRoundedRect ring = *shape;

  for (int i = 0; i < width; i++)
    {
      gsk_rounded_rect_shrink (&ring, -1, -1, -1, -1);
      kex_canvas_outline (self, &ring, kex_color_fade (color, pow (1 - ((double) i / width), 2.2)),
                          1);
    }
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
