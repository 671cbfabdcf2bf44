#pragma once

#include "server/model/kex-model.h"

/* The latest view of each table that somebody without the rules is at. */
typedef struct KexViews KexViews;

KexViews *kex_views_new (void);
void kex_views_free (KexViews *self);

/* Adds `view`, which is made once for each revision. */
void kex_views_describe (KexViews *self, const KexModelTable *table, JsonObject *message);
void kex_views_forget (KexViews *self, guint table);
