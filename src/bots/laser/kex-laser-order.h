#pragma once

#include "bots/laser/kex-laser-shots.h"

/* The order in which a search tries moves: the remembered best, hits, killers, then by history. */

#define KEX_LASER_KILLERS 2
#define KEX_LASER_MAX_HISTORY 8192
/* The kinds of move from one square: by direction, and split or not; or one of two rotations. */
#define KEX_LASER_GESTURES 20

typedef struct
{
  gint16 scores[KEX_LASER_CELL_VALUES][KEX_LASER_CELLS][KEX_LASER_GESTURES];
} KexLaserHistory;

typedef struct
{
  KexLaserGrid *board;
  const KexLaserHistory *history;
  const KexMove *killers;
  KexMove first;
  guint stage;
  guint count;
  guint tried;
  gint32 keys[KEX_MAX_MOVES]; /* of the untried moves: a rank, and in the low byte an index */
  KexLaserShot moves[KEX_MAX_MOVES];
} KexLaserOrder;

/* `first` and the killers need not be legal here. */
void kex_laser_order_init (KexLaserOrder *self, KexLaserGrid *board, const KexLaserHistory *history,
                           KexMove first, const KexMove killers[KEX_LASER_KILLERS]);
/* Gives every legal move once, then KEX_LASER_NO_MOVE. */
KexMove kex_laser_order_next (KexLaserOrder *self);

int kex_laser_history_get (const KexLaserHistory *self, const KexLaserGrid *board, KexMove move);
void kex_laser_history_add (KexLaserHistory *self, const KexLaserGrid *board, KexMove move,
                            int bonus);
