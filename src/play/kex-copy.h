#pragma once

#include "net/kex-channel.h"

/* A keeper's copy of a party: the documents that docs/protocol.md describes. Whoever sent them may
 * be lying, so its size is bounded and its getters take any content. */
typedef struct KexCopy KexCopy;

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
  KEX_KEEP_REFUSED, /* too large, or a change to nothing */
} KexKeepResult;

gboolean kex_progress_is_after (KexProgress a, KexProgress b);
/* The member "copy" of a message. */
KexProgress kex_progress_read (JsonObject *message);
void kex_progress_write (KexProgress progress, JsonObject *message);

KexCopy *kex_copy_new (void);
void kex_copy_free (KexCopy *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexCopy, kex_copy_free)

/* Each member of `change` replaces the document of its name, or deletes it if it is no object. */
void kex_copy_apply (KexCopy *self, JsonObject *change, gboolean replace);
/* Takes a `keep` message. With KEX_KEEP_CHANGED, `change` (optional) gets the whole change. */
KexKeepResult kex_copy_receive (KexCopy *self, JsonObject *message, JsonObject **change);
/* Sends all of it as `keep` messages. */
void kex_copy_send (KexCopy *self, KexChannel *channel);

JsonObject *kex_copy_get_documents (KexCopy *self);
KexProgress kex_copy_get_progress (KexCopy *self);
/* Each is empty if the copy is. */
const char *kex_copy_get_party_id (KexCopy *self);
const char *kex_copy_get_host (KexCopy *self);
/* Of {key, willing, port, addresses}; may be NULL. */
JsonArray *kex_copy_get_keepers (KexCopy *self);
/* Of keys; may be NULL. */
JsonArray *kex_copy_get_banned (KexCopy *self);

/* Replays every table's log. */
gboolean kex_copy_obeys_rules (KexCopy *self);
