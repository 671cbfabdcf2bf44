#pragma once

#include "net/discovery/kex-announcement.h"

#include <avahi-client/client.h>
#include <glib-object.h>

/* A connection to the Avahi daemon that comes back whenever the daemon does. Every call of
 * avahi-client waits for a D-Bus reply, so it has a thread of its own, and a `job` to do there. */
typedef struct _KexAvahi KexAvahi;

/* Called on that thread. */
typedef struct
{
  /* The daemon runs. The job reports how it fares. */
  void (*begin) (gpointer job, KexAvahi *avahi, AvahiClient *client);
  /* Once after each `begin`: free everything that was made from the client. */
  void (*end) (gpointer job);
  void (*free) (gpointer job);
} KexAvahiFuncs;

typedef void (*KexAvahiCall) (gpointer target, gpointer payload);
typedef void (*KexAvahiStateChanged) (GObject *owner);

/* From the main thread. `owner` hears nothing after kex_avahi_stop(), which returns at once and
 * leaves the freeing to the thread. */
KexAvahi *kex_avahi_start (GObject *owner, KexAvahiStateChanged state_changed,
                           const KexAvahiFuncs *funcs, gpointer job);
void kex_avahi_stop (KexAvahi *self);
KexDiscoveryState kex_avahi_get_state (KexAvahi *self);
void kex_avahi_tell_job (KexAvahi *self, KexAvahiCall call, gpointer payload,
                         GDestroyNotify destroy);

/* From the job. */
void kex_avahi_tell_owner (KexAvahi *self, KexAvahiCall call, gpointer payload,
                           GDestroyNotify destroy);
void kex_avahi_report_state (KexAvahi *self, KexDiscoveryState state);
/* Ends the job, and begins it again in a moment. */
void kex_avahi_restart (KexAvahi *self);
