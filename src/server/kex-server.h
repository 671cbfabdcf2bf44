#pragma once

#include "net/kex-password.h"

/* The party as its host keeps it. It knows guests only as channels; docs/protocol.md says what it
 * does with them.
 *
 * Properties, read-only and notified: "n-players" (present), "n-free-seats", "stalled", "code".
 * Signals:
 *   "moderator-added" (const char *key): that computer has used up the secret.
 *   "changed" (JsonObject *documents, guint64 serial): the documents that changed, each whole, a
 *     patch (see store/kex-patch.h), or null for a deleted one. The first emission has all of them.
 */

#define KEX_TYPE_SERVER (kex_server_get_type ())
G_DECLARE_FINAL_TYPE (KexServer, kex_server, KEX, SERVER, GObject)

typedef struct
{
  const char *name;              /* NULL keeps a restored party's name */
  const char *key;               /* this computer's; its players are moderators */
  const char *const *moderators; /* further keys, ended by NULL; optional */
  gboolean dedicated;            /* no keepers, and the epoch never changes */
  /* For a restored party: the last host handed it to this computer, or made that its deputy. Any
   * other new host confirms nothing until a majority of the keepers hold its copy. */
  gboolean appointed;
  /* Confirm no change until kex_server_confirm_stored() has been called for it. */
  gboolean wait_for_storage;
  guint32 seed; /* for shuffles and bots; 0 picks one */
} KexServerConfig;

KexServer *kex_server_new (const KexServerConfig *config);
/* Carries on a party from its documents, with every player away and every log checked. A table or
 * player that cannot be read is left out and named by kex_server_get_damage(). Unless dedicated,
 * the epoch becomes `epoch`, or one more than the documents' if that is higher. */
KexServer *kex_server_new_from_documents (const KexServerConfig *config, JsonObject *documents,
                                          guint epoch, GError **error);
/* Translated sentences, one a line; NULL if everything was read. */
const char *kex_server_get_damage (KexServer *self);

const char *kex_server_get_party_id (KexServer *self);
const char *kex_server_get_name (KexServer *self);
guint kex_server_get_epoch (KexServer *self);
guint kex_server_get_n_players (KexServer *self);
guint kex_server_get_n_free_seats (KexServer *self);
gboolean kex_server_get_stalled (KexServer *self);
gboolean kex_server_has_password (KexServer *self);

void kex_server_set_name (KexServer *self, const char *name);
/* NULL for no password. Forgets the admitted keys, except those now connected. A new password
 * also renews the code, which stands in for it. */
void kex_server_set_verifier (KexServer *self, KexVerifier *verifier);
/* A password for newcomers only: whoever is in the party stays in, connected or not. */
void kex_server_set_verifier_for_newcomers (KexServer *self, KexVerifier *verifier);
/* NULL without a password. */
KexVerifier *kex_server_get_verifier (KexServer *self);

/* The first guest to give this in a `moderate` request becomes a moderator. It is not saved. */
void kex_server_set_moderator_secret (KexServer *self, const char *secret);

/* What a browser needs to get in. */
const char *kex_server_get_code (KexServer *self);
void kex_server_renew_code (KexServer *self);
/* TRUE at first. FALSE also sends away the browsers that are here. */
void kex_server_set_serves_browsers (KexServer *self, gboolean serves);
/* Where browsers reach the party through a proxy, or NULL. Guests are told; it is not saved. */
void kex_server_set_public_url (KexServer *self, const char *url);

/* Takes a reference. `first` is the guest's first message if the caller has read it, else NULL. */
void kex_server_add_guest (KexServer *self, KexChannel *channel, JsonObject *first);

/* The change with this serial, and all before it, are on disk. */
void kex_server_confirm_stored (KexServer *self, guint64 serial);
/* While storage fails, the party is stalled. */
void kex_server_set_storage_failed (KexServer *self, gboolean failed);
/* "Continue Here": stops counting on the keepers that are not connected, which ends a stall. */
void kex_server_drop_absent_keepers (KexServer *self);

/* Says `bye` to everyone: `handover` to the first willing keeper that is connected if `hand_over`
 * is set and there is one, else `closed`, or `restarting` if dedicated. Returns whether it handed
 * over. The channels flush on the main loop. Disposing a running server drops them without a word.
 */
gboolean kex_server_stop (KexServer *self, gboolean hand_over);
