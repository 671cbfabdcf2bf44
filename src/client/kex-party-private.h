#pragma once

#include "client/kex-party-link.h"
#include "client/kex-roster.h"
#include "client/kex-table-list.h"

/* What the rest of client/ may do with a party. */

KexRoster *kex_party_get_roster (KexParty *self);
KexTableList *kex_party_get_table_list (KexParty *self);
/* The name of the person with this index at this computer, or NULL. */
const char *kex_party_get_person (KexParty *self, guint index);
void kex_party_set_person (KexParty *self, guint index, const char *name);

/* These take the messages of their names. */
void kex_party_take_welcome (KexParty *self, JsonObject *message);
void kex_party_take_code (KexParty *self, JsonObject *message);
void kex_party_take_ready (KexParty *self, JsonObject *message);
void kex_party_take_stalled (KexParty *self, JsonObject *message);
/* Brings the lists and properties up to date, after players or tables have changed. */
void kex_party_settle (KexParty *self, gboolean names_changed);
void kex_party_adopt_player (KexParty *self, KexPlayer *player);
void kex_party_adopt_chat (KexParty *self, KexChat *chat);

gboolean kex_party_is_attached (KexParty *self);
/* `self` may be NULL. */
gboolean kex_party_check_connected (KexParty *self, GError **error);
/* Does nothing without a channel. */
void kex_party_send (KexParty *self, JsonObject *request);
/* Sends, or emits "refused" if there is no connection. */
void kex_party_ask (KexParty *self, JsonObject *request);
