#pragma once

#include "server/kex-server-private.h"

/* The computers that keep a copy of the party, and how much of it they hold. */

typedef struct
{
  guint64 serial;   /* enough keepers hold every change up to this one */
  gboolean stalled; /* too few are connected for that to advance */
} KexSafety;

void kex_keepers_init (KexServer *server);

/* For a guest that has just arrived; `offer` is NULL if it is no keeper. */
void kex_keepers_enrol (KexComputer *computer, JsonObject *offer);
void kex_keepers_update (KexComputer *computer, JsonObject *offer);
/* For one that has stayed away, and may still vote elsewhere. */
void kex_keepers_remove (KexServer *server, const char *key);
/* For one that knows it has left the party. */
void kex_keepers_release (KexServer *server, const char *key);
void kex_keepers_remove_absent (KexServer *server);

/* Sends the latest change, if `documents` is not NULL, and a whole copy to whoever has none. */
void kex_keepers_send (KexServer *server, JsonObject *documents);
void kex_keepers_note_kept (KexComputer *computer, gint64 serial);
KexSafety kex_keepers_assess (KexServer *server);
/* Disconnects the keepers that still lack this serial. */
void kex_keepers_drop_laggards (KexServer *server, guint64 serial);
/* Takes the host off the list; returns the key of who should follow it, or NULL. */
const char *kex_keepers_abdicate (KexServer *server);

JsonArray *kex_keepers_describe (KexServer *server);
void kex_keepers_restore (KexServer *server, JsonArray *list);
