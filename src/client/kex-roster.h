#pragma once

#include "client/kex-player-private.h"

/* Every player that a party knows of, in order of arrival, each with a name of their own. */
typedef struct KexRoster KexRoster;

KexRoster *kex_roster_new (const char *own_key);
void kex_roster_free (KexRoster *self);

/* Takes a `player` message. Returns the player, or NULL if the message is no good. */
KexPlayer *kex_roster_update (KexRoster *self, JsonObject *message, gboolean *added);
void kex_roster_remove (KexRoster *self, guint id);

/* Between these two, a player who is not updated is removed. */
void kex_roster_begin_census (KexRoster *self);
void kex_roster_end_census (KexRoster *self);

/* Of KexPlayer. */
GPtrArray *kex_roster_get_all (KexRoster *self);
KexPlayer *kex_roster_find (KexRoster *self, gint64 id);
/* Of a name that kex_fold_name() has folded: who is shown with it, and whether anybody lately was.
 */
KexPlayer *kex_roster_find_named (KexRoster *self, const char *folded);
gboolean kex_roster_had_name (KexRoster *self, const char *folded);
/* The first person at that computer, or NULL. */
KexPlayer *kex_roster_find_owner (KexRoster *self, const char *key);
/* Of KexPlayer: those whom an array of ids names, each once. */
GPtrArray *kex_roster_find_all (KexRoster *self, JsonArray *ids);
gboolean kex_roster_any_is_local (KexRoster *self, JsonArray *ids);

/* Brings the two lists, and who hosts or is idle, up to date. The sets are those of
 * kex_table_list_find_players(). */
void kex_roster_publish (KexRoster *self, const char *host_key, GHashTable *busy,
                         GHashTable *seated);
/* As kex_party_get_players() and kex_party_get_standings(). */
GListModel *kex_roster_get_listed (KexRoster *self);
GListModel *kex_roster_get_standings (KexRoster *self);
