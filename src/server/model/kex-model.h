#pragma once

#include "server/model/kex-access.h"
#include "server/model/kex-keepers.h"
#include "server/model/kex-model-table.h"
#include "server/model/kex-model-tournament.h"
#include "server/model/kex-unknown.h"

/* A party as plain data. It does no I/O and has no timers: it notes what changes in `changes`, and
 * the commit tells guests, keepers and the disk. */
typedef struct
{
  char *id;
  char *name;
  char *host; /* its key */
  guint epoch;
  gboolean dedicated;
  gboolean host_is_new; /* the party has yet to be told who hosts now */
  gboolean stalled;
  gboolean storage_failed; /* one cause of a stall */
  KexFeatures offered;     /* by this host */
  KexFeatures in_use;      /* which a host needs, to carry the party on in full */
  char *url;               /* where browsers reach it through a proxy; optional */
  guint64 serial;          /* of the last commit that changed a document */
  guint next_player;       /* bots take their ids from here too */
  guint next_table;
  char *secret_hash;   /* of what makes one more moderator, or NULL */
  char *new_moderator; /* the key that gave it, until the server's owner has been told */
  GRand *rand;
  GQueue chat;

  KexAccess *access;
  KexKeepers *keepers;
  KexPlayers *players;
  GPtrArray *tables; /* KexModelTable, by rising id */
  KexResults *results;
  KexModelTournament tournament;
  KexUnknown *unknown;
  KexChanges *changes;
} KexModel;

KexModel *kex_model_new (const char *host, const char *const *moderators, gboolean dedicated,
                         guint32 seed);
void kex_model_free (KexModel *self);

/* Cleans the name. */
void kex_model_set_name (KexModel *self, const char *name);

/* Adds what a guest needs to invite a browser: `code`, `url` and `features`. */
void kex_model_describe_invitation (const KexModel *self, JsonObject *message);
/* After a change that may have begun or ended the use of a feature. */
void kex_model_update_features (KexModel *self);

/* Ignores letter case, spaces and dashes. Comparing hashes gives nothing away by its time. */
char *kex_model_hash_secret (const char *secret);

KexModelTable *kex_model_find_table (const KexModel *self, gint64 id);
/* Takes a table that has its id. */
void kex_model_add_table (KexModel *self, KexModelTable *table);
/* Frees the table. */
void kex_model_close_table (KexModel *self, KexModelTable *table);
/* Those that the computer is at. */
GPtrArray *kex_model_list_tables (const KexModel *self, const KexComputer *computer);

/* Forgets the player unless a table or the standings need it. */
void kex_model_prune_player (KexModel *self, KexModelPlayer *player);
/* Makes room by forgetting the oldest players who are gone, standings and all. */
gboolean kex_model_make_room (KexModel *self, guint players);
