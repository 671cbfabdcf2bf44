#pragma once

#include "core/kex-game.h"

/* A setup and a log of actions, every one of them checked. Not thread-safe: hand a thread a copy.
 */
typedef struct KexMatch KexMatch;

typedef enum
{
  KEX_ACTION_MOVE,
  KEX_ACTION_RESIGN,
  KEX_ACTION_DRAW,
} KexActionKind;

typedef struct
{
  KexActionKind kind;
  guint seat; /* who moved or resigned; KEX_NO_SEAT for a draw */
  KexMove move;
} KexAction;

#define KEX_HASH_SIZE 17

KexMatch *kex_match_new (const KexSetup *setup);
/* For engines: such a match cannot be written as a record. */
KexMatch *kex_match_new_from_position (const KexSetup *setup, const KexPosition *position);
/* `log` is actions between single spaces, as from kex_match_dup_log(). */
KexMatch *kex_match_new_from_log (const KexSetup *setup, const char *log, GError **error);
KexMatch *kex_match_copy (const KexMatch *self);
void kex_match_free (KexMatch *self);

const KexSetup *kex_match_get_setup (const KexMatch *self);
const KexGame *kex_match_get_game (const KexMatch *self);
const KexPosition *kex_match_get_position (const KexMatch *self);
guint kex_match_get_turn (const KexMatch *self);
KexResult kex_match_get_result (const KexMatch *self);
gboolean kex_match_is_over (const KexMatch *self);
guint kex_match_get_length (const KexMatch *self);
const KexAction *kex_match_get_action (const KexMatch *self, guint index);
/* The repetition key of every position so far, the present one last; none if the game has none. */
const guint64 *kex_match_get_history (const KexMatch *self, guint *length);
/* How many actions two matches of one setup have in common from the start. */
guint kex_match_count_shared (const KexMatch *a, const KexMatch *b);

/* Reads "c4", "resign:2" or "draw", in any letter case, as an action that is legal now. */
gboolean kex_match_parse_action (const KexMatch *self, const char *text, KexAction *action,
                                 GError **error);
/* The action must be legal. `trace` is NULL or zeroed. */
void kex_match_append (KexMatch *self, const KexAction *action, KexTrace *trace);
void kex_match_append_move (KexMatch *self, KexMove move, KexTrace *trace);
/* Parses and appends; on failure the match is untouched. */
gboolean kex_match_play (KexMatch *self, const char *text, KexTrace *trace, GError **error);
void kex_match_truncate (KexMatch *self, guint length);

void kex_action_format (const KexAction *action, const KexGame *game,
                        char text[KEX_MOVE_TEXT_SIZE]);
char *kex_match_dup_log (const KexMatch *self);
/* The first 16 hex digits of the SHA-256 of the position text. */
void kex_match_format_hash (const KexMatch *self, char hash[KEX_HASH_SIZE]);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexMatch, kex_match_free)
