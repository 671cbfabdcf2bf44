#pragma once

#include "client/kex-chat.h"
#include "client/kex-plan.h"
#include "client/kex-table-score.h"
#include "core/kex-match.h"
#include "net/kex-lineup.h"

/* A table as this computer sees it. The object lasts through rematches and changes of host, until
 * the table closes or gets another setup. Requests change nothing by themselves: the host's answer
 * does, later. One that is refused comes back as KexParty::refused.
 *
 * Signals:
 *   "changed" ()        any getter has a new answer; follows each of the next two
 *   "match-changed" ()  the log grew, shrank or was replaced: show kex_table_get_match()
 *   "started" ()        another match began (start, rematch); seats may have moved
 *   "move-settled" (const char *move, gboolean played)
 *                       the fate of a move that was on its way when the connection broke
 *   "declined" (guint proposal)  an offer that this computer made was turned down
 *   "replaced" (KexTable)  it goes on as that object, which has another setup; "closed" follows
 *   "closed" ()         the table is gone */
#define KEX_TYPE_TABLE (kex_table_get_type ())
G_DECLARE_FINAL_TYPE (KexTable, kex_table, KEX, TABLE, GObject)

guint kex_table_get_id (KexTable *self);
const KexSetup *kex_table_get_setup (KexTable *self);
const KexPlanOptions *kex_table_get_options (KexTable *self);
KexPhase kex_table_get_phase (KexTable *self);
/* May be NULL. */
KexPlayer *kex_table_get_opener (KexTable *self);
/* Of KexSeat, in order. */
GListModel *kex_table_get_seats (KexTable *self);
KexSeat *kex_table_get_seat (KexTable *self, guint number);
guint kex_table_count_seats (KexTable *self, KexHolder holder);
/* The first seat of a person at this computer, or KEX_NO_SEAT. */
guint kex_table_get_local_seat (KexTable *self);
/* Of KexPlayer. */
GListModel *kex_table_get_spectators (KexTable *self);
/* A person at this computer sits or watches here. Only then do the match and the chat follow. */
gboolean kex_table_get_joined (KexTable *self);
/* This computer opened the table or moderates the party: it may set seats, start, cover, close. */
gboolean kex_table_get_managed (KexTable *self);
KexChat *kex_table_get_chat (KexTable *self);

/* Never NULL; empty while the table waits. Valid until the next "match-changed". */
const KexMatch *kex_table_get_match (KexTable *self);
/* Differs for every match ever played. */
const char *kex_table_get_match_id (KexTable *self);
/* When the turn timer runs out, on g_get_monotonic_time()'s clock; 0 if none runs. While a move is
 * being shown this is further off than `turn_seconds`: clamp the countdown. */
gint64 kex_table_get_deadline (KexTable *self);
const KexTableScore *kex_table_get_score (KexTable *self);
/* kex-seating.h has what can be done about it. */
const KexLineup *kex_table_get_lineup (KexTable *self);

/* Before the match */

/* `player` is a person at this computer, or NULL for the profile's owner. With KEX_NO_SEAT, the
 * first open seat is taken. */
void kex_table_sit (KexTable *self, guint seat, KexPlayer *player);
void kex_table_stand (KexTable *self, guint seat);
void kex_table_set_bot (KexTable *self, guint seat, KexLevel level);
void kex_table_set_open (KexTable *self, guint seat);
/* Puts a bot in every open seat. */
void kex_table_fill (KexTable *self, KexLevel level);
void kex_table_start (KexTable *self);

/* At any time */

void kex_table_watch (KexTable *self);
/* Everybody at this computer stops sitting and watching. */
void kex_table_leave (KexTable *self);
void kex_table_close (KexTable *self);

/* During the match */

/* A person at this computer is to move, the connection is up, and no move is on its way. */
gboolean kex_table_can_move (KexTable *self);
/* Sends a move such as "c4", or says in a player's words why not. */
gboolean kex_table_move (KexTable *self, const char *move, GError **error);
/* The move that the host has not answered yet, or NULL. */
const char *kex_table_get_pending_move (KexTable *self);
gboolean kex_table_can_resign (KexTable *self, guint seat);
void kex_table_resign (KexTable *self, guint seat);
/* Hands an absent player's seat to a bot. */
gboolean kex_table_can_cover (KexTable *self, guint seat);
void kex_table_cover (KexTable *self, guint seat);
/* For a covered seat of this computer. */
void kex_table_take_back (KexTable *self, guint seat);

/* An undo goes back to this computer's last turn. With no other computer's people at the table, an
 * offer takes effect at once: this is the local game's Undo. */
gboolean kex_table_can_offer (KexTable *self, KexProposal proposal);
void kex_table_offer (KexTable *self, KexProposal proposal);
KexProposal kex_table_get_offer (KexTable *self);
/* Who made the pending offer, or NULL. */
KexSeat *kex_table_get_offerer (KexTable *self);
/* The pending offer waits for this computer. */
gboolean kex_table_can_answer (KexTable *self);
void kex_table_answer (KexTable *self, gboolean accept);
gboolean kex_table_can_redo (KexTable *self);
void kex_table_redo (KexTable *self);
/* For someone who is out, when only bots are left: they play to the end at once. */
gboolean kex_table_can_skip (KexTable *self);
void kex_table_skip (KexTable *self);

/* After it */

gboolean kex_table_can_rematch (KexTable *self);
void kex_table_rematch (KexTable *self);
