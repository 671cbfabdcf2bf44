#pragma once

#include "server/model/kex-model.h"

/* How a table follows its people: it grows and shrinks, seats those who asked to play next, and
 * starts a rematch when they are ready. docs/tables.md has the rules. */

/* Brings every table that has changed in line. The commit calls it before anybody is told. */
void kex_seating_follow_changes (KexModel *model);

/* Not if its game or its teams fix the number of seats. */
gboolean kex_seating_can_be_flexible (const KexModelTable *table);
/* Whether a waiting table can start without more bots. */
gboolean kex_seating_is_complete (const KexModelTable *table);
/* For one that can. A flexible table drops its spare seat. `rand` shuffles the seats. */
void kex_seating_start (KexModelTable *table, GRand *rand);

/* Takes a finished table back to its waiting room, and seats those who play next. */
void kex_seating_reopen (KexModelTable *table);
/* The same, and it starts if it can. */
void kex_seating_rematch (KexModelTable *table);
/* The player's computer is ready for a rematch. The first to say so sets whom it waits for. */
void kex_seating_note_ready (KexModelTable *table, const KexModelPlayer *player);

/* For a waiting table. Where seats must go, open ones go first, then bots, then the last people. */
void kex_seating_change_setup (KexModelTable *table, const KexSetup *setup);

/* A line of chat for the player's computer alone, if that lacks the feature `tables`. It is in the
 * table's chat if the player is there. */
void kex_seating_tell_older (const KexModelTable *table, const KexModelPlayer *player,
                             const char *text);
void kex_seating_set_paused (KexModelTable *table, gboolean paused);
