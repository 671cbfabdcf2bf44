#pragma once

#include "client/kex-party.h"
#include "client/kex-seat-private.h"
#include "client/kex-votes.h"

/* A table's parts, each with the table's functions that concern it in its own file. */
typedef struct KexTableMatch KexTableMatch;
typedef struct KexTableOffer KexTableOffer;

/* What a `table` message did to the match. */
typedef struct
{
  gboolean is_another;
  gboolean log_changed;
  char settled_move[KEX_MOVE_TEXT_SIZE]; /* it was on its way when the connection broke; or empty */
  gboolean was_played;
} KexMatchChange;

KexTableMatch *kex_table_match_new (const KexSetup *setup);
void kex_table_match_free (KexTableMatch *self);
KexMatchChange kex_table_match_update (KexTableMatch *self, JsonObject *message);
KexTableMatch *kex_table_peek_match (KexTable *self);

KexTableOffer *kex_table_offer_new (void);
void kex_table_offer_free (KexTableOffer *self);
/* Takes a `table` message's `offer`, which may be NULL. */
void kex_table_offer_update (KexTableOffer *self, JsonObject *object, KexRoster *roster);
KexTableOffer *kex_table_peek_offer (KexTable *self);

/* `former`, which is optional, hands down its chat. */
KexTable *kex_table_new (KexParty *party, guint id, const KexSetup *setup, KexTable *former);

/* These take the messages `table`, `action`, `votes` and `error`. */
void kex_table_update (KexTable *self, JsonObject *message);
void kex_table_apply_action (KexTable *self, JsonObject *message);
void kex_table_apply_votes (KexTable *self, JsonObject *message);
void kex_table_note_error (KexTable *self, JsonObject *message);

void kex_table_note_declined (KexTable *self, KexPlayer *decliner);
void kex_table_note_disconnected (KexTable *self);
void kex_table_note_closed (KexTable *self);
void kex_table_note_replaced (KexTable *self, KexTable *successor);
void kex_table_emit_changed (KexTable *self);

/* A request of this type about this table. */
JsonObject *kex_table_new_request (KexTable *self, const char *type);
/* Takes `request`. */
void kex_table_ask (KexTable *self, JsonObject *request);

/* NULL once the table is closed. */
KexParty *kex_table_get_party (KexTable *self);
guint kex_table_get_revision (KexTable *self);
gboolean kex_table_is_online (KexTable *self);
/* It is online and joined, and its match is under way. */
gboolean kex_table_is_playing (KexTable *self);
/* No other computer has a person seated there. */
gboolean kex_table_is_all_local (KexTable *self);
/* As last sent, whichever turn they were for. */
const KexVotes *kex_table_peek_votes (KexTable *self);
