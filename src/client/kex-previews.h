#pragma once

#include "client/kex-party.h"

/* The matches at all tables, for the lobby and the big screen. The host sends a move only once the
 * boards at its table have shown it.
 *
 * Signal "changed" (guint table): kex_previews_find() has a new answer for the table with that id.
 */
#define KEX_TYPE_PREVIEWS (kex_previews_get_type ())
G_DECLARE_FINAL_TYPE (KexPreviews, kex_previews, KEX, PREVIEWS, GObject)

KexPreviews *kex_party_get_previews (KexParty *self);

/* The host sends them for as long as somebody has subscribed and not unsubscribed. */
void kex_previews_subscribe (KexPreviews *self);
void kex_previews_unsubscribe (KexPreviews *self);
/* NULL until the host has sent the table's present match, which an older one never does. Good until
 * the next "changed". */
const KexMatch *kex_previews_find (KexPreviews *self, KexTable *table);

/* For the rest of client/ */

KexPreviews *kex_previews_new (KexParty *party);
/* Takes the message `preview`. */
void kex_previews_update (KexPreviews *self, JsonObject *message);
