#pragma once

#include "games/laser/kex-laser-grid.h"

typedef struct G_GNUC_MAY_ALIAS
{
  KexLaserGrid board;
  KexResult result;
  guint resigned; /* a seat */
} KexLaserState;

G_STATIC_ASSERT (sizeof (KexLaserState) <= sizeof (KexPosition));
G_STATIC_ASSERT (G_ALIGNOF (KexLaserState) <= G_ALIGNOF (KexPosition));

/* Makes a position of a board whose pieces are placed, and judges whether it is over. */
void kex_laser_init_position (KexPosition *position, const KexLaserGrid *board);

/* Why a step or a split of the mover's own piece is not legal. */
typedef enum
{
  KEX_LASER_REFUSAL_NOT_REINFORCED,
  KEX_LASER_REFUSAL_DISTANCE,
  KEX_LASER_REFUSAL_TERRITORY,
  KEX_LASER_REFUSAL_SPLIT_TARGET,
  KEX_LASER_REFUSAL_TAKEN,
  KEX_LASER_REFUSAL_SWAP_TARGET,
  KEX_LASER_REFUSAL_SWAP_TERRITORY,
  KEX_LASER_N_REFUSALS,
} KexLaserRefusal;

/* kex-laser-move.c */
KexLaserRefusal kex_laser_explain_step (const KexPosition *position, KexLaserSquare from,
                                        KexLaserSquare to, gboolean split);

/* kex-laser-notation.c */
char kex_laser_get_letter (const KexPosition *position, KexLaserSquare square);
gboolean kex_laser_parse_move (const KexPosition *position, const char *text, KexMove *move,
                               GError **error);
void kex_laser_format_move (KexMove move, char text[KEX_MOVE_TEXT_SIZE]);
gboolean kex_laser_read_board (KexLaserGrid *board, const char *text, GError **error);
char *kex_laser_dup_board_text (const KexPosition *position);
char *kex_laser_dup_position_text (const KexPosition *position);
gboolean kex_laser_parse_position (const char *text, KexSetup *setup, KexPosition *position,
                                   GError **error);

/* kex-laser-view.c */
void kex_laser_view_position (const KexPosition *position, GVariantBuilder *view);
void kex_laser_view_moves (const KexPosition *position, const KexMove *moves, guint n_moves,
                           GVariantBuilder *view);
void kex_laser_view_trace (const KexPosition *before, KexMove move, const KexPosition *after,
                           const KexTrace *trace, GVariantBuilder *last);

/* kex-laser-words.c */
char *kex_laser_describe_move (const KexPosition *before, KexMove move);
char *kex_laser_describe_material (guint amount);

static inline guint
kex_laser_pack_square (KexLaserSquare square)
{
  return KEX_LASER_AT (square.file, square.rank);
}

static inline KexLaserSquare
kex_laser_unpack_square (guint square)
{
  return (KexLaserSquare){ (int) square % KEX_LASER_STRIDE - 1,
                           (int) square / KEX_LASER_STRIDE - 1 };
}
