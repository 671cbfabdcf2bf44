#pragma once

#include <glib.h>

/* Knocks on a TCP port every few seconds, and sends nothing. Avahi never reports a host whose link
 * was cut as gone, so the discovery has to find that out for itself. */
typedef struct _KexProbe KexProbe;

typedef enum
{
  KEX_PROBE_ALIVE,
  KEX_PROBE_UNKNOWN, /* no answer yet, but it is early */
  KEX_PROBE_DEAD,
} KexProbeState;

/* Comes from the main loop, and may free the probe. */
typedef void (*KexProbeChanged) (gpointer owner);

/* `host` is an IP address. */
KexProbe *kex_probe_new (const char *host, guint16 port, KexProbeChanged changed, gpointer owner);
void kex_probe_free (KexProbe *self);
KexProbeState kex_probe_get_state (const KexProbe *self);
