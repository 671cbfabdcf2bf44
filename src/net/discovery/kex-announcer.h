#pragma once

#include "net/discovery/kex-announcement.h"

#include <glib-object.h>

/* Announces one party through Avahi, whenever Avahi runs, until it is disposed of.
 *
 *   void state-changed (KexAnnouncer *, gpointer) */
#define KEX_TYPE_ANNOUNCER (kex_announcer_get_type ())
G_DECLARE_FINAL_TYPE (KexAnnouncer, kex_announcer, KEX, ANNOUNCER, GObject)

KexAnnouncer *kex_announcer_new (void);

/* Copies `announcement`. Cheap, so call it on every change of the party. */
void kex_announcer_update (KexAnnouncer *self, const KexAnnouncement *announcement);
/* KEX_DISCOVERY_RUNNING only once the party was seen to be found. */
KexDiscoveryState kex_announcer_get_state (KexAnnouncer *self);
