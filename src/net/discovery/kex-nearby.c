#include "net/discovery/kex-nearby.h"

#include "net/discovery/kex-txt.h"

struct _KexNearby
{
  GObject parent_instance;

  KexAnnouncement *announcement;
  GStrv addresses;
};

G_DEFINE_FINAL_TYPE (KexNearby, kex_nearby, G_TYPE_OBJECT)

static guint changed_signal;

static void
kex_nearby_finalize (GObject *object)
{
  KexNearby *self = KEX_NEARBY (object);

  kex_announcement_free (self->announcement);
  g_strfreev (self->addresses);

  G_OBJECT_CLASS (kex_nearby_parent_class)->finalize (object);
}

static void
kex_nearby_class_init (KexNearbyClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_nearby_finalize;

  changed_signal = g_signal_new ("changed", KEX_TYPE_NEARBY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                 G_TYPE_NONE, 0);
}

static void
kex_nearby_init (KexNearby *self)
{
}

KexNearby *
kex_nearby_new (const KexAnnouncement *announcement, const char *const *addresses)
{
  KexNearby *self = g_object_new (KEX_TYPE_NEARBY, NULL);

  self->announcement = kex_announcement_copy (announcement);
  self->addresses = g_strdupv ((GStrv) addresses);
  return self;
}

void
kex_nearby_update (KexNearby *self, const KexAnnouncement *announcement,
                   const char *const *addresses)
{
  if (kex_announcement_equal (self->announcement, announcement)
      && g_strv_equal (kex_nearby_get_addresses (self), addresses))
    return;

  kex_announcement_free (self->announcement);
  g_strfreev (self->addresses);
  self->announcement = kex_announcement_copy (announcement);
  self->addresses = g_strdupv ((GStrv) addresses);
  g_signal_emit (self, changed_signal, 0);
}

const KexAnnouncement *
kex_nearby_get_announcement (KexNearby *self)
{
  g_return_val_if_fail (KEX_IS_NEARBY (self), NULL);

  return self->announcement;
}

const char *const *
kex_nearby_get_addresses (KexNearby *self)
{
  g_return_val_if_fail (KEX_IS_NEARBY (self), NULL);

  return (const char *const *) self->addresses;
}
