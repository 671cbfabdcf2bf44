#pragma once

#include "server/model/kex-model-keeper.h"

/* Which changes are safe: those that enough keepers hold for every majority without the host to
 * include one that does. That goes for the present list, and for each former one that some keepers
 * might still elect by. */
typedef struct KexQuorum KexQuorum;

typedef struct
{
  guint64 serial;   /* enough keepers hold every change up to this one */
  gboolean stalled; /* too few are connected for that to advance */
} KexSafety;

/* Borrows `keepers`, of KexModelKeeper. */
KexQuorum *kex_quorum_new (const GPtrArray *keepers);
void kex_quorum_free (KexQuorum *self);

/* The list as it is now stays binding until enough of it hold the change with this serial. With
 * `majority`, enough is a majority of it, the host included. */
void kex_quorum_bind_list (KexQuorum *self, guint64 serial, gboolean majority);
/* That keeper knows that it has left, and so counts as holding every change to the list. */
void kex_quorum_excuse (KexQuorum *self, const char *key);
void kex_quorum_drop_former_lists (KexQuorum *self);

KexSafety kex_quorum_assess (KexQuorum *self);
/* No former list binds any more. */
gboolean kex_quorum_is_settled (KexQuorum *self);
