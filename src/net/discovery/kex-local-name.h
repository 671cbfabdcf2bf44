#pragma once

#include <gio/gio.h>

/* Looks up NAME.local through Avahi. GResolver can only where the C library has an mDNS module,
 * and the Flatpak runtime has none. */

gboolean kex_name_is_local (const char *name);
void kex_local_name_look_up_async (const char *name, GCancellable *cancellable,
                                   GAsyncReadyCallback callback, gpointer user_data);
/* An IP address, with its interface if that is needed; NULL if there is none, or no Avahi. */
char *kex_local_name_look_up_finish (GAsyncResult *result);
