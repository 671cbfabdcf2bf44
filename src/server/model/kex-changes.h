#pragma once

#include "net/kex-message.h"

/* What has happened to the model since the last commit. A note names things by id or key, since
 * they may be gone by the time it is read. */
typedef struct KexChanges KexChanges;

/* In the order in which guests are told: of a player before whatever names the player. */
typedef enum
{
  KEX_CHANGE_PARTY,
  KEX_CHANGE_KEYS,
  KEX_CHANGE_CODE,       /* or anything else about how a browser gets in */
  KEX_CHANGE_DEPARTURE,  /* computer `key`; `id` is a KexDeparture, `message` has its `name` */
  KEX_CHANGE_KEEPER,     /* computer `key` makes the offer in `message` */
  KEX_CHANGE_ARRIVAL,    /* computer `key` needs to be told everything */
  KEX_CHANGE_PLAYER,     /* player `id` */
  KEX_CHANGE_ACTION,     /* the log of table `id` has grown by one */
  KEX_CHANGE_TABLE,      /* table `id` */
  KEX_CHANGE_TABLE_GONE, /* table `id` */
  KEX_CHANGE_VOTES,      /* of the team to move at table `id` */
  KEX_CHANGE_STANDINGS,  /* of player `id` */
  KEX_CHANGE_RESULT,     /* result `id` is new, or gone */
  KEX_CHANGE_TOURNAMENT,
  KEX_CHANGE_FETCH,       /* computer `key` needs table `id` again */
  KEX_CHANGE_VISIT,       /* computer `key` has come to table `id` */
  KEX_CHANGE_PREVIEWS,    /* computer `key` wants them, unless `id` is 0 */
  KEX_CHANGE_CHAT,        /* `message` is a line; a private one is from computer `key` */
  KEX_CHANGE_NOTICE,      /* `message` is a line for computer `key` alone, and is not kept */
  KEX_CHANGE_PLAYER_GONE, /* player `id` */
  KEX_CHANGE_REPLY,       /* `message` is for computer `key` */
  KEX_N_CHANGE_KINDS,
} KexChangeKind;

typedef struct
{
  KexChangeKind kind;
  guint id;
  char *key;
  JsonObject *message;
} KexChange;

KexChanges *kex_changes_new (void);
void kex_changes_free (KexChanges *self);

/* The same note twice counts once. */
void kex_changes_note (KexChanges *self, KexChangeKind kind, guint id);
/* `key` and `message` are optional. */
void kex_changes_add (KexChanges *self, KexChangeKind kind, guint id, const char *key,
                      JsonObject *message);
gboolean kex_changes_has (const KexChanges *self, KexChangeKind kind, guint id);

/* In the order of their kinds, and then of their making; NULL past the last. */
const KexChange *kex_changes_get (const KexChanges *self, guint index);
/* Of KexChange, valid until they are cleared. */
GPtrArray *kex_changes_list (const KexChanges *self, KexChangeKind kind);
void kex_changes_clear (KexChanges *self);
