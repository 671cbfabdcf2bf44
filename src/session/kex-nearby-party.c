#include "client/kex-values.h"
#include "net/kex-message.h"
#include "session/kex-nearby-private.h"

struct _KexNearbyParty
{
  GObject parent_instance;

  KexNearby *found;
  char *name;
  guint players;
  guint free_seats;
  gboolean needs_password;
  gboolean compatible;
};

enum
{
  PROP_NAME = 1,
  PROP_PLAYERS,
  PROP_FREE_SEATS,
  PROP_NEEDS_PASSWORD,
  PROP_COMPATIBLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (KexNearbyParty, kex_nearby_party, G_TYPE_OBJECT)

static void
kex_nearby_party_finalize (GObject *object)
{
  KexNearbyParty *self = KEX_NEARBY_PARTY (object);

  g_clear_object (&self->found);
  g_free (self->name);

  G_OBJECT_CLASS (kex_nearby_party_parent_class)->finalize (object);
}

static void
kex_nearby_party_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const KexNearbyParty *self = KEX_NEARBY_PARTY (object);

  switch (prop_id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_PLAYERS:
      g_value_set_uint (value, self->players);
      break;
    case PROP_FREE_SEATS:
      g_value_set_uint (value, self->free_seats);
      break;
    case PROP_NEEDS_PASSWORD:
      g_value_set_boolean (value, self->needs_password);
      break;
    case PROP_COMPATIBLE:
      g_value_set_boolean (value, self->compatible);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
kex_nearby_party_class_init (KexNearbyPartyClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = kex_nearby_party_finalize;
  object_class->get_property = kex_nearby_party_get_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, KEX_READ_ONLY);
  properties[PROP_PLAYERS] =
      g_param_spec_uint ("players", NULL, NULL, 0, G_MAXUINT, 0, KEX_READ_ONLY);
  properties[PROP_FREE_SEATS] =
      g_param_spec_uint ("free-seats", NULL, NULL, 0, G_MAXUINT, 0, KEX_READ_ONLY);
  properties[PROP_NEEDS_PASSWORD] =
      g_param_spec_boolean ("needs-password", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_COMPATIBLE] =
      g_param_spec_boolean ("compatible", NULL, NULL, FALSE, KEX_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kex_nearby_party_init (KexNearbyParty *self)
{
}

static void
update (KexNearbyParty *self)
{
  const KexAnnouncement *said = kex_nearby_get_announcement (self->found);

  g_object_freeze_notify (G_OBJECT (self));
  kex_update_text (self, properties[PROP_NAME], &self->name, said->name);
  kex_update_count (self, properties[PROP_PLAYERS], &self->players, said->players);
  kex_update_count (self, properties[PROP_FREE_SEATS], &self->free_seats, said->free_seats);
  kex_update_flag (self, properties[PROP_NEEDS_PASSWORD], &self->needs_password,
                   said->needs_password);
  kex_update_flag (self, properties[PROP_COMPATIBLE], &self->compatible,
                   said->protocol == KEX_PROTOCOL_VERSION);
  g_object_thaw_notify (G_OBJECT (self));
}

KexNearbyParty *
kex_nearby_party_new (KexNearby *found)
{
  KexNearbyParty *self = g_object_new (KEX_TYPE_NEARBY_PARTY, NULL);

  self->found = g_object_ref (found);
  g_signal_connect_object (found, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

KexNearby *
kex_nearby_party_get_found (KexNearbyParty *self)
{
  return self->found;
}

const char *
kex_nearby_party_get_name (KexNearbyParty *self)
{
  return self->name;
}

guint
kex_nearby_party_get_players (KexNearbyParty *self)
{
  return self->players;
}

guint
kex_nearby_party_get_free_seats (KexNearbyParty *self)
{
  return self->free_seats;
}

gboolean
kex_nearby_party_get_needs_password (KexNearbyParty *self)
{
  return self->needs_password;
}

gboolean
kex_nearby_party_get_compatible (KexNearbyParty *self)
{
  return self->compatible;
}
