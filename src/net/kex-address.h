#pragma once

#include "net/kex-net-error.h"

typedef struct
{
  char *host; /* a name, or an IP address without brackets */
  guint16 port;
  char *key; /* from an invite link, else NULL */
} KexAddress;

/* Reads what a person typed or pasted: a name, an IPv4 or IPv6 address or an invite link, with or
 * without a port and stray spaces; or any text in which kex_link_find() finds a link. */
KexAddress *kex_address_parse (const char *text, GError **error);
void kex_address_free (KexAddress *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexAddress, kex_address_free)

/* HOST:PORT, with brackets around IPv6; kex_address_parse() reads it back. */
char *kex_address_format (const char *host, guint16 port);
/* kex://HOST:PORT#KEY */
char *kex_address_format_link (const char *host, guint16 port, const char *key);

/* Whether the IP address in `text` is one that the internet routes. FALSE if it is no address. */
gboolean kex_address_is_public (const char *text);

/* This computer's IP addresses, the likeliest to work for a friend first. Loopback is listed only
 * when there is nothing else, so there is always one. */
GStrv kex_address_list_own (void);
/* The same, but only the best address on each network, and none of the containers' bridges. */
GStrv kex_address_list_networks (void);
