#pragma once

#include "client/kex-votes.h"
#include "ui/boards/kex-board.h"
#include "ui/boards/kex-scene.h"

/* Marks the moves that a team has voted for, for as long as the board shows the position that they
 * are for. Copies `votes`; NULL clears them. */
void kex_board_set_votes (KexBoard *self, const KexVotes *votes);

/* For the board. It goes by the moves' text, which in every game names one square or two. */
void kex_vote_marks_draw (const KexVotes *votes, const KexScene *scene);
