#pragma once

#include "net/kex-protocol.h"

/* What a newer Kex wrote into a party's documents and this one does not know. It is passed on as it
 * came, so that nothing is lost by way of an older host. */
typedef struct KexUnknown KexUnknown;

KexUnknown *kex_unknown_new (void);
void kex_unknown_free (KexUnknown *self);

void kex_unknown_keep_document (KexUnknown *self, const char *name, JsonObject *document);
/* Keeps the members of each of `documents` that the one of its name in `understood` lacks, and the
 * party's unknown features. */
void kex_unknown_keep_members (KexUnknown *self, JsonObject *documents, JsonObject *understood);

/* Each adds to `documents`: the first to those that are there, the second whole ones. */
void kex_unknown_add_members (const KexUnknown *self, JsonObject *documents);
void kex_unknown_add_documents (const KexUnknown *self, JsonObject *documents);
/* Adds to a list of words. */
void kex_unknown_add_features (const KexUnknown *self, JsonArray *features);
