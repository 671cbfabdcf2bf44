#pragma once

#include "net/discovery/kex-announcement.h"

#include <glib-object.h>

/* One host that discovery found. Its key never changes; for all else there is
 *
 *   void changed (KexNearby *, gpointer) */
#define KEX_TYPE_NEARBY (kex_nearby_get_type ())
G_DECLARE_FINAL_TYPE (KexNearby, kex_nearby, KEX, NEARBY, GObject)

/* Well-formed, with a name that is safe to show, but only a stranger's claim. */
const KexAnnouncement *kex_nearby_get_announcement (KexNearby *self);
/* For kex_connect_async(), the best first. */
const char *const *kex_nearby_get_addresses (KexNearby *self);

/* For the discovery. Both copy their arguments. */
KexNearby *kex_nearby_new (const KexAnnouncement *announcement, const char *const *addresses);
void kex_nearby_update (KexNearby *self, const KexAnnouncement *announcement,
                        const char *const *addresses);
