#pragma once

#include "client/kex-party.h"

/* Every table that a party knows of, by id, and the one that this computer came to last. */
typedef struct KexTableList KexTableList;

KexTableList *kex_table_list_new (KexParty *party);
void kex_table_list_free (KexTableList *self);

/* Finds or makes the table for a `table` message. NULL if the message is no good. */
KexTable *kex_table_list_ensure (KexTableList *self, JsonObject *message, gboolean *added);
/* Hands that table the message. */
void kex_table_list_update (KexTableList *self, KexTable *table, JsonObject *message);
void kex_table_list_remove (KexTableList *self, guint id);

/* Between these two, a table that is not updated is removed. */
void kex_table_list_begin_census (KexTableList *self);
void kex_table_list_end_census (KexTableList *self);

/* Of KexTable. */
GPtrArray *kex_table_list_get_all (KexTableList *self);
KexTable *kex_table_list_find (KexTableList *self, guint id);
/* As kex_party_get_current_table(). */
KexTable *kex_table_list_get_current (KexTableList *self);
void kex_table_list_note_arrival (KexTableList *self, KexTable *table);
/* The table that this computer has come to since the last call, or NULL. */
KexTable *kex_table_list_take_arrival (KexTableList *self);

/* Adds to two sets of KexPlayer: who sits or watches at a match that has yet to end, and who holds
 * any seat. */
void kex_table_list_find_players (KexTableList *self, GHashTable *busy, GHashTable *seated);
/* Of KexTable: the tables as they were when last published. */
GListModel *kex_table_list_get_listed (KexTableList *self);
void kex_table_list_publish (KexTableList *self);
