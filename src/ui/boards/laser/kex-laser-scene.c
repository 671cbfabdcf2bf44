#include "ui/boards/laser/kex-laser-scene.h"

#include "ui/boards/kex-blast.h"
#include "ui/boards/kex-paint.h"
#include "ui/boards/laser/kex-laser-art.h"
#include "ui/boards/laser/kex-laser-light.h"
#include "ui/boards/laser/kex-laser-sky.h"

#include <math.h>

#define AT_REST ((KexPose){ .scale = 1, .opacity = 1 })
#define NOWHERE ((KexLaserSquare){ -1, -1 })

static graphene_point_t
locate (const KexScene *scene, KexLaserSquare square)
{
  return kex_board_grid_locate (scene->grid, square.file, square.rank);
}

static GdkRGBA
color_of (const KexScene *scene, guint seat)
{
  return *kex_palette_get_color (scene->palette, seat);
}

static KexLaserPiece
as_on_screen (const KexScene *scene, KexLaserPiece piece)
{
  if (piece.kind == KEX_LASER_SHIP && kex_board_grid_get_turned (scene->grid))
    piece.facing = (piece.facing + 2) % 4;
  return piece;
}

static void
draw_piece (const KexScene *scene, KexLaserPiece piece, graphene_point_t at, KexPose pose)
{
  KexSprite sprite;

  if (piece.kind == KEX_LASER_EMPTY)
    return;
  if (scene->highlighted_seat != KEX_NO_SEAT && scene->highlighted_seat != piece.seat)
    pose.opacity *= 0.3;
  sprite = kex_laser_art_piece (as_on_screen (scene, piece), color_of (scene, piece.seat));
  sprite.seat = kex_palette_get_symbol (scene->palette, piece.seat);
  kex_canvas_draw_posed (scene->canvas, &sprite, at.x, at.y, pose);
}

static void
draw_pieces (const KexScene *scene, const KexPosition *position, KexLaserSquare except,
             KexLaserSquare and_except)
{
  for (KexLaserSquare square = { 0, 0 }; square.rank < KEX_LASER_RANKS; square.rank++)
    for (square.file = 0; square.file < KEX_LASER_FILES; square.file++)
      if (!kex_laser_square_equal (square, except) && !kex_laser_square_equal (square, and_except))
        draw_piece (scene, kex_laser_get_piece (position, square), locate (scene, square), AT_REST);
}

static void
draw_ghost (const KexScene *scene, const KexPosition *position, const KexLaserBeamPoint *ghost,
            double opacity)
{
  const graphene_point_t at = locate (scene, ghost->square);
  KexSprite sprite;

  if (ghost->piece.kind == KEX_LASER_EMPTY
      || kex_laser_get_piece (position, ghost->square).kind != KEX_LASER_EMPTY)
    return;
  sprite =
      kex_laser_art_ghost (as_on_screen (scene, ghost->piece), color_of (scene, ghost->piece.seat));
  sprite.seat = kex_palette_get_symbol (scene->palette, ghost->piece.seat);
  kex_canvas_draw_faded (scene->canvas, &sprite, at.x, at.y, opacity);
}

static KexLaserPiece
half_of (KexLaserPiece shield)
{
  return (KexLaserPiece){ KEX_LASER_SHIELD, shield.seat };
}

/* The pieces `t` of the way through a move. */
static void
draw_motion (const KexScene *scene, const KexPosition *before, KexMove packed, double t)
{
  const KexLaserMove move = kex_laser_decode_move (packed);
  const graphene_point_t from = locate (scene, move.from);
  const graphene_point_t to = locate (scene, move.to);
  const KexLaserPiece target = kex_laser_get_piece (before, move.to);
  KexLaserPiece mover = kex_laser_get_piece (before, move.from);
  KexPose pose = { .scale = 1 + (0.14 * sin (t * G_PI)), .opacity = 1 };
  graphene_point_t at;

  draw_pieces (scene, before, move.from, move.to);
  if (move.kind == KEX_LASER_SPLIT)
    {
      mover = half_of (mover);
      draw_piece (scene, mover, from, AT_REST);
    }

  if (move.kind == KEX_LASER_CLOCKWISE || move.kind == KEX_LASER_ANTICLOCKWISE)
    pose.degrees = (move.kind == KEX_LASER_CLOCKWISE ? 90 : -90) * t;
  else
    {
      graphene_point_interpolate (&to, &from, move.kind == KEX_LASER_SWAP ? t : 0, &at);
      draw_piece (scene, target, at, AT_REST);
    }
  graphene_point_interpolate (&from, &to, t, &at);
  draw_piece (scene, mover, at, pose);
}

static void
draw_placed (const KexScene *scene, const KexPosition *before, KexMove move)
{
  KexPosition moved = *before;

  kex_laser_move_pieces (&moved, move);
  draw_pieces (scene, &moved, NOWHERE, NOWHERE);
}

static void
draw_hit (const KexScene *scene, double t)
{
  const KexPlayedMove *move = scene->move;
  const KexLaserBeamPoint *hit = kex_laser_light_get_end (&move->trace);
  const graphene_point_t at = locate (scene, hit->square);
  const GdkRGBA color = color_of (scene, move->action.seat);

  kex_laser_light_draw_afterglow (scene, &move->trace, color);
  draw_ghost (scene, &move->after, hit, t);
  draw_pieces (scene, &move->after, NOWHERE, NOWHERE);
  kex_laser_light_draw_shot (scene, &move->trace, color, G_MAXINT, 1 - kex_progress (t, 0.4, 1));
  draw_piece (scene, hit->piece, at,
              (KexPose){ .scale = 1 + (0.5 * t), .opacity = 1 - kex_progress (t, 0, 0.6) });
  kex_blast_draw (scene->canvas, at, color_of (scene, hit->piece.seat),
                  hit->piece.kind == KEX_LASER_BASE ? 5 : 2.6, t);
}

static void
draw_playing (const KexScene *scene, const KexLaserExtras *extras)
{
  const KexPlayedMove *move = scene->move;
  const double fired = KEX_LASER_MOVE_MS;
  const double landed = fired + kex_laser_trace_get_beam_ms (&move->trace);
  const double ms = scene->elapsed_ms;

  if (ms >= landed && move->trace.impact > 0)
    {
      draw_hit (scene, kex_progress (ms, landed, move->trace.show_ms));
      return;
    }

  draw_ghost (scene, &move->before, &extras->ghost, 1);
  if (ms >= fired || (extras->has_placed && extras->placed == move->action.move))
    draw_placed (scene, &move->before, move->action.move);
  else
    draw_motion (scene, &move->before, move->action.move, kex_ease_in_out (ms / fired));

  if (ms >= fired)
    kex_laser_light_draw_shot (
        scene, &move->trace, color_of (scene, move->action.seat),
        kex_progress (ms, fired, landed) * kex_laser_trace_get_length (&move->trace), 1);
}

static void
draw_targets (const KexScene *scene, const KexLaserHand *hand)
{
  const KexLaserSquare from = kex_laser_square_from_grid (hand->from);

  for (KexLaserSquare to = { 0, from.rank - 1 }; to.rank <= from.rank + 1; to.rank++)
    for (to.file = from.file - 1; to.file <= from.file + 1; to.file++)
      {
        const graphene_point_t at = locate (scene, to);
        KexSprite sprite;
        KexMove move;

        if (!kex_laser_find_step (scene->position, from, to, hand->split, &move, NULL))
          continue;
        sprite = kex_laser_art_target (color_of (scene, scene->turn),
                                       kex_laser_get_piece (scene->position, to).kind
                                           != KEX_LASER_EMPTY);
        kex_canvas_draw (scene->canvas, &sprite, at.x, at.y);
      }
}

static void
draw_selection (const KexScene *scene, KexSquare square, double opacity)
{
  const KexLook *look = &scene->canvas->look;
  const graphene_point_t at = kex_board_grid_locate_square (scene->grid, square);
  const GdkRGBA color = kex_color_lighten (
      kex_color_visible (color_of (scene, scene->turn), look->dark), look->dark ? 0.5 : 0);

  kex_canvas_outline_cell (scene->canvas, at.x, at.y, kex_color_fade (color, opacity),
                           MAX (2, (float) look->cell / 22));
}

static void
draw_preview (const KexScene *scene, const KexMove *move)
{
  g_auto (KexTrace) trace = { 0 };
  KexPosition moved = *scene->position;

  if (move != NULL)
    kex_laser_move_pieces (&moved, *move);
  kex_laser_trace_beam (&moved, scene->turn, &trace);
  kex_laser_light_draw_preview (scene, &trace, color_of (scene, scene->turn));
}

static void
draw_holding (const KexScene *scene, const KexLaserHand *hand)
{
  const KexLaserSquare from = kex_laser_square_from_grid (hand->from);
  const KexSquare aim = hand->turns != 0 ? hand->from : kex_board_grid_get_pointed (scene->grid);
  const KexLaserPiece whole = kex_laser_hand_get_piece (hand, scene->position);
  const KexLaserPiece held = hand->split ? half_of (whole) : whole;
  const gboolean carried = hand->dragging && hand->turns == 0;
  KexMove move = 0;
  const gboolean aimed =
      aim != KEX_NO_SQUARE && kex_laser_hand_find_move (hand, scene->position, aim, &move, NULL);

  if (hand->turns == 0)
    draw_targets (scene, hand);
  draw_selection (scene, hand->from, 1);
  draw_pieces (scene, scene->position, from, NOWHERE);
  if (hand->split || carried)
    draw_piece (scene, held, locate (scene, from),
                (KexPose){ .scale = 1, .opacity = hand->split ? 1 : 0.25 });
  if (aimed && hand->turns == 0 && !carried)
    draw_piece (scene, held, kex_board_grid_locate_square (scene->grid, aim),
                (KexPose){ .scale = 1, .opacity = 0.5 });

  if (scene->beam_preview)
    draw_preview (scene, aimed ? &move : NULL);
  draw_piece (scene, held,
              carried ? kex_board_grid_get_pointer (scene->grid) : locate (scene, from),
              (KexPose){ .scale = hand->split && !carried ? 0.6 : 1.1,
                         .degrees = 90 * hand->turns,
                         .opacity = 1 });
}

static void
draw_hint (const KexScene *scene, KexLaserMove move)
{
  const graphene_point_t from = locate (scene, move.from);
  const KexLaserPiece piece = kex_laser_get_piece (scene->position, move.from);
  const KexSprite arrow = kex_laser_art_turn_arrow (move.kind == KEX_LASER_CLOCKWISE);

  kex_canvas_outline_cell (scene->canvas, from.x, from.y, kex_look_hint (&scene->canvas->look), 3);
  if (kex_laser_square_equal (move.from, move.to))
    {
      kex_canvas_draw (scene->canvas, &arrow, from.x, from.y);
      return;
    }
  draw_piece (scene, move.kind == KEX_LASER_SPLIT ? half_of (piece) : piece,
              locate (scene, move.to), (KexPose){ .scale = 0.6, .opacity = 0.6 });
  kex_scene_draw_hint (scene, locate (scene, move.to));
}

static void
draw_hover (const KexScene *scene)
{
  const KexSquare square = kex_board_grid_get_pointed (scene->grid);

  if (scene->may_move && square != KEX_NO_SQUARE
      && kex_laser_get_piece (scene->position, kex_laser_square_from_grid (square)).seat
             == scene->turn)
    draw_selection (scene, square, 0.55);
}

static void
draw_at_rest (const KexScene *scene, const KexLaserExtras *extras)
{
  const KexPlayedMove *last = scene->move;

  if (last != NULL)
    {
      kex_laser_light_draw_afterglow (scene, &last->trace, color_of (scene, last->action.seat));
      kex_scene_draw_last_move (scene, locate (scene, kex_laser_decode_move (last->action.move).to),
                                0.55 * scene->settled);
    }
  draw_ghost (scene, scene->position, &extras->ghost, 1);

  if (extras->has_placed)
    draw_placed (scene, scene->position, extras->placed);
  else if (extras->hand.from != KEX_NO_SQUARE)
    draw_holding (scene, &extras->hand);
  else
    {
      draw_hover (scene);
      draw_pieces (scene, scene->position, NOWHERE, NOWHERE);
    }

  /* A miss ends as it leaves the board, too soon for the eye: let it fade. */
  if (last != NULL && last->trace.impact == 0 && scene->settled < 1)
    kex_laser_light_draw_shot (scene, &last->trace, color_of (scene, last->action.seat), G_MAXINT,
                               1 - scene->settled);
  if (scene->hint != NULL)
    draw_hint (scene, kex_laser_decode_move (*scene->hint));
}

void
kex_laser_scene_draw (const KexScene *scene, const KexLaserExtras *extras)
{
  kex_laser_sky_draw (scene);
  if (scene->playing)
    draw_playing (scene, extras);
  else
    draw_at_rest (scene, extras);
}
