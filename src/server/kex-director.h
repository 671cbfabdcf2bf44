#pragma once

#include "server/kex-commit-hook.h"
#include "server/model/kex-model.h"

/* Keeps the evening's time: it announces each winner once the boards have shown the last move, and
 * takes a tournament from round to round. */
typedef struct KexDirector KexDirector;

KexDirector *kex_director_new (KexModel *model, KexCommitHook commit);
void kex_director_free (KexDirector *self);

/* Before guests are told of the changes, since it may add to them. */
void kex_director_follow_changes (KexDirector *self);
