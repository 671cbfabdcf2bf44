#pragma once

#include "server/kex-guests.h"

/* The computers that keep a copy of the party, and how much of it they hold. */
typedef struct KexKeepers KexKeepers;

typedef struct
{
  guint64 serial;   /* enough keepers hold every change up to this one */
  gboolean stalled; /* too few are connected for that to advance */
} KexSafety;

KexKeepers *kex_keepers_new (KexModel *model, KexGuests *guests);
void kex_keepers_free (KexKeepers *self);

/* For a guest that has just arrived; `offer` is NULL if it is no keeper. */
void kex_keepers_enrol (KexKeepers *self, const char *key, JsonObject *offer);
void kex_keepers_update (KexKeepers *self, const char *key, JsonObject *offer);
/* Puts one newcomer on the list, if its last change is safe. Call it at every commit. */
void kex_keepers_list_next (KexKeepers *self);
void kex_keepers_note_absent (KexKeepers *self, const char *key);
/* For one that knows it has left the party. */
void kex_keepers_release (KexKeepers *self, const char *key);
void kex_keepers_remove_absent (KexKeepers *self);

/* For the other keeper of two: until the lease ends, nothing is safe that it lacks. */
gboolean kex_keepers_grant_lease (KexKeepers *self, const char *key);
/* Ends a lease that has run out, and strikes a keeper that has stayed away off the list. Call it
 * now and then while that is needed. `stored` is the last serial on this computer's disk. */
void kex_keepers_review (KexKeepers *self, guint64 stored);
gboolean kex_keepers_need_review (KexKeepers *self);

/* Sends the model's changes, which `documents` has with patches, and a whole copy to whoever has
 * none. */
void kex_keepers_send (KexKeepers *self, JsonObject *documents);
void kex_keepers_note_kept (KexKeepers *self, const char *key, gint64 serial);
KexSafety kex_keepers_assess (KexKeepers *self);
/* Of KexGuest: the connected keepers that still lack this serial. */
GPtrArray *kex_keepers_list_laggards (KexKeepers *self, guint64 serial);
/* Takes the host off the list; returns the key of who should follow it, or NULL. */
const char *kex_keepers_abdicate (KexKeepers *self);
/* Tells the guests who cannot reach the successor that the party has ended. */
void kex_keepers_dismiss_cut_off (KexKeepers *self, const char *successor);

/* Puts the list into the party's document, if that is among `documents`, and returns them. */
JsonObject *kex_keepers_add_list (KexKeepers *self, JsonObject *documents);
void kex_keepers_restore (KexKeepers *self, JsonObject *party);
