#pragma once

#include "server/model/kex-model-table.h"

/* Several who hold one seat. Each member is a KexModelSeat of its own, which has no number. */

typedef struct
{
  KexModelPlayer *player;
  char move[KEX_MOVE_TEXT_SIZE];
} KexVote;

struct KexModelTeam
{
  guint id; /* among those of players and bots */
  guint number;
  char *name; /* NULL until it is given one */
  KexTeamMode mode;
  GPtrArray *members; /* KexModelSeat, in the order in which they take turns */
  guint next;         /* the index of the member whose turn is next, if they are there */
  GArray *votes;      /* KexVote for this turn, oldest first */
  gboolean closed;    /* the time for this turn's vote is up */
  GQueue chat;
};

KexModelTeam *kex_model_team_new (KexTeamMode mode, guint number, guint id);
void kex_model_team_free (KexModelTeam *self);
/* Cleans the name. An empty one leaves the team with its number. */
void kex_model_team_set_name (KexModelTeam *self, const char *name);

/* Appends a member that is still open. */
KexModelSeat *kex_model_team_add_member (KexModelTeam *self);
/* Frees the member. */
void kex_model_team_remove_member (KexModelTeam *self, KexModelSeat *member);
/* The first of the computer's players who has not left, or NULL. */
KexModelSeat *kex_model_team_find_member (const KexModelTeam *self, const KexComputer *computer);
/* A bot, or a person who is connected and has not left. */
gboolean kex_model_member_is_present (const KexModelSeat *member);
guint kex_model_team_count_present (const KexModelTeam *self);
/* Whether a person is here, or has only just lost their connection. */
gboolean kex_model_team_expects_anyone (const KexModelTeam *self);

/* Taking turns */

/* NULL if nobody is present. */
KexModelSeat *kex_model_team_get_mover (const KexModelTeam *self);
/* After the mover has moved. */
void kex_model_team_rotate (KexModelTeam *self);
/* After one of the team's moves was undone. */
void kex_model_team_rotate_back (KexModelTeam *self);

/* Voting */

void kex_model_team_vote (KexModelTeam *self, KexModelPlayer *player, const char *move);
void kex_model_team_withdraw_vote (KexModelTeam *self, const KexModelPlayer *player);
void kex_model_team_clear_votes (KexModelTeam *self);
/* Those who have voted, and those present who have not. */
guint kex_model_team_count_voters (const KexModelTeam *self);
/* There is a vote, and nobody present is without one. */
gboolean kex_model_team_has_voted (const KexModelTeam *self);
/* The moves that have votes, as text, valid until the next vote. The one with most is first, and of
 * equals the one with the oldest vote. */
GPtrArray *kex_model_team_rank_moves (const KexModelTeam *self);
