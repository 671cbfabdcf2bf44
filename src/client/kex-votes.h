#pragma once

#include "client/kex-roster.h"
#include "core/kex-match.h"
#include "net/kex-protocol.h"

typedef struct
{
  char move[KEX_MOVE_TEXT_SIZE];
  guint count;
  gboolean own; /* a person at this computer is among them */
} KexVotedMove;

/* How a team's vote stands, as far as this computer may know. A value. */
typedef struct
{
  guint revision;
  guint ply; /* the length of the log that the move will extend */
  guint seat;
  guint voted;
  guint voters;
  gboolean is_public; /* no person is on the other side, so a big screen may show the moves */
  guint64 own_voters; /* a bit for the index of each person at this computer who has voted */
  guint n_moves;
  KexVotedMove moves[KEX_MAX_TEAM_MEMBERS]; /* the one that leads is first */
} KexVotes;

/* Takes the message `votes`. */
void kex_votes_read (KexVotes *self, JsonObject *message, KexRoster *roster);
/* Whether they are for the next move of that match. */
gboolean kex_votes_are_for (const KexVotes *self, const KexMatch *match);
/* "3 of 5 have voted" */
char *kex_votes_dup_count (const KexVotes *self);
