#pragma once

#include "core/kex-pairing.h"
#include "server/model/kex-model.h"

/* A tournament's standings, as they follow from the results log. */

typedef struct
{
  KexModelPlayer *player;
  guint index; /* among the entrants, which is also that of `history.met` */
  gboolean resting;
  guint played;
  guint points;
  guint wins;
  guint opponents;   /* their points, added up */
  guint final_place; /* 0 unless it played in a final that is over */
  guint32 lot;
  guint last_bye; /* the round, or 0 */
  KexPairingEntrant history;
} KexRank;

/* Of KexRank, best first: by place in the final, points, wins, opponents' points, and lot. */
GArray *kex_ranking_new (const KexModel *model);
/* Only those who would be seated if the next round began now. */
GArray *kex_ranking_new_seatable (const KexModel *model);

/* The message `tournament`. */
JsonObject *kex_ranking_dup_message (const KexModel *model);
