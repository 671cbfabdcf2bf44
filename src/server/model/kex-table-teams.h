#pragma once

#include "server/model/kex-model-team.h"

/* The teams of one table, and how they follow its match. */

/* Gives the seat to a new team without members, whose id is from `next_id`. */
KexModelTeam *kex_model_table_seat_team (KexModelTable *table, KexModelSeat *seat, KexTeamMode mode,
                                         guint *next_id);
/* Takes the player from wherever they are at the table. The team must have room. */
void kex_model_table_join_team (KexModelTable *table, KexModelTeam *team, KexModelPlayer *player);
/* Of those that are still in and have room, the first with the fewest members; NULL if none. */
KexModelTeam *kex_model_table_find_smallest_team (const KexModelTable *table);
/* FALSE if no team has room, or if the player's computer lacks the feature. */
gboolean kex_model_table_join_smallest_team (KexModelTable *table, KexModelPlayer *player);
/* The computer's team, and that of `player` if it has several; NULL if it has none. */
KexModelTeam *kex_model_table_find_own_team (const KexModelTable *table,
                                             const KexModelPlayer *player);

/* The team whose vote is under way, or NULL. */
KexModelTeam *kex_model_table_get_voting_team (const KexModelTable *table);
/* Plays the move that leads that vote. There must be one. */
void kex_model_table_play_vote (KexModelTable *table);

/* Before a match: voting always has a timer. */
void kex_model_table_require_vote_timer (KexModelTable *table);
/* Before a rematch: drops the members who have gone. */
void kex_model_table_prune_teams (KexModelTable *table);
/* After the log has grown by `action`. */
void kex_model_table_advance_teams (KexModelTable *table, const KexAction *action);
/* Before the log is cut to `length`. */
void kex_model_table_rewind_teams (KexModelTable *table, guint length);
/* Before the match becomes `longer` again. */
void kex_model_table_replay_teams (KexModelTable *table, const KexMatch *longer);
void kex_model_table_clear_votes (KexModelTable *table);
