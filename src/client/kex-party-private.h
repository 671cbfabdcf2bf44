#pragma once

#include "client/kex-party-link.h"
#include "client/kex-roster.h"

struct _KexParty
{
  GObject parent_instance;

  char *key;
  char *people[KEX_MAX_PEOPLE_PER_KEY]; /* the names at this computer, by index; some are NULL */
  KexChannel *channel;
  guint last_tag;

  char *name;
  char *host_key;
  guint epoch;
  gboolean ready;
  gboolean stalled;

  KexRoster *roster;
  GPtrArray *tables;  /* by id */
  GHashTable *census; /* from `welcome` to `ready`, the ids of the tables sent; else NULL */
  KexChat *chat;
  GListStore *private_chats;
  gboolean arrived;   /* at a table, and "table-joined" is yet to say so */
  guint latest_table; /* the id of the table last come to */

  /* Derived from the above by kex_party_refresh() */
  gboolean connected;
  gboolean moderator;
  guint unread;
  KexPlayer *me;
  KexPlayer *host;
  GListStore *listed_players;
  GListStore *listed_tables;
  GListStore *standings;
};

/* Brings the lists and properties up to date. */
void kex_party_refresh (KexParty *self);
void kex_party_adopt_player (KexParty *self, KexPlayer *player);
void kex_party_adopt_chat (KexParty *self, KexChat *chat);

/* `self` may be NULL. */
gboolean kex_party_check_connected (KexParty *self, GError **error);
/* Does nothing without a channel. */
void kex_party_send (KexParty *self, JsonObject *request);
/* Sends, or emits "refused" if there is no connection. */
void kex_party_ask (KexParty *self, JsonObject *request);
