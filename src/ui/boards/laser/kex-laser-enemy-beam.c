#include "ui/boards/laser/kex-laser-enemy-beam.h"

#include "games/laser/kex-laser-threats.h"
#include "ui/boards/laser/kex-laser-light.h"

/* Beams only run along ranks and files, so a stretch is its own bounding box. */
static void
mark_stretch (KexThreats *threats, KexLaserSquare from, KexLaserSquare to)
{
  for (int file = MIN (from.file, to.file); file <= MAX (from.file, to.file); file++)
    for (int rank = MIN (from.rank, to.rank); rank <= MAX (from.rank, to.rank); rank++)
      if (kex_laser_square_is_on_board ((KexLaserSquare){ file, rank }))
        threats->in_beam[KEX_SQUARE (file, rank)] = TRUE;
}

void
kex_laser_enemy_beam_find (const KexPosition *position, KexThreats *threats)
{
  g_return_if_fail (position != NULL && threats != NULL);

  g_autoptr (GArray) targets = kex_laser_find_threats (position, threats->seat);
  g_auto (KexTrace) beam = { 0 };

  for (guint i = 0; i < targets->len; i++)
    {
      const KexLaserSquare square = g_array_index (targets, KexLaserSquare, i);

      threats->threatened[KEX_SQUARE (square.file, square.rank)] = TRUE;
    }

  kex_laser_trace_beam (position, kex_laser_get_enemy (threats->seat), &beam);
  for (guint i = 1; i < beam.steps->len; i++)
    mark_stretch (threats, g_array_index (beam.steps, KexLaserBeamPoint, i - 1).square,
                  g_array_index (beam.steps, KexLaserBeamPoint, i).square);
}

void
kex_laser_enemy_beam_draw (const KexScene *scene, const KexThreats *threats)
{
  g_return_if_fail (scene != NULL && threats != NULL);

  const guint enemy = kex_laser_get_enemy (threats->seat);
  g_auto (KexTrace) beam = { 0 };

  if (threats->seat == KEX_NO_SEAT || scene->playing)
    return;

  kex_laser_trace_beam (scene->position, enemy, &beam);
  kex_laser_light_draw_warning (scene, &beam, *kex_palette_get_color (scene->palette, enemy));
}
