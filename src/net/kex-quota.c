#include "net/kex-quota.h"

#include "core/kex-limits.h"

#include <sys/resource.h>

/* Left for the rest of the program, so that a crowd cannot stop it from saving. */
#define RESERVED_DESCRIPTORS 32

struct _KexQuota
{
  GHashTable *counts; /* origin to how many of its connections were let in */
  guint n_admitted;
  guint n_refused;
};

struct _KexTicket
{
  KexQuota *quota;
  char *origin; /* NULL if it counts for no address */
  gboolean refused;
};

KexQuota *
kex_quota_new (void)
{
  KexQuota *self = g_rc_box_new0 (KexQuota);

  self->counts = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  return self;
}

static void
clear_quota (gpointer data)
{
  const KexQuota *self = data;

  g_hash_table_unref (self->counts);
}

void
kex_quota_unref (KexQuota *self)
{
  g_rc_box_release_full (self, clear_quota);
}

/* What the limit per address counts: one IPv6 subscriber has a whole /64. */
static char *
dup_origin (GInetAddress *address)
{
  g_autoptr (GInetAddress) prefix = NULL;
  guint8 bytes[16] = { 0 };

  if (g_inet_address_get_family (address) != G_SOCKET_FAMILY_IPV6)
    return g_inet_address_to_string (address);

  memcpy (bytes, g_inet_address_to_bytes (address), sizeof bytes / 2);
  prefix = g_inet_address_new_from_bytes (bytes, G_SOCKET_FAMILY_IPV6);
  return g_inet_address_to_string (prefix);
}

static guint
get_capacity (void)
{
  const rlim_t kept_back = RESERVED_DESCRIPTORS + KEX_MAX_REFUSALS;
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return KEX_MAX_CONNECTIONS;
  return (guint) MIN (KEX_MAX_CONNECTIONS, limit.rlim_cur - MIN (kept_back, limit.rlim_cur / 2));
}

static guint
get_count (const KexQuota *self, const char *origin)
{
  return origin != NULL ? GPOINTER_TO_UINT (g_hash_table_lookup (self->counts, origin)) : 0;
}

static void
count (const KexTicket *ticket, int change)
{
  KexQuota *self = ticket->quota;
  const guint from_origin = get_count (self, ticket->origin) + (guint) change;

  *(ticket->refused ? &self->n_refused : &self->n_admitted) += (guint) change;
  if (ticket->refused || ticket->origin == NULL)
    return;

  if (from_origin == 0)
    g_hash_table_remove (self->counts, ticket->origin);
  else
    g_hash_table_insert (self->counts, g_strdup (ticket->origin), GUINT_TO_POINTER (from_origin));
}

KexTicket *
kex_quota_take (KexQuota *self, GInetAddress *address)
{
  g_autofree char *origin = address != NULL ? dup_origin (address) : NULL;
  KexTicket *ticket;
  gboolean refused;

  g_return_val_if_fail (self != NULL, NULL);

  refused = self->n_admitted >= get_capacity ()
            || get_count (self, origin) >= KEX_MAX_CONNECTIONS_PER_ADDRESS;
  if (refused && self->n_refused == KEX_MAX_REFUSALS)
    return NULL;

  ticket = g_new (KexTicket, 1);
  *ticket = (KexTicket){ g_rc_box_acquire (self), g_steal_pointer (&origin), refused };
  count (ticket, 1);
  return ticket;
}

gboolean
kex_ticket_is_refused (const KexTicket *self)
{
  g_return_val_if_fail (self != NULL, TRUE);

  return self->refused;
}

KexTicket *
kex_ticket_exchange (KexTicket *self, GInetAddress *address)
{
  g_autoptr (KexQuota) quota = NULL;

  g_return_val_if_fail (self != NULL, NULL);

  quota = g_rc_box_acquire (self->quota);
  kex_ticket_free (self);
  return kex_quota_take (quota, address);
}

void
kex_ticket_free (KexTicket *self)
{
  g_return_if_fail (self != NULL);

  count (self, -1);
  kex_quota_unref (self->quota);
  g_free (self->origin);
  g_free (self);
}
