#pragma once

#include <gio/gio.h>

/* A small versioned key file that is read at once and written by a thread. A damaged one is set
 * aside; one that is newer or cannot be read is never overwritten.
 * Signal: failed (const char *message), always from the main loop. */

#define KEX_TYPE_LEDGER (kex_ledger_get_type ())
G_DECLARE_FINAL_TYPE (KexLedger, kex_ledger, KEX, LEDGER, GObject)

KexLedger *kex_ledger_new (const char *folder, const char *name);

/* The group "Kex" is the ledger's own. */
GKeyFile *kex_ledger_get_keys (KexLedger *self);
void kex_ledger_save (KexLedger *self);
/* Blocks until it is saved, as dropping the last reference does. */
void kex_ledger_flush (KexLedger *self);
