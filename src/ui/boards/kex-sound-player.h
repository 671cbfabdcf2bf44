#pragma once

#include <glib-object.h>

/* Plays the game's sounds. It never blocks, costs nothing until the first sound, and stays silent
 * where there is no audio.
 *
 * Properties: muted. */

typedef enum
{
  KEX_SOUND_PLACE,
  KEX_SOUND_EXPLODE,
  KEX_SOUND_BEAM,
  KEX_SOUND_YOUR_TURN,
  KEX_SOUND_WIN,
} KexSound;

#define KEX_TYPE_SOUND_PLAYER (kex_sound_player_get_type ())
G_DECLARE_FINAL_TYPE (KexSoundPlayer, kex_sound_player, KEX, SOUND_PLAYER, GObject)

KexSoundPlayer *kex_sound_player_get_default (void);
/* Connect it, swapped, to a board's `sound` signal. */
void kex_sound_player_play (KexSoundPlayer *self, KexSound sound);
