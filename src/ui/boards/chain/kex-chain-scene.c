#include "ui/boards/chain/kex-chain-scene.h"

#include "ui/boards/chain/kex-chain-art.h"
#include "ui/boards/kex-blast.h"
#include "ui/boards/kex-paint.h"
#include "ui/boards/kex-rim.h"

#include <math.h>

/* How far into a wave its protons arrive. */
#define LANDING 0.68
/* Scaled and translucent sprites are dear, and in a storm nobody sees them: a wave has them only
 * while its explosions cover no more than this many pixels. */
#define LAVISH_PIXELS 90000
#define LAVISH_MIN_MS 50

G_STATIC_ASSERT (KEX_SQUARE_STRIDE == KEX_CHAIN_MAX_SIDE);

static KexMove
end_of (const KexChainGrid *board)
{
  return kex_chain_move_at (0, board->height);
}

static KexMove
next_cell (const KexChainGrid *board, KexMove cell)
{
  if (kex_chain_move_get_x (cell) + 1 < board->width)
    return cell + 1;
  return kex_chain_move_at (0, kex_chain_move_get_y (cell) + 1);
}

static graphene_point_t
locate (const KexScene *scene, KexMove cell)
{
  return kex_board_grid_locate_square (scene->grid, (KexSquare) cell);
}

static GdkRGBA
color_of (const KexScene *scene, guint seat)
{
  return seat == KEX_NO_SEAT ? KEX_BLACK : *kex_palette_get_color (scene->palette, seat);
}

static guint
symbol_of (const KexScene *scene, guint seat)
{
  return kex_palette_get_symbol (scene->palette, seat);
}

static gboolean
explodes (const KexChainGrid *board, KexMove cell)
{
  return board->cells[cell].count >= kex_chain_grid_get_critical_mass (board, cell);
}

static void
draw_content (const KexScene *scene, const KexChainGrid *board, KexMove cell, KexChainCell content,
              KexChainLayers layers, KexPose pose)
{
  const graphene_point_t at = locate (scene, cell);
  const gboolean marked = content.count > 0 && (layers & KEX_CHAIN_TILE)
                          && content.owner == kex_palette_get_marked_seat (scene->palette);
  const KexSprite sprite = kex_chain_art_cell (
      color_of (scene, content.owner), symbol_of (scene, content.owner), content.count,
      kex_chain_grid_get_critical_mass (board, cell), marked ? layers | KEX_CHAIN_MARK : layers);

  kex_canvas_draw_posed (scene->canvas, &sprite, at.x, at.y, pose);
}

static void
draw_cell (const KexScene *scene, const KexChainGrid *board, KexMove cell, KexChainLayers layers)
{
  draw_content (scene, board, cell, board->cells[cell], layers,
                (KexPose){ .scale = 1, .opacity = 1 });
}

/* Protons that have just been joined by another swell, and come to rest. */
static void
draw_arrival (const KexScene *scene, const KexChainGrid *board, KexMove cell, double t)
{
  draw_cell (scene, board, cell, KEX_CHAIN_TILE);
  draw_content (scene, board, cell, board->cells[cell], KEX_CHAIN_PROTONS,
                (KexPose){ .scale = 1 + (0.24 * (1 - t) * cos (t * 1.5 * G_PI)), .opacity = 1 });
}

static void
draw_placing (const KexScene *scene, const KexChainGrid *board, double t)
{
  const KexMove placed = scene->move->action.move;

  for (KexMove cell = 0; cell < end_of (board); cell = next_cell (board, cell))
    if (cell != placed)
      draw_cell (scene, board, cell, KEX_CHAIN_WHOLE_CELL);

  draw_arrival (scene, board, placed, t);
  kex_blast_draw_ripple (scene->canvas, locate (scene, placed),
                         color_of (scene, scene->move->action.seat), t);
}

static void
draw_flights (const KexScene *scene, const KexChainGrid *board, KexMove cell, double t,
              gboolean lavish)
{
  static const graphene_point_t directions[] = { { 1, 0 }, { 0, 1 }, { -1, 0 }, { 0, -1 } };
  const guint seat = scene->move->action.seat;
  const graphene_point_t from = locate (scene, cell);
  const double way = 0.18 + (0.8 * sin (t * G_PI_2));

  for (guint i = 0; i < G_N_ELEMENTS (directions); i++)
    {
      const graphene_point_t to = { from.x + directions[i].x, from.y + directions[i].y };
      const KexSprite sprite =
          lavish && way > 0.4
              ? kex_chain_art_comet (color_of (scene, seat), symbol_of (scene, seat), i)
              : kex_chain_art_proton (color_of (scene, seat), symbol_of (scene, seat));

      if (to.x > 0 && to.x < board->width && to.y > 0 && to.y < board->height)
        kex_canvas_draw (scene->canvas, &sprite, from.x + (directions[i].x * way),
                         from.y + (directions[i].y * way));
    }
}

static void
draw_exploding_cell (const KexScene *scene, const KexChainGrid *board, KexMove cell, double t)
{
  const graphene_point_t at = locate (scene, cell);
  KexChainCell rest = board->cells[cell];
  const KexSprite flash = kex_chain_art_flash (
      color_of (scene, rest.owner), KEX_CHAIN_FLASH_LEVELS - (guint) (t * KEX_CHAIN_FLASH_LEVELS));

  kex_canvas_draw (scene->canvas, &flash, at.x, at.y);
  rest.count -= kex_chain_grid_get_critical_mass (board, cell);
  if (rest.count > 0)
    draw_content (scene, board, cell, rest, KEX_CHAIN_PROTONS,
                  (KexPose){ .scale = 1, .opacity = 1 });
}

static void
draw_landing_cell (const KexScene *scene, const KexChainWave *wave, KexMove cell, double t)
{
  const KexChainCell before = wave->before.cells[cell];
  const KexChainCell after = wave->after.cells[cell];

  if (after.count == 0 || (after.count == before.count && !explodes (&wave->before, cell)))
    {
      draw_cell (scene, &wave->after, cell, KEX_CHAIN_WHOLE_CELL);
      return;
    }

  draw_arrival (scene, &wave->after, cell, t);
  if (before.owner != KEX_NO_SEAT && before.owner != after.owner)
    draw_content (scene, &wave->before, cell, before, KEX_CHAIN_WHOLE_CELL,
                  (KexPose){ .scale = 1, .opacity = 0.7 * (1 - t) });
}

static gboolean
is_lavish (const KexScene *scene, const KexChainWave *wave)
{
  const int cell_side = scene->canvas->look.cell;
  int explosions = 0;

  for (KexMove cell = 0; cell < end_of (&wave->before); cell = next_cell (&wave->before, cell))
    explosions += explodes (&wave->before, cell);

  return wave->show_ms >= LAVISH_MIN_MS
         && (explosions <= 4 || explosions * cell_side * cell_side <= LAVISH_PIXELS);
}

static void
draw_wave (const KexScene *scene, const KexChainWave *wave, double t)
{
  const KexChainGrid *before = &wave->before;
  const gboolean lavish = is_lavish (scene, wave);
  const gboolean flying = t < LANDING;

  for (KexMove cell = 0; cell < end_of (before); cell = next_cell (before, cell))
    {
      if (flying && explodes (before, cell))
        draw_exploding_cell (scene, before, cell, t / LANDING);
      else if (!flying && lavish)
        draw_landing_cell (scene, wave, cell, kex_progress (t, LANDING, 1));
      else
        draw_cell (scene, flying ? before : &wave->after, cell, KEX_CHAIN_WHOLE_CELL);
    }

  for (KexMove cell = 0; cell < end_of (before); cell = next_cell (before, cell))
    if (lavish && explodes (before, cell))
      kex_blast_draw (scene->canvas, locate (scene, cell),
                      color_of (scene, scene->move->action.seat), 2.5, t);

  for (KexMove cell = 0; cell < end_of (before); cell = next_cell (before, cell))
    if (flying && explodes (before, cell))
      draw_flights (scene, before, cell, t / LANDING, lavish);
}

guint
kex_chain_scene_find_wave (const KexTrace *trace, double elapsed_ms, double *t)
{
  double start = KEX_CHAIN_PLACE_MS;

  *t = kex_progress (elapsed_ms, 0, start);
  if (trace->steps == NULL || elapsed_ms < start)
    return 0;

  for (guint i = 0; i < trace->steps->len; i++)
    {
      const double end = start + g_array_index (trace->steps, KexChainWave, i).show_ms;

      *t = kex_progress (elapsed_ms, start, end);
      if (elapsed_ms < end)
        return i + 1;
      start = end;
    }

  return trace->steps->len;
}

static void
draw_chain (const KexScene *scene)
{
  const GArray *waves = scene->move->trace.steps;
  double t = 0;
  const guint number = kex_chain_scene_find_wave (&scene->move->trace, scene->elapsed_ms, &t);

  if (number == 0)
    draw_placing (scene, &g_array_index (waves, KexChainWave, 0).before, t);
  else
    draw_wave (scene, &g_array_index (waves, KexChainWave, number - 1), t);
}

static void
draw_at_rest (const KexScene *scene, const KexChainGrid *board)
{
  const guint highlighted = scene->highlighted_seat;

  for (KexMove cell = 0; cell < end_of (board); cell = next_cell (board, cell))
    {
      const KexChainCell content = board->cells[cell];
      const gboolean dim =
          highlighted != KEX_NO_SEAT && content.count > 0 && content.owner != highlighted;

      if (dim)
        draw_content (scene, board, cell, (KexChainCell){ 0 }, KEX_CHAIN_TILE,
                      (KexPose){ .scale = 1, .opacity = 1 });
      draw_content (scene, board, cell, content, KEX_CHAIN_WHOLE_CELL,
                    (KexPose){ .scale = 1, .opacity = dim ? 0.3 : 1 });
    }
}

static void
draw_hover (const KexScene *scene, const KexChainGrid *board)
{
  const KexSquare cell = kex_board_grid_get_pointed (scene->grid);
  const KexLook *look = &scene->canvas->look;
  graphene_point_t at;

  if (!scene->may_move || cell == KEX_NO_SQUARE
      || !kex_chain_check_move (scene->position, (KexMove) cell, NULL))
    return;

  at = locate (scene, cell);
  if (board->cells[cell].count == 0)
    draw_content (scene, board, cell, (KexChainCell){ 1, scene->turn }, KEX_CHAIN_WHOLE_CELL,
                  (KexPose){ .scale = 1, .opacity = 0.45 });
  kex_canvas_outline_cell (
      scene->canvas, at.x, at.y,
      kex_color_lighten (kex_color_visible (color_of (scene, scene->turn), look->dark),
                         look->dark ? 0.45 : 0),
      MAX (2, (float) look->cell / 24));
}

static void
draw_panel (const KexScene *scene)
{
  const KexLook *look = &scene->canvas->look;
  const float margin = -scene->frame.origin.x;
  const int radius = (int) round ((margin / 2) + (0.15 * look->cell));

  kex_rim_fill (scene, radius, kex_chain_art_panel (look));
  kex_rim_draw (scene, radius);
  kex_scene_draw_coordinates (scene, kex_look_pixels (look, margin * 0.42),
                              kex_color_fade (kex_look_ink (look), look->high_contrast ? 1 : 0.5));
}

void
kex_chain_scene_draw (const KexScene *scene, const KexChainGrid *board)
{
  draw_panel (scene);

  if (scene->playing)
    {
      draw_chain (scene);
      return;
    }

  if (scene->move != NULL && scene->move->trace.steps == NULL && scene->settled < 1)
    draw_placing (scene, board, scene->settled);
  else
    draw_at_rest (scene, board);

  draw_hover (scene, board);
  if (scene->move != NULL)
    kex_scene_draw_last_move (scene, locate (scene, scene->move->action.move), scene->settled);
  if (scene->hint != NULL)
    kex_scene_draw_hint (scene, locate (scene, *scene->hint));
}
