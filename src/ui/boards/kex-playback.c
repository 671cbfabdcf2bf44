#include "ui/boards/kex-playback.h"

#include <math.h>

/* How much faster to play for each action that is waiting. */
#define HURRY 0.6

void
kex_playback_clear (KexPlayback *self)
{
  g_clear_pointer (&self->shown, kex_match_free);
  g_clear_pointer (&self->target, kex_match_free);
  kex_trace_clear (&self->move.trace);
  *self = (KexPlayback){ 0 };
}

static gboolean
start_alike (const KexMatch *a, const KexMatch *b)
{
  g_autoptr (KexMatch) cut = kex_match_copy (b);
  char hashes[2][KEX_HASH_SIZE];

  /* Matches made from positions can share a setup and a log, and differ all the same. */
  kex_match_truncate (cut, kex_match_get_length (a));
  kex_match_format_hash (a, hashes[0]);
  kex_match_format_hash (cut, hashes[1]);
  return g_str_equal (hashes[0], hashes[1]);
}

gboolean
kex_playback_leads_to (const KexPlayback *self, const KexMatch *match)
{
  return self->target != NULL
         && kex_setup_equal (kex_match_get_setup (self->target), kex_match_get_setup (match))
         && kex_match_count_shared (self->target, match) == kex_match_get_length (self->target)
         && start_alike (self->target, match);
}

void
kex_playback_set_target (KexPlayback *self, const KexMatch *match)
{
  g_clear_pointer (&self->target, kex_match_free);
  self->target = kex_match_copy (match);
}

static void
load_move (KexPlayback *self, const KexMatch *before, const KexAction *action)
{
  kex_trace_clear (&self->move.trace);
  self->move = (KexPlayedMove){
    .action = *action,
    .before = *kex_match_get_position (before),
    .after = *kex_match_get_position (before),
  };
  kex_match_get_game (before)->apply (&self->move.after, action->move, &self->move.trace);
  self->elapsed_ms = 0;
}

void
kex_playback_jump (KexPlayback *self)
{
  guint length = kex_match_get_length (self->target);

  g_clear_pointer (&self->shown, kex_match_free);
  self->shown = kex_match_copy (self->target);
  self->playing = FALSE;
  self->move.action.seat = KEX_NO_SEAT;

  while (length > 0 && kex_match_get_action (self->target, length - 1)->kind != KEX_ACTION_MOVE)
    length--;
  if (length > 0)
    {
      g_autoptr (KexMatch) before = kex_match_copy (self->target);

      kex_match_truncate (before, length - 1);
      load_move (self, before, kex_match_get_action (self->target, length - 1));
      self->elapsed_ms = self->move.trace.show_ms;
    }
}

static guint
count_waiting (const KexPlayback *self)
{
  return kex_match_get_length (self->target) - kex_match_get_length (self->shown);
}

gboolean
kex_playback_advance (KexPlayback *self, double ms, double speed, GArray *finished)
{
  const guint waiting = count_waiting (self);

  while (count_waiting (self) > 0)
    {
      const KexAction *action =
          kex_match_get_action (self->target, kex_match_get_length (self->shown));

      if (!self->playing && action->kind == KEX_ACTION_MOVE)
        {
          load_move (self, self->shown, action);
          self->playing = self->move.trace.steps != NULL;
        }

      if (self->playing)
        {
          const double length = self->move.trace.show_ms;
          const double rate =
              fmax (speed, length / KEX_MAX_SHOW_MS) * (1 + (HURRY * (count_waiting (self) - 1)));

          self->elapsed_ms += ms * rate;
          if (self->elapsed_ms < length)
            break;

          ms = (self->elapsed_ms - length) / rate;
          self->elapsed_ms = length;
          self->playing = FALSE;
        }

      if (action->kind == KEX_ACTION_MOVE)
        g_array_append_vals (finished,
                             &(KexPlayedMove){ *action, self->move.before, self->move.after }, 1);
      kex_match_append (self->shown, action, NULL);
    }

  return count_waiting (self) != waiting;
}
