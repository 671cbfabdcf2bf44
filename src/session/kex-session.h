#pragma once

#include "client/kex-party.h"
#include "library/kex-profile.h"
#include "net/discovery/kex-nearby-list.h"
#include "session/kex-internet-state.h"
#include "session/kex-session-state.h"

/* One stay in one party, as host or guest, however often that changes. Make one, connect to its
 * signals and its party's, and call one of the ways to begin; for another game, leave and make
 * another. Nothing blocks.
 *
 * Signals:
 *   "changed" ()               any getter has a new answer
 *   "host-changed" ()          another computer hosts now: see kex_party_get_host()
 *   "warning" (GError)         play goes on, but the person should know: the disk is full */
#define KEX_TYPE_SESSION (kex_session_get_type ())
G_DECLARE_FINAL_TYPE (KexSession, kex_session, KEX, SESSION, GObject)

/* `nearby` may be NULL. With it, a party that has moved is found again. */
KexSession *kex_session_new (KexProfile *profile, KexNearbyList *nearby);

/* Ways to begin. KexParty::table-joined says when there is a table to show. */

/* Neither listens nor is announced. */
void kex_session_play (KexSession *self, const KexPlan *plan);
/* The same, going on from the end of `match`, whose setup is the plan's. Nothing is shuffled. */
void kex_session_play_from (KexSession *self, const KexPlan *plan, const KexMatch *match);
/* The same for a record. Its people and bots keep their seats; or, `against_bots`, the profile's
 * owner takes the seat to move and bots take the rest. */
void kex_session_play_record (KexSession *self, const KexRecord *record, gboolean against_bots);
/* `plan` may be NULL for a party with no table yet; the rest is as for opening to the network. */
gboolean kex_session_host (KexSession *self, const KexPlan *plan, const char *party_name,
                           const char *password, GError **error);
/* A guest who finds just one table at a player's party sits down at it, or else watches it. */
void kex_session_join_nearby (KexSession *self, KexNearbyParty *party);
/* A name, an IPv4 or IPv6 address, or an invite link; or a whole invitation, with its further links
 * and its password. */
void kex_session_join_address (KexSession *self, const char *address);
/* Goes on with a saved party. A network one is looked for first, and else hosted again. */
void kex_session_continue (KexSession *self, KexSavedMatch *saved);

/* "host:port" for a person to confirm, or NULL and why `address` is none. */
char *kex_session_describe_address (const char *address, GError **error);

KexParty *kex_session_get_party (KexSession *self);
KexProfile *kex_session_get_profile (KexSession *self);
KexSessionState kex_session_get_state (KexSession *self);
/* Why the session has ended (NULL if it was left), is reconnecting, needs trust, or needs the
 * password again (NULL the first time). */
const GError *kex_session_get_error (KexSession *self);
/* What is being joined, to show while connecting: a party's name or an address. May be NULL. */
const char *kex_session_get_destination (KexSession *self);
/* No other computer can take part. */
gboolean kex_session_is_local (KexSession *self);
/* The party runs in this process, local or not. */
gboolean kex_session_is_hosting (KexSession *self);
/* Local games always allow hints and analysis; others if the table does, or the match is over. */
gboolean kex_session_allows_hints (KexSession *self, KexTable *table);

/* The table's match with its players, to save, copy or review. */
KexRecord *kex_session_dup_record (KexSession *self, KexTable *table);

void kex_session_give_password (KexSession *self, const char *password);
void kex_session_trust (KexSession *self);

/* Makes a local game listen and announces it. `party_name` and `password` may be NULL or empty. */
gboolean kex_session_open_to_network (KexSession *self, const char *party_name,
                                      const char *password, GError **error);
/* While hosting a network party. NULL or "" removes it. Those who are connected stay in. */
void kex_session_set_password (KexSession *self, const char *password);
/* While hosting a network party: a translated sentence that says why friends will not see it
 * listed, or NULL if nothing is known to be wrong. */
const char *kex_session_get_listing_problem (KexSession *self);
/* While hosting a network party. On, it asks the router to open the port, and makes a password if
 * need be. It goes off by itself if the password is removed, or another computer takes over. */
void kex_session_set_internet (KexSession *self, gboolean on);
/* Clear it before returning to the main loop. */
KexInternetState kex_session_get_internet (KexSession *self);

/* Where friends can reach the party, best first, each ready for "Join by Address". Never NULL. */
GStrv kex_session_dup_addresses (KexSession *self);
/* A kex:// link for each of the host's networks, best first. Never NULL. */
GStrv kex_session_dup_invite_links (KexSession *self);
/* The first of those; NULL in a local game. */
char *kex_session_dup_invite_link (KexSession *self);
/* Likewise http://HOST:PORT/#CODE, on a guest too. Empty unless the host serves browsers, and is on
 * this network or has a public URL. */
GStrv kex_session_dup_browser_links (KexSession *self);
/* While hosting: lets in browsers from other networks too, unencrypted. Off in a new session. */
void kex_session_set_outside_browsers (KexSession *self, gboolean allowed);
gboolean kex_session_get_outside_browsers (KexSession *self);

/* While reconnecting: nobody has taken over, and this computer could, on its own say-so. */
gboolean kex_session_can_continue_here (KexSession *self);
/* Then: the one player, of those still in touch, who should do that. NULL if not known. */
KexPlayer *kex_session_get_suggested_host (KexSession *self);
void kex_session_continue_here (KexSession *self);

/* Ends the session in any state. A hosted party passes to another computer, and an unfinished match
 * stays saved. Finishes within about two seconds: hold the application until then. The callback
 * may be NULL. */
void kex_session_leave_async (KexSession *self, GAsyncReadyCallback callback, gpointer user_data);
void kex_session_leave_finish (KexSession *self, GAsyncResult *result);
