#pragma once

#include "games/laser/kex-laser.h"
#include "ui/boards/kex-scene.h"

/* The beam of a trace, in four ways. */

/* Firing, with its head `reach` squares along. */
void kex_laser_light_draw_shot (const KexScene *scene, const KexTrace *trace, GdkRGBA color,
                                double reach, double opacity);
/* What is left of it until the next move. */
void kex_laser_light_draw_afterglow (const KexScene *scene, const KexTrace *trace, GdkRGBA color);
/* Where it would go, and what it would hit. */
void kex_laser_light_draw_preview (const KexScene *scene, const KexTrace *trace, GdkRGBA color);
/* The enemy's, as it would go now: arrowheads on a solid line, unlike the preview in any colour. */
void kex_laser_light_draw_warning (const KexScene *scene, const KexTrace *trace, GdkRGBA color);

static inline const KexLaserBeamPoint *
kex_laser_light_get_end (const KexTrace *trace)
{
  return &g_array_index (trace->steps, KexLaserBeamPoint, trace->steps->len - 1);
}
