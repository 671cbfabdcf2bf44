#pragma once

#include "client/kex-party.h"

/* What a guest may ask of a host with the feature `tables`, and the asking. */

/* A waiting table needs no more bots to start. */
gboolean kex_table_is_complete (KexTable *self);

/* Between matches, for who runs the table. It goes back to its waiting room. With
 * `options->flexible`, the number of seats in `setup` does not count. */
gboolean kex_table_can_configure (KexTable *self);
void kex_table_configure (KexTable *self, const KexSetup *setup, const KexPlanOptions *options);

/* For the profile's owner, who has no seat, where the next match has room. */
gboolean kex_table_can_play_next (KexTable *self);
gboolean kex_table_get_plays_next (KexTable *self);
void kex_table_set_plays_next (KexTable *self, gboolean wanted);

/* Somebody has asked for a rematch, and it does not wait for this computer. */
gboolean kex_table_get_ready (KexTable *self);
/* Starts it without those who are not ready. */
gboolean kex_table_can_force_rematch (KexTable *self);
void kex_table_force_rematch (KexTable *self);

gboolean kex_table_can_pause (KexTable *self);
void kex_table_set_paused (KexTable *self, gboolean paused);

/* Opens a table of two, and keeps its other seat for `rival`. */
gboolean kex_party_can_challenge (KexParty *self, KexPlayer *rival);
void kex_party_challenge (KexParty *self, KexPlayer *rival, const KexGame *game);
/* For whom the open seat is kept, or NULL. They accept with kex_table_sit(). */
KexPlayer *kex_table_get_challenged (KexTable *self);
void kex_table_decline_challenge (KexTable *self);
/* A table that is kept for a person at this computer, or NULL. Challenges by the muted are none. */
KexTable *kex_party_find_challenge (KexParty *self);
