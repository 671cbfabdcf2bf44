#pragma once

#include "net/kex-protocol.h"
#include "server/model/kex-changes.h"
#include "server/model/kex-rate.h"

/* The party's players, grouped by the computer they sit at. */
typedef struct KexPlayers KexPlayers;

typedef enum
{
  KEX_PRESENCE_GONE,
  KEX_PRESENCE_ASLEEP, /* a browser that is still expected, but no longer waited for */
  KEX_PRESENCE_AWAY,   /* and waited for */
  KEX_PRESENCE_HERE,
} KexPresence;

typedef struct
{
  char *key;
  GPtrArray *players; /* KexModelPlayer */
  guint first_person; /* who acts unless a request says otherwise */
  gboolean moderator;
  gboolean browser;
  gboolean screen;      /* a browser that only shows the party, and has no players */
  KexFeatures features; /* from its last `hello` */
  KexPresence presence;
  gboolean missed; /* the chat has said that it is away */
  GQueue private_chat;
  KexRate chat_rate;
  KexRate preview_rate; /* in bytes */
} KexComputer;

typedef struct
{
  KexChanges *changes;
  guint id;
  KexComputer *computer;
  guint index;
  guint look; /* see kex_read_look() */
  char *name;
  guint played, wins, draws, points; /* the sum of its results */
} KexModelPlayer;

/* `moderators` is optional. */
KexPlayers *kex_players_new (KexChanges *changes, const char *host, const char *const *moderators);
void kex_players_free (KexPlayers *self);

/* Of KexModelPlayer, oldest first. */
const GPtrArray *kex_players_get_all (const KexPlayers *self);
KexModelPlayer *kex_players_find (const KexPlayers *self, gint64 id);
KexComputer *kex_players_find_computer (const KexPlayers *self, const char *key);
/* Finds the computer, or adds it with no players. */
KexComputer *kex_players_ensure_computer (KexPlayers *self, const char *key);
/* Frees a computer that has no players. */
void kex_players_remove_computer (KexPlayers *self, KexComputer *computer);
void kex_players_make_moderator (KexPlayers *self, KexComputer *computer);
/* The name must be clean. */
KexModelPlayer *kex_players_add (KexPlayers *self, KexComputer *computer, guint id, guint index,
                                 guint look, const char *name);
/* Returns NULL for a document that makes no sense. */
KexModelPlayer *kex_players_restore (KexPlayers *self, JsonObject *document);
/* Frees the player, and with its last player a computer that is gone. */
void kex_players_remove (KexPlayers *self, KexModelPlayer *player);

KexModelPlayer *kex_computer_find_player (const KexComputer *self, gint64 index);

/* Adds the members that the player's message and document share. */
void kex_model_player_describe (const KexModelPlayer *self, JsonObject *object);
/* An event in the party's chat. `text` is optional. */
void kex_model_player_announce (const KexModelPlayer *self, const char *kind, const char *text);

/* Reads {index, name}; returns the clean name, or NULL if either is missing or out of range. */
char *kex_person_parse (JsonObject *object, guint *index);
