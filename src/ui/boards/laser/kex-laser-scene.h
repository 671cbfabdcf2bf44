#pragma once

#include "ui/boards/kex-scene.h"
#include "ui/boards/laser/kex-laser-hand.h"

/* What the board shows besides the position. */
typedef struct
{
  KexLaserHand hand;
  KexLaserBeamPoint ghost; /* the last piece destroyed; of kind KEX_LASER_EMPTY if none was */
  /* A move whose piece the person has already put in its place, so that it must not jump back and
   * travel again. */
  gboolean has_placed;
  KexMove placed;
} KexLaserExtras;

void kex_laser_scene_draw (const KexScene *scene, const KexLaserExtras *extras);
