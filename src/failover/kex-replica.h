#pragma once

#include "net/kex-message.h"

/* A keeper's copy of a party: the documents that docs/protocol.md describes. Whoever sent them may
 * be lying, so its size is bounded and its getters take any content. */
typedef struct KexReplica KexReplica;

/* How far a party had come. */
typedef struct
{
  guint epoch;
  gint64 serial;
} KexProgress;

typedef enum
{
  KEX_KEEP_PARTIAL, /* more of the change is to come */
  KEX_KEEP_CHANGED,
  KEX_KEEP_REPLACED,
  KEX_KEEP_REFUSED, /* too large, a change to nothing, or a patch that does not fit */
} KexKeepResult;

/* For hosting the party, from worst to best. */
typedef enum
{
  KEX_FITNESS_UNWILLING,
  KEX_FITNESS_LACKS_FEATURES, /* of those that the party uses */
  KEX_FITNESS_FULL,
} KexFitness;

gboolean kex_progress_is_after (KexProgress a, KexProgress b);
/* The member "copy" of a message. */
KexProgress kex_progress_read (JsonObject *message);
void kex_progress_write (KexProgress progress, JsonObject *message);

KexReplica *kex_replica_new (void);
void kex_replica_free (KexReplica *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexReplica, kex_replica_free)

/* Each member of `change` replaces the document of its name, patches it, or deletes it if it is
 * neither an object nor a patch. */
void kex_replica_apply (KexReplica *self, JsonObject *change, gboolean replace);
/* Takes a `keep` message. With KEX_KEEP_CHANGED, `change` (optional) gets the whole change. */
KexKeepResult kex_replica_receive (KexReplica *self, JsonObject *message, JsonObject **change);
/* Of JsonObject: all of it as `keep` messages. */
GPtrArray *kex_replica_dup_messages (KexReplica *self);

JsonObject *kex_replica_get_documents (KexReplica *self);
KexProgress kex_replica_get_progress (KexReplica *self);
/* Each is empty if the copy is. */
const char *kex_replica_get_party_id (KexReplica *self);
const char *kex_replica_get_host (KexReplica *self);
/* The keeper to which the host has granted a lease; empty if none. */
const char *kex_replica_get_deputy (KexReplica *self);
/* Of {key, willing, port, addresses}; may be NULL. */
JsonArray *kex_replica_get_keepers (KexReplica *self);
/* That keeper's entry, or NULL. */
JsonObject *kex_replica_find_keeper (KexReplica *self, const char *key);
KexFitness kex_replica_get_fitness (KexReplica *self, const char *key);
/* Of keys; may be NULL. */
JsonArray *kex_replica_get_banned (KexReplica *self);

/* Replays every table's log. */
gboolean kex_replica_obeys_rules (KexReplica *self);
