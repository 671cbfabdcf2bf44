#pragma once

#include "core/kex-game.h"

/* Laser Battle, as its board widget sees it. docs/rules-laser.md has the rules. */

#define KEX_LASER_FILES 10
#define KEX_LASER_RANKS 8
#define KEX_LASER_BLUE 1
#define KEX_LASER_GREEN 2

/* Showing a move: the piece moves, the beam travels, then whatever it hit bursts. A trace's
 * `show_ms` is the sum, with the travel capped. */
#define KEX_LASER_MOVE_MS 220
#define KEX_LASER_BEAM_MS_PER_SQUARE 28
#define KEX_LASER_BEAM_MAX_MS 1100
#define KEX_LASER_HIT_MS 420

#define KEX_LASER_SQUARE_TEXT_SIZE 3

extern const KexGame kex_laser_game;

/* a1, in the south-west, is { 0, 0 }. The ends of a beam lie one square outside the board. */
typedef struct
{
  int file;
  int rank;
} KexLaserSquare;

typedef enum
{
  KEX_LASER_EMPTY,
  KEX_LASER_BASE,
  KEX_LASER_SHIELD,
  KEX_LASER_REINFORCED,
  KEX_LASER_SHIP,
  KEX_LASER_ALIEN,
} KexLaserKind;

/* Where a mirror faces; each is a quarter turn clockwise from the one before. An alien mirror
 * faces NE (`\`, and so SW too) or SE (`/`, and so NW too). */
typedef enum
{
  KEX_LASER_NE,
  KEX_LASER_SE,
  KEX_LASER_SW,
  KEX_LASER_NW,
} KexLaserFacing;

typedef struct
{
  KexLaserKind kind;
  guint seat;            /* KEX_NO_SEAT if empty */
  KexLaserFacing facing; /* of a mirror */
} KexLaserPiece;

typedef enum
{
  KEX_LASER_STEP,
  KEX_LASER_SWAP,
  KEX_LASER_COMBINE,
  KEX_LASER_SPLIT, /* onto an empty square or a single shield */
  KEX_LASER_CLOCKWISE,
  KEX_LASER_ANTICLOCKWISE,
} KexLaserMoveKind;

typedef struct
{
  KexLaserMoveKind kind;
  KexLaserSquare from;
  KexLaserSquare to; /* `from` again for a rotation */
} KexLaserMove;

typedef enum
{
  KEX_LASER_BEAM_ENTERS,
  KEX_LASER_BEAM_TURNS,
  KEX_LASER_BEAM_LEAVES,
  KEX_LASER_BEAM_DEPLETES, /* a reinforced shield becomes a single one */
  KEX_LASER_BEAM_DESTROYS,
} KexLaserBeamEvent;

/* The `steps` of a trace: the corners of the beam, which runs straight between them. The first
 * ENTERS, the last LEAVES, DEPLETES or DESTROYS, and those between TURN. `impact` is 0 for a miss,
 * and for a hit the number of points, so that a longer trick shot is the bigger one. */
typedef struct
{
  KexLaserSquare square;
  KexLaserBeamEvent event;
  KexLaserPiece piece; /* as the beam found it */
} KexLaserBeamPoint;

KexLaserPiece kex_laser_get_piece (const KexPosition *position, KexLaserSquare square);
/* The only seat that may stand there, or KEX_NO_SEAT. */
guint kex_laser_get_territory (KexLaserSquare square);
/* Where a seat's laser stands, outside the board: south of j1, or north of a8. */
KexLaserSquare kex_laser_get_emitter (guint seat);

KexLaserMove kex_laser_decode_move (KexMove move);
/* Finds the legal move from one square to another, or says in a player's words why there is none.
 */
gboolean kex_laser_find_step (const KexPosition *position, KexLaserSquare from, KexLaserSquare to,
                              gboolean split, KexMove *move, GError **error);
/* The same for a rotation. An alien mirror's always decodes as clockwise. */
gboolean kex_laser_find_rotation (const KexPosition *position, KexLaserSquare square,
                                  gboolean clockwise, KexMove *move, GError **error);

/* Moves the pieces but neither fires nor passes the turn: the board while the beam travels. */
void kex_laser_move_pieces (KexPosition *position, KexMove move);
/* Fills a zeroed trace with the path that a seat's beam would take now. */
void kex_laser_trace_beam (const KexPosition *position, guint seat, KexTrace *trace);
/* How long the beam of a trace travels, and how far in squares. */
guint kex_laser_trace_get_beam_ms (const KexTrace *trace);
guint kex_laser_trace_get_length (const KexTrace *trace);

void kex_laser_format_square (KexLaserSquare square, char text[KEX_LASER_SQUARE_TEXT_SIZE]);
/* Translated, without its owner: "mirror ship facing north-east", "empty". */
const char *kex_laser_describe_piece (KexLaserPiece piece);

static inline gboolean
kex_laser_square_equal (KexLaserSquare a, KexLaserSquare b)
{
  return a.file == b.file && a.rank == b.rank;
}

static inline gboolean
kex_laser_square_is_on_board (KexLaserSquare square)
{
  return square.file >= 0 && square.file < KEX_LASER_FILES && square.rank >= 0
         && square.rank < KEX_LASER_RANKS;
}
