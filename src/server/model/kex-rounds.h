#pragma once

#include "server/model/kex-model.h"

/* Every step of a tournament. Callers have checked that it is allowed, and a commit follows. */

/* Everybody who is here, of KexModelPlayer: they are entered unasked. */
GPtrArray *kex_rounds_list_candidates (const KexModel *model);

void kex_rounds_start (KexModel *model, const KexTournamentPlan *plan,
                       const KexModelPlayer *organiser);
/* Enters those who have come since. */
void kex_rounds_enter_newcomers (KexModel *model);

/* During a break. A round needs two players, and room for its tables. */
gboolean kex_rounds_can_begin (const KexModel *model);
void kex_rounds_begin (KexModel *model);

/* During a round. */
gboolean kex_rounds_is_played_out (const KexModel *model);
/* Whether somebody who has left is still in a match, or a sleeping phone has no bot. */
gboolean kex_rounds_has_absentees (const KexModel *model);
/* Deals with one of those at each table: who has left resigns. */
void kex_rounds_replace_absentees (KexModel *model);
/* Decides the matches that are still going. */
void kex_rounds_adjudicate (KexModel *model);
/* On to the next break, or after the last round to the podium. */
void kex_rounds_advance (KexModel *model);

/* To the podium as things stand; if matches had to be decided, with the next advance. */
void kex_rounds_end (KexModel *model);
void kex_rounds_remove (KexModel *model);
