#pragma once

#include "client/kex-party.h"
#include "client/kex-seat-private.h"
#include "client/kex-votes.h"

/* Reads the setup of a `table` message. */
gboolean kex_table_read_setup (JsonObject *message, KexSetup *setup);
/* `former`, which is optional, hands down its chat. */
KexTable *kex_table_new (KexParty *party, guint id, const KexSetup *setup, KexTable *former);

/* These take the messages `table`, `action`, `votes` and `error`. */
void kex_table_update (KexTable *self, JsonObject *message);
void kex_table_apply_action (KexTable *self, JsonObject *message);
void kex_table_apply_votes (KexTable *self, JsonObject *message);
void kex_table_note_error (KexTable *self, JsonObject *message);

void kex_table_note_offered (KexTable *self, KexProposal proposal);
void kex_table_note_declined (KexTable *self, KexPlayer *decliner);
void kex_table_note_disconnected (KexTable *self);
void kex_table_note_closed (KexTable *self);
void kex_table_note_replaced (KexTable *self, KexTable *successor);
void kex_table_emit_changed (KexTable *self);

/* A request of this type about this table. */
JsonObject *kex_table_new_request (KexTable *self, const char *type);
/* Takes `request`. */
void kex_table_ask (KexTable *self, JsonObject *request);
/* Sends a legal move, which is then pending. */
void kex_table_send_move (KexTable *self, KexMove move);

/* NULL once the table is closed. */
KexParty *kex_table_get_party (KexTable *self);
guint kex_table_get_revision (KexTable *self);
/* The match is the host's at that revision. */
gboolean kex_table_get_in_step (KexTable *self);
/* The offer waits for this computer. */
gboolean kex_table_get_awaited (KexTable *self);
gboolean kex_table_get_redoable (KexTable *self);
/* As last sent, whichever turn they were for. */
const KexVotes *kex_table_peek_votes (KexTable *self);
