#pragma once

#include "server/model/kex-model.h"

/* The party as the documents that keepers and storage hold. */

#define KEX_DOCUMENT_PARTY "party"

/* Whether any of the model's changes is to a document. */
gboolean kex_documents_have_changed (const KexModel *model);
/* The changed documents, with null for deleted ones. With `patches`, a table whose log has
 * only grown is given as a patch. */
JsonObject *kex_documents_dup_changes (const KexModel *model, gboolean patches);
/* The one of the party, by itself. */
JsonObject *kex_documents_dup_party (const KexModel *model);
JsonObject *kex_documents_dup_all (const KexModel *model);

/* Into a new model. Each part that had to be left out adds a line to `damage`. */
gboolean kex_documents_restore (KexModel *model, JsonObject *documents, GString *damage,
                                GError **error);
