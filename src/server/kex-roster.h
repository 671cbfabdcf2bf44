#pragma once

#include "server/kex-server-private.h"

/* The party's players, grouped by the computer they sit at. */

struct KexComputer
{
  KexServer *server;
  char *key;
  KexGuest *guest;     /* NULL while away */
  GPtrArray *players;  /* KexHostPlayer */
  guint absence_timer; /* runs while away and still expected back */
  gboolean restored;   /* away only because the host is new */
  GQueue private_chat;
  KexRate chat_rate;
  guint64 audience_stamp;
};

struct KexHostPlayer
{
  guint id;
  KexComputer *computer;
  guint index;
  char *name;
  guint played, wins, draws;
  GBytes *line;   /* the `player` message as last published */
  gboolean stale; /* the lobby has yet to be sent `line` */
};

/* Finds the computer, or adds it with no players. */
KexComputer *kex_computer_ensure (KexServer *server, const char *key);
/* Only for the server's own table of computers. */
void kex_computer_free (KexComputer *self);
gboolean kex_computer_is_moderator (const KexComputer *self);
/* Neither here nor expected back. */
gboolean kex_computer_is_gone (const KexComputer *self);
KexHostPlayer *kex_computer_find_player (const KexComputer *self, gint64 index);
/* Forgets a computer that is gone, as far as no table or standing needs it. It may be freed. */
void kex_computer_prune (KexComputer *self);

/* The name must be clean. */
KexHostPlayer *kex_host_player_add (KexComputer *computer, guint id, guint index, const char *name);
/* Only for the server's own list of players. */
void kex_host_player_free (KexHostPlayer *self);
KexHostPlayer *kex_host_player_find (KexServer *server, gint64 id);
/* Forgets a player that no table or standing needs. */
void kex_host_player_prune (KexHostPlayer *self);
/* Makes room by forgetting the oldest players who are gone, standings and all. */
gboolean kex_roster_make_room (KexServer *server, guint players);

/* Reads {index, name}; returns the clean name, or NULL if either is missing or out of range. */
char *kex_person_parse (JsonObject *object, guint *index);
JsonObject *kex_host_player_dup_document (const KexHostPlayer *self);
/* Returns NULL for a document that makes no sense. */
KexHostPlayer *kex_host_player_restore (KexServer *server, JsonObject *document);
/* Brings `line` up to date. */
void kex_host_player_encode (KexHostPlayer *self);
