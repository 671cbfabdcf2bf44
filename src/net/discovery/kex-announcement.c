#include "net/discovery/kex-announcement.h"

#include <glib/gi18n.h>

KexAnnouncement *
kex_announcement_copy (const KexAnnouncement *self)
{
  KexAnnouncement *copy = g_memdup2 (self, sizeof *self);

  copy->name = g_strdup (self->name);
  copy->party_id = g_strdup (self->party_id);
  copy->key = g_strdup (self->key);
  return copy;
}

gboolean
kex_announcement_equal (const KexAnnouncement *a, const KexAnnouncement *b)
{
  return g_str_equal (a->name, b->name) && g_str_equal (a->party_id, b->party_id)
         && g_str_equal (a->key, b->key) && a->epoch == b->epoch && a->players == b->players
         && a->free_seats == b->free_seats && a->protocol == b->protocol && a->port == b->port
         && a->needs_password == b->needs_password;
}

void
kex_announcement_free (KexAnnouncement *self)
{
  g_free ((char *) self->name);
  g_free ((char *) self->party_id);
  g_free ((char *) self->key);
  g_free (self);
}

const char *
kex_discovery_state_explain (KexDiscoveryState state)
{
  if (state == KEX_DISCOVERY_NO_BUS)
    return _ ("Games on this network cannot be found or announced, because the system bus is not "
              "running. Joining by address still works.");
  if (state == KEX_DISCOVERY_NO_DAEMON)
    return _ ("Games on this network cannot be found or announced, because Avahi is not running. "
              "Joining by address still works.");
  if (state == KEX_DISCOVERY_NOT_LISTED)
    return _ ("Friends will not see this party listed, because Avahi’s settings or a firewall keep "
              "it from being announced. "
              "Joining by address still works.");
  return NULL;
}
