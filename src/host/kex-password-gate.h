#pragma once

#include "server/kex-server.h"

/* Gives a server its password. Hashing one takes a moment off the main thread, and guests who
 * arrive meanwhile wait here. */
typedef struct KexPasswordGate KexPasswordGate;

typedef void (*KexGateOpened) (gpointer owner, KexChannel *channel, JsonObject *first);

/* It does not hold `server`. */
KexPasswordGate *kex_password_gate_new (KexServer *server, KexGateOpened opened, gpointer owner);
/* Those who wait are dropped without a word. */
void kex_password_gate_free (KexPasswordGate *self);

/* NULL for none. */
void kex_password_gate_set (KexPasswordGate *self, const char *password);
/* Makes one up, for newcomers only. */
void kex_password_gate_generate (KexPasswordGate *self);
gboolean kex_password_gate_is_generated (const KexPasswordGate *self);
/* NULL if there is none, or only its verifier is known, as after a change of host. */
const char *kex_password_gate_get (const KexPasswordGate *self);
gboolean kex_password_gate_has_password (const KexPasswordGate *self);

/* Whether the guest has to wait; `opened` is then called for it. `first` may be NULL. */
gboolean kex_password_gate_hold (KexPasswordGate *self, KexChannel *channel, JsonObject *first);
