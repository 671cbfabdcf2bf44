#pragma once

#include <gio/gio.h>

/* The hosts that were joined by address, with the fingerprint each had.
 * Signal: failed (const char *message), when the file is damaged or cannot be written. */

#define KEX_TYPE_KNOWN_SERVERS (kex_known_servers_get_type ())
G_DECLARE_FINAL_TYPE (KexKnownServers, kex_known_servers, KEX, KNOWN_SERVERS, GObject)

typedef struct
{
  char *host; /* a name or an IP address, without brackets */
  guint16 port;
  char *fingerprint;
  char *name; /* of its party */
} KexKnownServer;

/* `folder` is the profile's. Reads one small file at once; changes are written by a thread, and
 * dropping the last reference waits for it. */
KexKnownServers *kex_known_servers_new (const char *folder);

/* The fingerprint that this address must present, or NULL if any will do: on a first visit, and
 * for a private, link-local or loopback IP address, which passes from computer to computer. */
const char *kex_known_servers_get_pin (KexKnownServers *self, const char *host, guint16 port);
/* After a visit: replaces what was known of the address, and puts it first. */
void kex_known_servers_remember (KexKnownServers *self, const char *host, guint16 port,
                                 const char *fingerprint, const char *name);
void kex_known_servers_forget (KexKnownServers *self, const char *host, guint16 port);
/* The latest visit has index 0; NULL past the end. Valid until the next change. */
const KexKnownServer *kex_known_servers_get_recent (KexKnownServers *self, guint index);
