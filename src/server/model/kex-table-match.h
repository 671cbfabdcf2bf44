#pragma once

#include "server/model/kex-model-table.h"

/* Every change to a table's match. Each raises the revision and keeps the standings. Callers have
 * checked that the change is allowed, and a commit follows each. */

/* `rand` shuffles the seats. */
void kex_model_table_start (KexModelTable *table, GRand *rand);
void kex_model_table_act (KexModelTable *table, const KexAction *action);
/* Ends the match by material: the weakest resigns first. Level is a draw where the game has one. */
void kex_model_table_adjudicate (KexModelTable *table);
void kex_model_table_undo (KexModelTable *table, guint length);
void kex_model_table_redo (KexModelTable *table);
/* Back to the waiting room, with the second seat first, and the seats of those who left open. */
void kex_model_table_reset (KexModelTable *table);
/* A new, empty match. The table must have the seats for it. */
void kex_model_table_replace_match (KexModelTable *table, const KexSetup *setup);

/* For a finished match: what the results log has of it, or would have if it counted. */
KexModelResult *kex_model_table_dup_result (const KexModelTable *table);
