#pragma once

#include "server/kex-host-table.h"

/* Every change to a table's match. Each raises the revision, keeps the standings and tells the
 * guests. Callers have checked that the change is allowed. */

void kex_proceedings_start (KexHostTable *table);
void kex_proceedings_act (KexHostTable *table, const KexAction *action);
void kex_proceedings_undo (KexHostTable *table, guint length);
void kex_proceedings_redo (KexHostTable *table);
void kex_proceedings_rematch (KexHostTable *table);
