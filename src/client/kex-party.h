#pragma once

#include "client/kex-table.h"

/* Every message of this domain is translated and fit to show. */
#define KEX_PARTY_ERROR (kex_party_error_quark ())

typedef enum
{
  KEX_PARTY_ERROR_OFFLINE, /* no connection to the host just now */
  KEX_PARTY_ERROR_REFUSED,
  KEX_PARTY_ERROR_INPUT, /* what was typed into a chat cannot be sent */
} KexPartyError;

/* The party as one computer sees it. It outlives any one connection, and any one host.
 *
 * Read-only properties: "name", "connected", "me" (KexPlayer), "host" (KexPlayer), "moderator"
 * (gboolean), "unread" (guint, over all chats), "code" (also notified for the public URL and the
 * host's features).
 *
 * Signals:
 *   "table-joined" (KexTable)       this computer has come to sit or watch there: show it
 *   "line-added" (KexChat, KexChatLine)  a line that counts as unread
 *   "mute-changed" ()               somebody was muted or unmuted
 *   "refused" (GError)              the host turned a request down */
#define KEX_TYPE_PARTY (kex_party_get_type ())
G_DECLARE_FINAL_TYPE (KexParty, kex_party, KEX, PARTY, GObject)

GQuark kex_party_error_quark (void);

/* Empty until the host has first answered. */
const char *kex_party_get_name (KexParty *self);
guint kex_party_get_epoch (KexParty *self);
gboolean kex_party_get_connected (KexParty *self);
/* If the host confirms nothing because it cannot write to its disk, a sentence that says so. */
const char *kex_party_get_disk_trouble (KexParty *self);
/* The profile's owner; NULL until the host has first answered. */
KexPlayer *kex_party_get_me (KexParty *self);
/* Offer only what the host has. */
gboolean kex_party_host_has (KexParty *self, KexFeatures features);
/* What a browser needs to join; NULL unless the host lets browsers in. */
const char *kex_party_get_code (KexParty *self);
/* Where browsers reach the host through a proxy, or NULL. */
const char *kex_party_get_public_url (KexParty *self);
/* NULL in a dedicated party. */
KexPlayer *kex_party_get_host (KexParty *self);
/* This computer may remove and ban. */
gboolean kex_party_get_moderator (KexParty *self);
guint kex_party_get_unread (KexParty *self);

/* Of KexPlayer, in order of arrival: those present, and those away who hold a seat. */
GListModel *kex_party_get_players (KexParty *self);
/* Of KexPlayer: all who have finished a match, best first. */
GListModel *kex_party_get_standings (KexParty *self);
/* Of KexTable, by their numbers. */
GListModel *kex_party_get_tables (KexParty *self);
KexPlayer *kex_party_find_player (KexParty *self, guint id);
KexTable *kex_party_find_table (KexParty *self, guint id);
/* The table to show: of those joined, one still being played if there is one. May be NULL. */
KexTable *kex_party_get_current_table (KexParty *self);

KexChat *kex_party_get_chat (KexParty *self);
/* Of KexChat: the private ones, in the order they began. */
GListModel *kex_party_get_private_chats (KexParty *self);
/* Begins it if need be. */
KexChat *kex_party_get_private_chat (KexParty *self, KexPlayer *peer);

/* "table-joined" follows. */
void kex_party_open_table (KexParty *self, const KexPlan *plan);
/* The index that the person in a seat of the plan will have. `self` is NULL for a party to come. */
guint kex_party_foresee_index (KexParty *self, const KexPlan *plan, guint seat);
/* Seats a friend at this computer, who joins the party under `name` if need be. */
void kex_party_seat_friend (KexParty *self, KexTable *table, guint seat, const char *name);
/* `player` is a person at this computer. */
void kex_party_rename (KexParty *self, KexPlayer *player, const char *name);
/* Removes the player's computer from the party. */
void kex_party_remove (KexParty *self, KexPlayer *player, gboolean ban);
/* For moderators. The browsers that are in the party stay. */
void kex_party_renew_code (KexParty *self);
/* Lifts every ban. */
void kex_party_pardon (KexParty *self);
/* For moderators, unless a tournament is running. */
void kex_party_reset_standings (KexParty *self);
