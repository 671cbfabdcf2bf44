#include "net/discovery/kex-nearby-party.h"

#include "net/kex-message.h"

struct _KexNearbyParty
{
  GObject parent_instance;

  KexAnnouncement *announcement;
  GStrv addresses;
};

G_DEFINE_FINAL_TYPE (KexNearbyParty, kex_nearby_party, G_TYPE_OBJECT)

static guint changed_signal;

static void
kex_nearby_party_finalize (GObject *object)
{
  KexNearbyParty *self = KEX_NEARBY_PARTY (object);

  kex_announcement_free (self->announcement);
  g_strfreev (self->addresses);

  G_OBJECT_CLASS (kex_nearby_party_parent_class)->finalize (object);
}

static void
kex_nearby_party_class_init (KexNearbyPartyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_nearby_party_finalize;

  changed_signal = g_signal_new ("changed", KEX_TYPE_NEARBY_PARTY, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
}

static void
kex_nearby_party_init (KexNearbyParty *self)
{
}

KexNearbyParty *
kex_nearby_party_new (const KexAnnouncement *announcement, const char *const *addresses)
{
  KexNearbyParty *self = g_object_new (KEX_TYPE_NEARBY_PARTY, NULL);

  self->announcement = kex_announcement_copy (announcement);
  self->addresses = g_strdupv ((GStrv) addresses);
  return self;
}

void
kex_nearby_party_update (KexNearbyParty *self, const KexAnnouncement *announcement,
                         const char *const *addresses)
{
  if (kex_announcement_equal (self->announcement, announcement)
      && g_strv_equal (kex_nearby_party_get_addresses (self), addresses))
    return;

  kex_announcement_free (self->announcement);
  g_strfreev (self->addresses);
  self->announcement = kex_announcement_copy (announcement);
  self->addresses = g_strdupv ((GStrv) addresses);
  g_signal_emit (self, changed_signal, 0);
}

const KexAnnouncement *
kex_nearby_party_get_announcement (KexNearbyParty *self)
{
  g_return_val_if_fail (KEX_IS_NEARBY_PARTY (self), NULL);

  return self->announcement;
}

gboolean
kex_nearby_party_is_compatible (KexNearbyParty *self)
{
  g_return_val_if_fail (KEX_IS_NEARBY_PARTY (self), FALSE);

  return self->announcement->protocol == KEX_PROTOCOL_VERSION;
}

const char *const *
kex_nearby_party_get_addresses (KexNearbyParty *self)
{
  g_return_val_if_fail (KEX_IS_NEARBY_PARTY (self), NULL);

  return (const char *const *) self->addresses;
}
