#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* Owns the profile, and has one window.
 *
 * Actions, which other programs may activate over D-Bus:
 *   host               starts hosting at once, with the last setup
 *   join               asks for an address
 *   join-address (s)   joins without asking
 *   show-turn          goes to the table that waits for this computer
 *   preferences, about, sound, quit */
#define KEX_TYPE_APPLICATION (kex_application_get_type ())
G_DECLARE_FINAL_TYPE (KexApplication, kex_application, KEX, APPLICATION, AdwApplication)

KexApplication *kex_application_new (void);

/* Makes this a separate instance with its own key and settings. Call it before registering. */
void kex_application_use_profile (KexApplication *self, const char *name);
/* Quits without asking, but hands over a hosted party and saves first. */
void kex_application_stop (KexApplication *self);
/* Why the profile could not be opened, once registered; NULL if all is well. */
const GError *kex_application_get_failure (KexApplication *self);

KexProfile *kex_application_get_profile (KexApplication *self);
/* Discovery starts with the first call. */
KexNearbyList *kex_application_get_nearby (KexApplication *self);
