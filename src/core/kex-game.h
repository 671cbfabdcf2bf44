#pragma once

#include "core/kex-level.h"
#include "core/kex-limits.h"

#include <glib.h>

/* What a game implements. Seats count from 1 everywhere. */

#define KEX_NO_SEAT 0
#define KEX_MAX_MOVES 256
#define KEX_MOVE_TEXT_SIZE 16
#define KEX_VARIANT_SIZE 16

#define KEX_GAME_ERROR (kex_game_error_quark ())

typedef enum
{
  KEX_GAME_ERROR_SETUP,
  KEX_GAME_ERROR_NOTATION,
  KEX_GAME_ERROR_ILLEGAL,
} KexGameError;

typedef struct KexGame KexGame;

/* Finds a game by its id, for rooms that may not include the list of games. */
typedef const KexGame *(*KexGameLookup) (const char *id);

typedef guint32 KexMove;

/* A pointer-free value: copy it by assignment. Only its game knows what is inside, and views it
 * through a struct marked G_GNUC_MAY_ALIAS. */
typedef struct
{
  guint64 words[72];
} KexPosition;

typedef struct
{
  const KexGame *game;
  char variant[KEX_VARIANT_SIZE]; /* "8x8", "classic" */
  guint seats;
} KexSetup;

typedef enum
{
  KEX_OUTCOME_NONE,
  KEX_OUTCOME_WIN,
  KEX_OUTCOME_DRAW,
  KEX_OUTCOME_SOLVED,
} KexOutcome;

typedef enum
{
  KEX_DRAW_AGREEMENT,
  KEX_DRAW_REPETITION,
  KEX_DRAW_NO_PROGRESS,
  KEX_DRAW_NO_MOVE,
} KexDrawCause;

typedef struct
{
  KexOutcome outcome;
  guint winner;       /* with KEX_OUTCOME_WIN */
  KexDrawCause cause; /* with KEX_OUTCOME_DRAW */
  guint score;        /* with KEX_OUTCOME_SOLVED; lower is better */
} KexResult;

typedef enum
{
  KEX_SEAT_IN,
  KEX_SEAT_OUT,
  KEX_SEAT_RESIGNED,
} KexSeatStatus;

/* What a move set off: waves, or the beam's path. */
typedef struct
{
  GArray *steps; /* made by the game, in a type of its own; may be NULL */
  guint impact;  /* explosions, or pieces hit: what makes one move bigger than another */
  guint show_ms; /* how long the board takes to show it, at most KEX_MAX_SHOW_MS */
} KexTrace;

typedef struct
{
  const char *id;
  const char *label; /* untranslated */
} KexVariant;

struct KexGame
{
  const char *id;
  const char *title;          /* untranslated */
  const char *summary;        /* untranslated, one line */
  const char *variant_tag;    /* the variant's name in records and UGI: "Size", "Layout" */
  const char *variant_title;  /* untranslated */
  const KexVariant *variants; /* the presets, default first, ended by a NULL id */
  guint min_side, max_side;   /* non-zero if any "WxH" in this range is a variant too */
  guint min_seats, max_seats;
  guint repetitions;       /* a position that stands this often is a draw; 0 if never */
  const char *solved_word; /* how `replay` names KEX_OUTCOME_SOLVED: "meltdown" */
  const KexLadder *ladder;
  gboolean has_chains; /* a move's impact is its explosions, and the biggest is worth naming */

  /* Refuses seats that do not fit the variant; the ranges above are already checked. Optional. */
  gboolean (*check_setup) (const KexSetup *setup, GError **error);
  /* The lowest score with which a puzzle can be solved. Optional. */
  guint (*best_score) (const KexSetup *setup);
  void (*start) (const KexSetup *setup, KexPosition *position);

  /* KEX_NO_SEAT once the match is over. */
  guint (*turn) (const KexPosition *position);
  KexResult (*result) (const KexPosition *position);
  KexSeatStatus (*seat_status) (const KexPosition *position, guint seat);
  /* How much of the board a seat has: protons, pieces. */
  guint (*material) (const KexPosition *position, guint seat);
  /* Equal for positions that count as repeated. Needed if `repetitions` is set. */
  guint64 (*repetition_key) (const KexPosition *position);

  guint (*list_moves) (const KexPosition *position, KexMove moves[KEX_MAX_MOVES]);
  /* Pure; the move must be legal. `trace` is NULL or zeroed. */
  void (*apply) (KexPosition *position, KexMove move, KexTrace *trace);
  /* The seat must be in, in an unfinished match of two seats or more. */
  void (*resign) (KexPosition *position, guint seat);
  /* NULL if the game has no draws. */
  void (*draw) (KexPosition *position, KexDrawCause cause);
  /* Counts move sequences with the game's own inline rules. */
  guint64 (*perft) (const KexPosition *position, guint depth);

  /* Reads lower-case text as a legal move of an unfinished position, or says in a player's words
   * why it is none. The message never quotes text longer than a move. */
  gboolean (*parse_move) (const KexPosition *position, const char *text, KexMove *move,
                          GError **error);
  void (*format_move) (KexMove move, char text[KEX_MOVE_TEXT_SIZE]);
  char *(*dup_board_text) (const KexPosition *position);
  char *(*dup_position_text) (const KexPosition *position);
  /* Fills in `setup` as well, but for its game. */
  gboolean (*parse_position) (const char *text, KexSetup *setup, KexPosition *position,
                              GError **error);

  /* Translated, without the mover's name: "c4: 3 waves, 5 cells captured". */
  char *(*describe_move) (const KexPosition *before, KexMove move);
  /* Translated: "12 protons". */
  char *(*describe_material) (guint amount);

  /* The game's part of a view, for guests without rules: each adds members to an a{sv}. See
   * kex-view.h. The first adds at least `width` and `height`, the second `refusals`, and the third
   * `was` and `move_ms`. */
  void (*view_position) (const KexPosition *position, GVariantBuilder *view);
  void (*view_moves) (const KexPosition *position, const KexMove *moves, guint n_moves,
                      GVariantBuilder *view);
  void (*view_trace) (const KexPosition *before, KexMove move, const KexPosition *after,
                      const KexTrace *trace, GVariantBuilder *last);
};

GQuark kex_game_error_quark (void);

/* A NULL variant and 0 seats mean the defaults. The variant may be in any letter case, and a size
 * may be typed "8 × 8". */
gboolean kex_setup_init (KexSetup *setup, const KexGame *game, const char *variant, guint seats,
                         GError **error);
gboolean kex_setup_equal (const KexSetup *a, const KexSetup *b);
/* FALSE if the variant is not a size. */
gboolean kex_setup_get_size (const KexSetup *setup, guint *width, guint *height);
/* Translated: "8 × 8", "Classic". */
char *kex_setup_dup_variant_label (const KexSetup *setup);

void kex_trace_clear (KexTrace *trace);

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (KexTrace, kex_trace_clear)
