#pragma once

#include "client/kex-party-connection.h"
#include "client/kex-roster.h"
#include "client/kex-table-list.h"

/* What the rest of client/ may do with a party. */

typedef enum
{
  KEX_CONNECTION_DETACHED,
  KEX_CONNECTION_ATTACHED, /* and waiting for `welcome` */
  KEX_CONNECTION_LOADING,  /* from `welcome` to `ready` */
  KEX_CONNECTION_READY,
  KEX_CONNECTION_STALLED,
  KEX_CONNECTION_STALLED_BY_DISK,
} KexConnectionState;

typedef struct KexPartyConnection KexPartyConnection;

KexPartyConnection *kex_party_connection_new (void);
void kex_party_connection_free (KexPartyConnection *self);
KexConnectionState kex_party_connection_get_state (const KexPartyConnection *self);
/* Empty until a host has first answered. */
const char *kex_party_connection_get_host_key (const KexPartyConnection *self);

KexPartyConnection *kex_party_get_connection (KexParty *self);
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

/* Brings the lists and properties up to date. */
void kex_party_refresh (KexParty *self, gboolean names_changed);
/* After players or tables have changed: refreshes unless more is loading, and tells of a table that
 * this computer has come to. */
void kex_party_settle (KexParty *self, gboolean names_changed);

/* For these, `self` may be NULL. */

gboolean kex_party_check_connected (KexParty *self, GError **error);
/* Takes `request`, and sends it if there is a channel. */
void kex_party_send (KexParty *self, JsonObject *request);
/* Likewise, but emits "refused" if there is no connection. */
void kex_party_ask (KexParty *self, JsonObject *request);
