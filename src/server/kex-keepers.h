#pragma once

#include "server/kex-server-private.h"

/* The computers that keep a copy of the party, and how much of it they hold. */

void kex_keepers_init (KexServer *server);

/* For a guest that has just arrived; `offer` is NULL if it is no keeper. */
void kex_keepers_enrol (KexComputer *computer, JsonObject *offer);
void kex_keepers_update (KexComputer *computer, JsonObject *offer);
void kex_keepers_remove (KexServer *server, const char *key);
void kex_keepers_remove_absent (KexServer *server);
gboolean kex_keepers_has (KexServer *server, const char *key);

/* Sends the latest change, if `documents` is not NULL, and a whole copy to whoever has none. */
void kex_keepers_send (KexServer *server, JsonObject *documents);
void kex_keepers_note_kept (KexComputer *computer, gint64 serial);
/* The latest serial that enough keepers hold. */
guint64 kex_keepers_get_safe_serial (KexServer *server);
gboolean kex_keepers_are_too_few (KexServer *server);
/* Disconnects the keepers that still lack this serial. */
void kex_keepers_drop_laggards (KexServer *server, guint64 serial);
/* Takes the host off the list; returns the key of who should follow it, or NULL. */
const char *kex_keepers_abdicate (KexServer *server);

JsonArray *kex_keepers_describe (KexServer *server);
void kex_keepers_restore (KexServer *server, JsonArray *list);
