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

/* kex-laser-notation.c */
gboolean kex_laser_parse_move (const KexPosition *position, const char *text, KexMove *move,
                               GError **error);
void kex_laser_format_move (KexMove move, char text[KEX_MOVE_TEXT_SIZE]);
gboolean kex_laser_read_board (KexLaserGrid *board, const char *text, GError **error);
char *kex_laser_dup_board_text (const KexPosition *position);
char *kex_laser_dup_position_text (const KexPosition *position);
gboolean kex_laser_parse_position (const char *text, KexSetup *setup, KexPosition *position,
                                   GError **error);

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
