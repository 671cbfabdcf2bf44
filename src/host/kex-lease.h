#pragma once

#include <gio/gio.h>
#include <netinet/in.h>

/* Asking the home router to forward a TCP port. All of this blocks, though never past a deadline.
 * Only the default gateway is believed, and only so far. */

/* So short that a port is soon closed again after a crash. */
#define KEX_LEASE_SECONDS 120

/* The later, the further the request got. */
typedef enum
{
  KEX_LEASE_ASKING,
  KEX_LEASE_NO_ROUTER,
  KEX_LEASE_REFUSED,
  KEX_LEASE_SECOND_NAT,
  KEX_LEASE_GRANTED,
} KexLeaseState;

typedef struct
{
  KexLeaseState state;
  guint16 port;
  guint16 public_port; /* the one to ask for, and then the one that was granted */
  guint seconds;
  gint64 deadline; /* on the monotonic clock */
  char gateway[INET_ADDRSTRLEN];
  char own_address[INET_ADDRSTRLEN];
  char public_address[INET_ADDRSTRLEN];
  char upnp_url[256]; /* empty unless the router was asked by UPnP */
  char upnp_service[128];
} KexLease;

/* Fills in the gateway, and this computer's address towards it. FALSE if there is none. */
gboolean kex_natpmp_find_gateway (KexLease *lease);

/* Each takes or renews the lease, and fills in the rest of it. */
KexLeaseState kex_natpmp_request (KexLease *lease);
KexLeaseState kex_upnp_request (KexLease *lease, GCancellable *cancellable);

void kex_natpmp_release (const KexLease *lease);
void kex_upnp_release (const KexLease *lease);
