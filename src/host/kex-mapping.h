#pragma once

#include <gio/gio.h>
#include <netinet/in.h>

/* Asking the home router to forward a TCP port. All of this blocks, though never past a deadline.
 * Only the default gateway is believed, and only so far. */

/* So short that a port is soon closed again after a crash. */
#define KEX_MAPPING_SECONDS 120

/* The later, the further the request got. */
typedef enum
{
  KEX_MAPPING_ASKING,
  KEX_MAPPING_NO_ROUTER,
  KEX_MAPPING_REFUSED,
  KEX_MAPPING_SECOND_NAT,
  KEX_MAPPING_GRANTED,
} KexMappingState;

typedef struct
{
  KexMappingState state;
  guint16 port;
  guint16 public_port; /* the one to ask for, and then the one that was granted */
  guint seconds;
  gint64 deadline; /* on the monotonic clock */
  char gateway[INET_ADDRSTRLEN];
  char own_address[INET_ADDRSTRLEN];
  char public_address[INET_ADDRSTRLEN];
  char upnp_url[256]; /* empty unless the router was asked by UPnP */
  char upnp_service[128];
} KexMapping;

/* Fills in the gateway, and this computer's address towards it. FALSE if there is none. */
gboolean kex_natpmp_find_gateway (KexMapping *mapping);

/* Each takes or renews the mapping, and fills in the rest of it. */
KexMappingState kex_natpmp_request (KexMapping *mapping);
KexMappingState kex_upnp_request (KexMapping *mapping, GCancellable *cancellable);

void kex_natpmp_release (const KexMapping *mapping);
void kex_upnp_release (const KexMapping *mapping);
