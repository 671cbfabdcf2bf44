#pragma once

#include "client/kex-party-link.h"
#include "library/kex-autosave.h"
#include "library/kex-profile-private.h"
#include "net/discovery/kex-announcer.h"
#include "net/kex-address.h"
#include "server/kex-server.h"
#include "session/kex-election.h"
#include "session/kex-host-connection.h"
#include "session/kex-peer-dialer.h"
#include "session/kex-peer-listener.h"
#include "session/kex-session.h"

/* How long a saved party is looked for: discovery takes up to 3 s. */
#define KEX_LOOK_TIME (4 * G_TIME_SPAN_SECOND)

typedef enum
{
  KEX_REACH_LOCAL,
  KEX_REACH_PLAYERS, /* hosted by whichever player's computer has it now */
  KEX_REACH_DEDICATED,
} KexReach;

/* Moments on the monotonic clock, 0 for never. */
typedef struct
{
  gint64 lost;        /* since when there is no steady host */
  gint64 promised;    /* the last vote or claim */
  gint64 backed;      /* since when a majority would vote here */
  gint64 saw_usurper; /* first sight of a lone host that nobody elected */
  gint64 look_until;  /* when a saved party that was not found is hosted again */
} KexMoments;

struct _KexSession
{
  GObject parent_instance;

  KexProfile *profile;
  KexNearbyList *nearby;
  KexParty *party;
  GCancellable *cancellable; /* cancelled by the end */
  KexSessionState state;
  GError *error;
  KexReach reach;
  char *party_id; /* NULL until it is known */
  gboolean begun; /* past the first connection */
  gboolean host_is_new;
  guint pending_change;

  /* For the first connection */
  char *destination;
  GStrv addresses;
  char *pin;
  KexAddress *typed;
  char *password;
  gboolean wants_table;
  KexPlan *plan;
  KexMatch *plan_match;

  KexHostConnection *link;
  char *host_key; /* of the last host that answered */
  KexPeerListener *door;
  gboolean offer_outdated; /* the host has not heard how this keeper can be reached */

  /* While hosting */
  KexServer *server;
  KexAnnouncer *announcer;
  gboolean copy_outdated; /* the server has yet to send its documents */
  gboolean unelected;
  GPtrArray *queue;     /* guests who wait while the password is being prepared, else NULL */
  KexReplica *fallback; /* the saved party, while hosting it again may yet prove a mistake */
  guint fallback_promise;

  /* For finding or choosing a host */
  KexReplica *copy;
  KexContacts *contacts;
  guint promised; /* no host of an earlier epoch is followed */
  KexPeerDialer *lookout;
  KexElection *election;
  guint tick;
  KexMoments moments;
  gboolean may_continue_here;

  KexAutosave *autosave;
  GHashTable *saved_matches; /* the id of the unfinished match that is saved, by table */
};

/* kex-session.c */

/* `error` may be NULL. */
void kex_session_set_state (KexSession *self, KexSessionState state, const GError *error);
void kex_session_emit_changed (KexSession *self);
void kex_session_end (KexSession *self, const GError *error);
void kex_session_fail (KexSession *self, KexSessionError code, const char *text);
const char *kex_session_get_key (KexSession *self);

/* Disposes of a part at once, also from inside one of its signals, and clears the pointer. */
#define kex_clear_part(pointer) g_clear_pointer (pointer, kex_dispose_part)
void kex_dispose_part (gpointer part);

/* kex-session-guest.c */

/* Says hello on `channel`. There must be no other link. */
void kex_session_link (KexSession *self, KexChannel *channel);
void kex_session_unlink (KexSession *self);
/* Tells the host whether and where this computer can be reached. */
void kex_session_update_offer (KexSession *self);

/* kex-session-join.c */

void kex_session_dial (KexSession *self);
void kex_session_note_first_welcome (KexSession *self, KexChannel *channel, JsonObject *welcome);
/* Opens the planned table, or joins the only one. */
void kex_session_go_to_table (KexSession *self);

/* kex-session-host.c */

gboolean kex_session_open_door (KexSession *self, GError **error);
/* Hosts the copy, at `epoch` or later. On failure the session ends. */
gboolean kex_session_host_copy (KexSession *self, guint epoch, gboolean unelected);
/* Drops the server, if there is one, and the link, without a word. */
void kex_session_withdraw (KexSession *self);
/* Gives up the fallback. */
void kex_session_commit_to_hosting (KexSession *self);

/* kex-session-recover.c */

/* Starts or stops looking for the host, as the session's state calls for. */
void kex_session_update_recovery (KexSession *self);
void kex_session_stop_search (KexSession *self);
/* Takes what a computer at the door says, unless that is for the server: then it returns FALSE. */
gboolean kex_session_answer_door (KexSession *self, KexChannel *channel, JsonObject *message);
/* No host is steady for this computer, which therefore may vote. */
gboolean kex_session_is_adrift (KexSession *self);
/* A `seek` or `status` that says how things stand here. */
JsonObject *kex_session_new_report (KexSession *self, const char *type);

/* kex-session-elect.c */

void kex_session_consider_claiming (KexSession *self);
void kex_session_answer_claim (KexSession *self, KexChannel *channel, JsonObject *claim);
void kex_session_count_vote (KexSession *self, KexChannel *channel, JsonObject *message);

/* kex-session-save.c */

void kex_session_start_saving (KexSession *self, const char *party_id);
void kex_session_stop_saving (KexSession *self, gboolean drop_matches);
/* After the copy changed: `change` is NULL if it was replaced. The callback is optional, and comes
 * once the change is on disk or cannot be. */
void kex_session_save_copy (KexSession *self, JsonObject *change, GAsyncReadyCallback callback,
                            gpointer user_data);
/* Saves the promise, the contacts and the kind of party. */
void kex_session_save_notes (KexSession *self, GAsyncReadyCallback callback, gpointer user_data);
void kex_session_watch_table (KexSession *self, KexTable *table);
/* A saved party was not found. */
void kex_session_host_again (KexSession *self);
/* A callback for the above, whose data is from kex_reply_new(): sends the message. */
typedef struct KexReply KexReply;
KexReply *kex_reply_new (KexChannel *channel, JsonObject *message);
void kex_reply_send (GObject *source, GAsyncResult *result, gpointer user_data);
