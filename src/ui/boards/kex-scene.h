#pragma once

#include "ui/boards/kex-board-grid.h"
#include "ui/boards/kex-canvas.h"
#include "ui/boards/kex-palette.h"
#include "ui/boards/kex-playback.h"

#define KEX_SCENE_SMALLEST_LABELLED_CELL 30

/* All that a board draws from, besides its own state. */
typedef struct
{
  KexCanvas *canvas;
  KexBoardGrid *grid;
  KexPalette *palette;
  graphene_rect_t frame; /* the grid with its margins, in pixels from the grid's corner */
  const KexPosition *position;
  const KexPlayedMove *move; /* being played, or the last one; NULL if there is none */
  gboolean playing;
  double elapsed_ms;
  double settled; /* from 0 to 1 in the moments after a move was shown */
  guint turn;     /* whose colour the board wears: the seat to move, the winner, or none */
  guint highlighted_seat;
  gboolean may_move;
  gboolean beam_preview;
  const KexMove *hint;
} KexScene;

/* The letters and numbers of the squares, `offset` cells below and to the left of the grid. */
void kex_scene_draw_coordinates (const KexScene *scene, double offset, GdkRGBA color);
void kex_scene_draw_hint (const KexScene *scene, graphene_point_t at);
/* Four corners that say where the last move was made. */
void kex_scene_draw_last_move (const KexScene *scene, graphene_point_t at, double opacity);
void kex_scene_draw_cursor (const KexScene *scene);
