#pragma once

#include "app/server/kex-options.h"

#include <glib-object.h>

/* A dedicated party with its state folder and its log. */
#define KEX_TYPE_SERVICE (kex_service_get_type ())
G_DECLARE_FINAL_TYPE (KexService, kex_service, KEX, SERVICE, GObject)

/* Blocks while it reads the state folder; the main loop does the rest. */
KexService *kex_service_new (const KexOptions *options, GError **error);

/* Tells the guests, and runs the main loop until they have heard, or for a second. */
void kex_service_stop (KexService *self);
