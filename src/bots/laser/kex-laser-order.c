#include "bots/laser/kex-laser-order.h"

#define HIT_RANK (8 * KEX_LASER_MAX_HISTORY)
#define KILLER_RANK (4 * KEX_LASER_MAX_HISTORY)
#define OWN_BEAM_RANK 600
#define ENEMY_BEAM_RANK 400
#define INDEX_RANGE 256

/* Most searches end after a move or two, so each stage is listed only when it is reached. */
enum
{
  STAGE_FIRST,
  STAGE_SHOTS,
  STAGE_HITS,
  STAGE_KILLERS,
  STAGE_REST = STAGE_KILLERS + KEX_LASER_KILLERS,
  STAGE_LAST,
};

static inline guint
get_gesture (KexMove move)
{
  enum
  {
    MIDDLE = KEX_LASER_STRIDE + 1
  };
  static const guint8 directions[2 * MIDDLE + 1] = {
    [MIDDLE - KEX_LASER_STRIDE - 1] = 0, 1, 2, [MIDDLE - 1] = 3, 4, 5,
    [MIDDLE + KEX_LASER_STRIDE - 1] = 6, 7, 8,
  };
  static const guint8 kinds[] = { [KEX_LASER_SPLIT] = 9, [KEX_LASER_ANTICLOCKWISE] = 9 };

  return directions[MIDDLE + kex_laser_move_to (move) - kex_laser_move_from (move)]
         + kinds[kex_laser_move_kind (move)];
}

int
kex_laser_history_get (const KexLaserHistory *self, const KexLaserGrid *board, KexMove move)
{
  const guint from = kex_laser_move_from (move);

  return self->scores[board->cells[from]][from][get_gesture (move)];
}

void
kex_laser_history_add (KexLaserHistory *self, const KexLaserGrid *board, KexMove move, int bonus)
{
  const guint from = kex_laser_move_from (move);
  gint16 *score = &self->scores[board->cells[from]][from][get_gesture (move)];

  *score += bonus - *score * ABS (bonus) / KEX_LASER_MAX_HISTORY;
}

void
kex_laser_order_init (KexLaserOrder *self, KexLaserGrid *board, const KexLaserHistory *history,
                      KexMove first, const KexMove killers[KEX_LASER_KILLERS])
{
  self->board = board;
  self->history = history;
  self->killers = killers;
  self->first = first;
  self->stage = STAGE_FIRST;
}

static gboolean
is_legal (const KexLaserGrid *board, KexMove move)
{
  KexMove moves[KEX_MAX_MOVES];
  const KexMove *last = kex_laser_grid_add_moves (board, kex_laser_bit (kex_laser_move_from (move)),
                                                  kex_laser_bit (kex_laser_move_to (move)), moves);

  for (const KexMove *each = moves; each < last; each++)
    if (*each == move)
      return TRUE;
  return FALSE;
}

static inline gboolean
is_killer (const KexLaserOrder *self, KexMove move)
{
  return (move == self->killers[0]) | (move == self->killers[1]);
}

static void
list_shots (KexLaserOrder *self)
{
  const KexLaserGrid *board = self->board;

  self->tried = 0;
  self->count = kex_laser_list_shots (self->board, self->moves);
  for (guint i = 0; i < self->count; i++)
    {
      const KexLaserShot shot = self->moves[i];
      const int gain = kex_laser_get_gain (shot.victim, board->side);
      int rank = kex_laser_history_get (self->history, board, shot.move) + OWN_BEAM_RANK;

      rank += ((gain > 0) - (gain < 0)) * HIT_RANK + gain * 16
              + is_killer (self, shot.move) * KILLER_RANK;
      self->keys[i] = rank * INDEX_RANGE + (int) i;
    }
}

static void
list_rest (KexLaserOrder *self)
{
  const KexLaserGrid *board = self->board;
  const KexLaserBits aside = ~board->beams[board->side];
  const int gain = kex_laser_get_gain (board->cells[board->ends[board->side]], board->side);
  const int shared = ((gain > 0) - (gain < 0)) * HIT_RANK;
  KexMove moves[KEX_MAX_MOVES];
  const KexMove *last = kex_laser_grid_add_moves (board, aside, aside, moves);
  guint8 on_enemy_beam[KEX_LASER_CELLS] = { 0 };

  for (KexLaserBits left = board->beams[!board->side]; left != 0; left &= left - 1)
    on_enemy_beam[kex_laser_bits_first (left)] = 1;

  for (const KexMove *move = moves; move < last; move++)
    {
      const int touches =
          on_enemy_beam[kex_laser_move_from (*move)] | on_enemy_beam[kex_laser_move_to (*move)];
      const int rank =
          shared + kex_laser_history_get (self->history, board, *move) + touches * ENEMY_BEAM_RANK;

      self->moves[self->count].move = *move;
      self->keys[self->count] = rank * INDEX_RANGE + (int) self->count;
      self->count += !is_killer (self, *move);
    }
}

/* Takes the untried move of the highest rank, if that is high enough. */
static inline KexMove
take_best (KexLaserOrder *self, gint32 lowest_key)
{
  while (self->tried < self->count)
    {
      gint32 *keys = self->keys;
      gint32 best = keys[self->tried];
      KexMove move;

      /* One pass of a bubble sort, which needs no branches. */
      for (guint i = self->tried + 1; i < self->count; i++)
        {
          const gint32 key = keys[i];

          keys[i] = MIN (key, best);
          best = MAX (key, best);
        }
      keys[self->tried] = best;
      if (best < lowest_key)
        break;

      self->tried++;
      move = self->moves[best & (INDEX_RANGE - 1)].move;
      if (move != self->first)
        return move;
    }
  return KEX_LASER_NO_MOVE;
}

/* Killers that are shots were ranked with those. */
static KexMove
take_killer (const KexLaserOrder *self, KexMove killer)
{
  const KexLaserGrid *board = self->board;

  if (killer == self->first || (kex_laser_move_squares (killer) & board->beams[board->side])
      || !is_legal (board, killer))
    return KEX_LASER_NO_MOVE;
  return killer;
}

KexMove
kex_laser_order_next (KexLaserOrder *self)
{
  KexMove move = KEX_LASER_NO_MOVE;

  for (; self->stage < STAGE_LAST && move == KEX_LASER_NO_MOVE; self->stage++)
    switch (self->stage)
      {
      case STAGE_FIRST:
        move = is_legal (self->board, self->first) ? self->first : KEX_LASER_NO_MOVE;
        break;
      case STAGE_SHOTS:
        list_shots (self);
        break;
      case STAGE_HITS:
        move = take_best (self, KILLER_RANK / 2 * INDEX_RANGE);
        if (move != KEX_LASER_NO_MOVE)
          return move;
        break;
      case STAGE_REST:
        list_rest (self);
        break;
      default:
        move = take_killer (self, self->killers[self->stage - STAGE_KILLERS]);
        break;
      }
  return move != KEX_LASER_NO_MOVE ? move : take_best (self, G_MININT32);
}
