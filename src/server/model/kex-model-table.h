#pragma once

#include "core/kex-level.h"
#include "core/kex-match.h"
#include "net/kex-lineup.h"
#include "server/model/kex-results.h"

/* A table as its host keeps it: who is where. kex-table-match.h changes its match. */

typedef struct KexModelTeam KexModelTeam;

/* A seat, or the place of one member in a team. */
typedef struct
{
  KexHolder holder;
  KexModelTeam *team;      /* that holds the seat */
  KexModelTeam *member_of; /* NULL for a seat */

  KexModelPlayer *player;
  gboolean covered;
  gboolean left;
  guint timeouts; /* in a row */

  guint bot_id;
  guint bot_number;
  guint bot_look; /* 0 until the commit gives it one */
  KexLevel level;
} KexModelSeat;

/* An offer that is still open. */
typedef struct
{
  KexProposal kind;
  KexModelPlayer *player;
  guint length;       /* of the log after the undo */
  GPtrArray *waiting; /* KexModelPlayer */
  GPtrArray *agreed;  /* likewise, for the count in each team */
  GPtrArray *refused;
  gboolean backed; /* by its own seat, so the others are being asked */
} KexModelOffer;

typedef struct
{
  KexChanges *changes; /* NULL until it is in a party */
  KexResults *results; /* likewise */
  guint tournament;    /* the id of the one that it belongs to, or 0 */
  guint round;
  guint id;
  KexModelPlayer *opener;
  GArray *seats;         /* KexModelSeat */
  GPtrArray *teams;      /* KexModelTeam: those that hold a seat */
  GPtrArray *spectators; /* KexModelPlayer */
  guint turn_seconds;
  gboolean hints;
  gboolean shuffle;
  KexLineup lineup;
  gint64 abandoned; /* Unix time since when all its players are gone, else 0; only if dedicated */

  KexMatch *match;
  char *match_id;
  gboolean started;
  gboolean counted;
  gboolean adjudicated; /* the round was ended, and the last actions are the host's verdict */
  gboolean skipping;    /* the bots that are left play it out at once */
  guint revision;
  KexModelOffer *offer;
  GSList *undone; /* the KexMatch before each undo, latest first */
  guint show_ms;  /* how long a board takes to show the last revision */

  GQueue chat;
} KexModelTable;

/* Takes the match. The seats are open. */
KexModelTable *kex_model_table_new (KexMatch *match);
void kex_model_table_free (KexModelTable *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexModelTable, kex_model_table_free)

/* For whoever sets a field directly. */
void kex_model_table_touch (KexModelTable *self);
/* An event in the table's chat. */
void kex_model_table_announce (KexModelTable *self, const KexModelSeat *seat, const char *kind);

KexPhase kex_model_table_get_phase (const KexModelTable *self);

/* NULL for a number that is no seat. */
KexModelSeat *kex_model_table_get_seat (const KexModelTable *self, gint64 seat);
/* The player's seat, or their place in a team. */
KexModelSeat *kex_model_table_find_seat (const KexModelTable *self, const KexModelPlayer *player);
KexModelSeat *kex_model_table_find_team (const KexModelTable *self, const KexModelTeam *team);
/* Of KexModelSeat: the seats in order, with a team's members in place of its seat. */
GPtrArray *kex_model_table_list_holders (const KexModelTable *self);
/* For a member, that of the team's seat. */
guint kex_model_table_get_number (const KexModelTable *self, const KexModelSeat *seat);
/* Of a match that is still being played. */
gboolean kex_model_table_is_out (const KexModelTable *self, const KexModelSeat *seat);
/* The id of its player, bot or team. */
guint kex_model_seat_get_id (const KexModelSeat *seat);
guint kex_model_table_count_open (const KexModelTable *self);
gboolean kex_model_seat_is_of (const KexModelSeat *seat, const KexComputer *computer);
/* Whether an offer needs the assent of the seat's player. A cover alone does not end that, since
 * others can order one. */
gboolean kex_model_seat_has_say (const KexModelSeat *seat);
gboolean kex_model_table_seats (const KexModelTable *self, const KexComputer *computer);
/* Whether a player of another computer has a seat and has not left it. */
gboolean kex_model_table_is_shared (const KexModelTable *self, const KexComputer *computer);
gboolean kex_model_table_names (const KexModelTable *self, const KexModelPlayer *player);
gboolean kex_model_table_is_run_by (const KexModelTable *self, const KexComputer *computer);

/* The players who watch, or have a seat and have not left. */
GPtrArray *kex_model_table_list_people (const KexModelTable *self);
gboolean kex_model_table_is_visited_by (const KexModelTable *self, const KexComputer *computer);
gboolean kex_model_table_is_deserted (const KexModelTable *self);

/* A new bot takes its id from `next_id`. */
void kex_model_table_seat_bot (KexModelTable *self, KexModelSeat *seat, KexLevel level,
                               guint *next_id);
void kex_model_table_seat_player (KexModelTable *self, KexModelSeat *seat, KexModelPlayer *player);
/* The players in the seat then watch. A member's place is freed. */
void kex_model_table_vacate (KexModelTable *self, KexModelSeat *seat);
void kex_model_table_add_spectator (KexModelTable *self, KexModelPlayer *player);
void kex_model_table_set_covered (KexModelTable *self, KexModelSeat *seat, gboolean covered);

void kex_model_table_clear_offer (KexModelTable *self);
void kex_model_table_clear_undone (KexModelTable *self);
