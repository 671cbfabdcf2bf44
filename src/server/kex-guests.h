#pragma once

#include "server/kex-outbox.h"
#include "server/model/kex-model.h"

/* The admitted connections, one to a key. */
typedef struct KexGuests KexGuests;
typedef struct KexGuest KexGuest;

/* `message` is NULL when the connection has ended. The guest may be dropped. */
typedef void (*KexGuestFunc) (KexGuest *guest, JsonObject *message, gpointer user_data);

KexGuests *kex_guests_new (KexOutbox *outbox);
/* Drops them all. `bye` is optional. */
void kex_guests_free (KexGuests *self, JsonObject *bye);

KexGuest *kex_guests_add (KexGuests *self, KexChannel *channel, KexComputer *computer,
                          KexGuestFunc func, gpointer user_data);
KexGuest *kex_guests_find (const KexGuests *self, const char *key);
/* Of KexGuest. */
GPtrArray *kex_guests_list (const KexGuests *self);
/* Those who are at the table, or those who are not. */
GPtrArray *kex_guests_list_by_table (KexGuests *self, const KexModelTable *table, gboolean at);
/* Those who could not reach that keeper if it hosted. */
GPtrArray *kex_guests_list_cut_off (const KexGuests *self, const KexModelKeeper *keeper);
/* Ends the connection, with a `bye` if there is a reason, and frees the guest. */
void kex_guests_drop (KexGuests *self, KexGuest *guest, const char *reason);

/* Whoever does not know yet is told at once, past the outbox, which is what is stuck. `reason` is a
 * static string, or NULL once the stall is over. */
void kex_guests_tell_stall (KexGuests *self, const char *reason);

const char *kex_guest_get_key (const KexGuest *self);
KexChannel *kex_guest_get_channel (const KexGuest *self);
KexComputer *kex_guest_get_computer (const KexGuest *self);
/* Returns those of the features that the guest lacks, each only the first time. */
KexFeatures kex_guest_note_lack (KexGuest *self, KexFeatures features);
/* FALSE if the guest is past its rate of requests. */
gboolean kex_guest_charge_request (KexGuest *self);

/* Queued behind the changes made so far. `self` may be NULL, for a computer that is away. */
void kex_guest_send (KexGuest *self, JsonObject *message);
void kex_guest_send_line (KexGuest *self, GBytes *line);

/* The server's `bye` also names its protocol. */
JsonObject *kex_bye_new (const char *reason);

/* For each of `guests`, these lines go out ahead of whatever it is sent next, in the same write. */
void kex_guests_defer (const GPtrArray *guests, GBytes *lines, guint ms);
/* Sends what has been deferred for its `ms`. Returns the ms until more is due, or 0 for never. */
guint kex_guests_send_overdue (KexGuests *self);
