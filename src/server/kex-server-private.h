#pragma once

#include "server/kex-outbox.h"
#include "server/kex-rate.h"
#include "server/kex-server.h"

/* The state that the files of this folder share. Whatever enters the server from outside (a
 * message, a timer, a bot's answer) changes it, queues messages, and ends with kex_server_commit().
 */

typedef struct KexComputer KexComputer;
typedef struct KexGuest KexGuest;
typedef struct KexHostPlayer KexHostPlayer;
typedef struct KexHostTable KexHostTable;

struct _KexServer
{
  GObject parent_instance;

  char *id;
  char *name;
  char *key;
  guint epoch;
  GStrv moderators;
  gboolean dedicated;
  gboolean wait_for_storage;
  gboolean stopped;
  gboolean host_is_new; /* the party has yet to be told who hosts now */
  GRand *rand;
  GString *damage;

  /* Admission */
  KexVerifier *verifier;
  GPtrArray *admitted; /* keys, oldest first */
  GPtrArray *banned;
  GHashTable *guesses_by_address; /* KexRate */
  KexRate guesses;

  /* Who and what is in the party */
  GHashTable *guests;    /* set of KexGuest, admitted or not */
  GHashTable *computers; /* key → KexComputer */
  GPtrArray *players;    /* KexHostPlayer, by id */
  GPtrArray *tables;     /* KexHostTable, by id */
  guint next_player;
  guint next_table;
  guint n_players;
  guint n_free_seats;
  guint64 audience_stamp;
  guint lobby_timer;

  GQueue chat;
  gint64 last_chat_id;

  /* Making changes safe */
  KexOutbox *outbox;
  GHashTable *dirty; /* set of document names */
  guint64 serial;
  guint64 stored;
  GPtrArray *keepers;
  GPtrArray *former_quorums;
  gboolean stalled;
  guint64 watched_serial;
  guint watchdog;
  guint pending_commit;
};

/* Hands the changed documents to keepers and storage, and sends what that makes safe to send. */
void kex_server_commit (KexServer *self);
