#pragma once

#include "net/kex-protocol.h"
#include "net/kex-reach.h"

/* A computer that keeps a copy of the party, as the host knows it. */
typedef struct
{
  char *key;
  JsonObject *entry; /* for the party's list; replaced, never changed */
  KexReach reach;
  gboolean is_host;
  gboolean unlisted; /* it keeps a copy, and waits for its turn to be put on the list */
  gboolean needs_copy;
  gboolean has_copy; /* only the host can be listed without having asked for one */
  guint64 kept;      /* the last serial that it has answered */
  gint64 strike_at;  /* when it is due to be struck off the list; 0 while it is connected */
} KexModelKeeper;

KexModelKeeper *kex_model_keeper_new (const char *key);
void kex_model_keeper_free (KexModelKeeper *self);
/* Among `keepers`, or NULL. */
KexModelKeeper *kex_model_keeper_find (const GPtrArray *keepers, const char *key);

/* Takes any content. `seen_at` (optional) is the address that the keeper has connected from. */
void kex_model_keeper_read_offer (KexModelKeeper *self, JsonObject *offer, const char *seen_at);

static inline gboolean
kex_model_keeper_is_listed_guest (const KexModelKeeper *self)
{
  return !self->unlisted && !self->is_host;
}
