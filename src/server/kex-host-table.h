#pragma once

#include "core/kex-level.h"
#include "core/kex-match.h"
#include "server/kex-server-private.h"

/* A table as its host keeps it: who is where. kex-referee.h runs its match. */

typedef enum
{
  KEX_OCCUPANT_NOBODY,
  KEX_OCCUPANT_PLAYER,
  KEX_OCCUPANT_BOT,
} KexOccupant;

typedef struct
{
  KexOccupant occupant;

  KexHostPlayer *player;
  gboolean covered;
  gboolean left;

  guint bot_id;
  guint bot_number;
  KexLevel level;
} KexHostSeat;

/* Bits, so that a request can name the phases it is good for. */
typedef enum
{
  KEX_HOST_PHASE_WAITING = 1 << 0,
  KEX_HOST_PHASE_PLAYING = 1 << 1,
  KEX_HOST_PHASE_OVER = 1 << 2,
} KexHostPhase;

typedef enum
{
  KEX_HOST_OFFER_DRAW,
  KEX_HOST_OFFER_UNDO,
} KexHostOfferKind;

/* An offer that is still open. */
typedef struct
{
  KexHostOfferKind kind;
  KexHostPlayer *player;
  guint length;       /* of the log after the undo */
  GPtrArray *waiting; /* KexHostPlayer */
} KexHostOffer;

typedef struct KexReferee KexReferee;

struct KexHostTable
{
  KexServer *server;
  guint id;
  KexHostPlayer *opener;
  GArray *seats;         /* KexHostSeat */
  GPtrArray *spectators; /* KexHostPlayer */
  guint turn_seconds;
  gboolean hints;
  gboolean shuffle;

  KexMatch *match;
  char *match_id;
  gboolean started;
  gboolean counted;
  guint revision;
  KexHostOffer *offer;
  GSList *undone; /* the KexMatch before each undo, latest first */
  KexReferee *referee;

  GQueue chat;
  gboolean stale; /* the lobby has yet to be told of a change */
};

/* Takes the match. The seats are open, and the table is not yet in the server's list. */
KexHostTable *kex_host_table_new (KexServer *server, KexMatch *match);
void kex_host_table_free (KexHostTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexHostTable, kex_host_table_free)

KexHostTable *kex_host_table_find (KexServer *server, gint64 id);
KexHostPhase kex_host_table_get_phase (const KexHostTable *self);

/* NULL for a number that is no seat. */
KexHostSeat *kex_host_table_get_seat (const KexHostTable *self, gint64 seat);
KexHostSeat *kex_host_table_find_seat (const KexHostTable *self, const KexHostPlayer *player);
guint kex_host_table_count_open (const KexHostTable *self);
gboolean kex_host_seat_is_of (const KexHostSeat *seat, const KexComputer *computer);
gboolean kex_host_table_seats (const KexHostTable *self, const KexComputer *computer);
/* Whether a player of another computer has a seat and has not left it. */
gboolean kex_host_table_is_shared (const KexHostTable *self, const KexComputer *computer);
gboolean kex_host_table_names (const KexHostTable *self, const KexHostPlayer *player);
gboolean kex_host_table_is_run_by (const KexHostTable *self, const KexComputer *computer);

/* The players who watch, or have a seat and have not left. */
GPtrArray *kex_host_table_list_people (const KexHostTable *self);
gboolean kex_host_table_is_visited_by (const KexHostTable *self, const KexComputer *computer);
gboolean kex_host_table_is_deserted (const KexHostTable *self);

void kex_host_table_seat_bot (KexHostTable *self, KexHostSeat *seat, KexLevel level);
void kex_host_table_seat_player (KexHostTable *self, KexHostSeat *seat, KexHostPlayer *player);
/* A player in the seat then watches. */
void kex_host_table_vacate (KexHostTable *self, KexHostSeat *seat);
void kex_host_table_add_spectator (KexHostTable *self, KexHostPlayer *player);

void kex_host_table_clear_offer (KexHostTable *self);
void kex_host_table_clear_undone (KexHostTable *self);
