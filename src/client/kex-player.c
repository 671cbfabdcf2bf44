#include "client/kex-player-private.h"

#include "client/kex-values.h"
#include "core/kex-limits.h"
#include "net/kex-lineup.h"
#include "net/kex-message.h"

#include <glib/gi18n.h>

struct _KexPlayer
{
  GObject parent_instance;

  guint id;
  char *key;
  guint index;
  char *identity;
  char *name;
  char *display_name;
  gboolean local;
  gboolean present;
  gboolean moderator;
  gboolean browser;
  gboolean hosting;
  gboolean idle;
  gboolean muted;
  guint look;
  guint played;
  guint wins;
  guint draws;
  guint points;
};

enum
{
  PROP_NAME = 1,
  PROP_DISPLAY_NAME,
  PROP_LOCAL,
  PROP_PRESENT,
  PROP_MODERATOR,
  PROP_HOSTING,
  PROP_IDLE,
  PROP_MUTED,
  PROP_PLAYED,
  PROP_WINS,
  PROP_DRAWS,
  PROP_POINTS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (KexPlayer, kex_player, G_TYPE_OBJECT)

static void
kex_player_finalize (GObject *object)
{
  KexPlayer *self = KEX_PLAYER (object);

  g_free (self->key);
  g_free (self->identity);
  g_free (self->name);
  g_free (self->display_name);

  G_OBJECT_CLASS (kex_player_parent_class)->finalize (object);
}

static void
kex_player_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const KexPlayer *self = KEX_PLAYER (object);

  switch (prop_id)
    {
    case PROP_NAME:
      g_value_set_string (value, self->name);
      break;
    case PROP_DISPLAY_NAME:
      g_value_set_string (value, self->display_name);
      break;
    case PROP_LOCAL:
      g_value_set_boolean (value, self->local);
      break;
    case PROP_PRESENT:
      g_value_set_boolean (value, self->present);
      break;
    case PROP_MODERATOR:
      g_value_set_boolean (value, self->moderator);
      break;
    case PROP_HOSTING:
      g_value_set_boolean (value, self->hosting);
      break;
    case PROP_IDLE:
      g_value_set_boolean (value, self->idle);
      break;
    case PROP_MUTED:
      g_value_set_boolean (value, self->muted);
      break;
    case PROP_PLAYED:
      g_value_set_uint (value, self->played);
      break;
    case PROP_WINS:
      g_value_set_uint (value, self->wins);
      break;
    case PROP_POINTS:
      g_value_set_uint (value, self->points);
      break;
    case PROP_DRAWS:
      g_value_set_uint (value, self->draws);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
kex_player_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  if (prop_id == PROP_MUTED)
    kex_player_set_muted (KEX_PLAYER (object), g_value_get_boolean (value));
  else
    G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
}

static void
kex_player_class_init (KexPlayerClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = kex_player_finalize;
  object_class->get_property = kex_player_get_property;
  object_class->set_property = kex_player_set_property;

  properties[PROP_NAME] = g_param_spec_string ("name", NULL, NULL, NULL, KEX_READ_ONLY);
  properties[PROP_DISPLAY_NAME] =
      g_param_spec_string ("display-name", NULL, NULL, NULL, KEX_READ_ONLY);
  properties[PROP_LOCAL] = g_param_spec_boolean ("local", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_PRESENT] = g_param_spec_boolean ("present", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_MODERATOR] = g_param_spec_boolean ("moderator", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_HOSTING] = g_param_spec_boolean ("hosting", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_IDLE] = g_param_spec_boolean ("idle", NULL, NULL, FALSE, KEX_READ_ONLY);
  properties[PROP_MUTED] =
      g_param_spec_boolean ("muted", NULL, NULL, FALSE, KEX_READ_ONLY | G_PARAM_WRITABLE);
  properties[PROP_PLAYED] = g_param_spec_uint ("played", NULL, NULL, 0, G_MAXINT, 0, KEX_READ_ONLY);
  properties[PROP_WINS] = g_param_spec_uint ("wins", NULL, NULL, 0, G_MAXINT, 0, KEX_READ_ONLY);
  properties[PROP_DRAWS] = g_param_spec_uint ("draws", NULL, NULL, 0, G_MAXINT, 0, KEX_READ_ONLY);
  properties[PROP_POINTS] = g_param_spec_uint ("points", NULL, NULL, 0, G_MAXINT, 0, KEX_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kex_player_init (KexPlayer *self)
{
  self->name = g_strdup ("");
  self->display_name = g_strdup ("");
}

char *
kex_player_format_identity (const char *key, guint index)
{
  return g_strdup_printf ("%s:%u", key, index);
}

KexPlayer *
kex_player_new (guint id, const char *key, guint index, gboolean local)
{
  KexPlayer *self = g_object_new (KEX_TYPE_PLAYER, NULL);

  self->id = id;
  self->key = g_strdup (key);
  self->index = index;
  self->identity = kex_player_format_identity (key, index);
  self->local = local;
  return self;
}

gboolean
kex_player_update (KexPlayer *self, JsonObject *message)
{
  g_autofree char *name = kex_read_text (message, "name", KEX_MAX_NAME_CHARS);
  gboolean renamed;

  self->browser = kex_message_get_bool (message, "browser", FALSE);
  self->look = kex_read_look (message);
  g_object_freeze_notify (G_OBJECT (self));
  renamed = kex_update_text (self, properties[PROP_NAME], &self->name,
                             *name != '\0' ? name : _ ("Player"));
  kex_update_flag (self, properties[PROP_PRESENT], &self->present,
                   kex_message_get_bool (message, "present", FALSE));
  kex_update_flag (self, properties[PROP_MODERATOR], &self->moderator,
                   kex_message_get_bool (message, "moderator", FALSE));
  kex_update_count (self, properties[PROP_PLAYED], &self->played,
                    kex_read_count (message, "played"));
  kex_update_count (self, properties[PROP_WINS], &self->wins, kex_read_count (message, "wins"));
  kex_update_count (self, properties[PROP_DRAWS], &self->draws, kex_read_count (message, "draws"));
  /* An older host keeps no points: its matches count as duels. */
  kex_update_count (self, properties[PROP_POINTS], &self->points,
                    json_object_has_member (message, "points")
                        ? kex_read_count (message, "points")
                        : MIN (2 * self->wins + self->draws, G_MAXINT));
  g_object_thaw_notify (G_OBJECT (self));
  return renamed;
}

void
kex_player_set_display_name (KexPlayer *self, const char *name)
{
  kex_update_text (self, properties[PROP_DISPLAY_NAME], &self->display_name, name);
}

void
kex_player_set_idle (KexPlayer *self, gboolean idle)
{
  kex_update_flag (self, properties[PROP_IDLE], &self->idle, idle);
}

void
kex_player_set_hosting (KexPlayer *self, gboolean hosting)
{
  kex_update_flag (self, properties[PROP_HOSTING], &self->hosting, hosting);
}

void
kex_player_set_gone (KexPlayer *self)
{
  kex_update_flag (self, properties[PROP_PRESENT], &self->present, FALSE);
}

void
kex_player_set_muted (KexPlayer *self, gboolean muted)
{
  g_return_if_fail (KEX_IS_PLAYER (self));

  kex_update_flag (self, properties[PROP_MUTED], &self->muted, muted);
}

guint
kex_player_get_id (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), 0);

  return self->id;
}

const char *
kex_player_get_key (KexPlayer *self)
{
  return self->key;
}

guint
kex_player_get_index (KexPlayer *self)
{
  return self->index;
}

const char *
kex_player_get_identity (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), NULL);

  return self->identity;
}

const char *
kex_player_get_name (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), NULL);

  return self->name;
}

const char *
kex_player_get_display_name (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), NULL);

  return self->display_name;
}

gboolean
kex_player_get_local (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->local;
}

gboolean
kex_player_get_present (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->present;
}

gboolean
kex_player_get_browser (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->browser;
}

gboolean
kex_player_get_moderator (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->moderator;
}

gboolean
kex_player_get_idle (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->idle;
}

gboolean
kex_player_get_hosting (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->hosting;
}

gboolean
kex_player_get_muted (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), FALSE);

  return self->muted;
}

guint
kex_player_get_played (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), 0);

  return self->played;
}

guint
kex_player_get_wins (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), 0);

  return self->wins;
}

guint
kex_player_get_points (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), 0);

  return self->points;
}

guint
kex_player_get_draws (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), 0);

  return self->draws;
}

guint
kex_player_get_look (KexPlayer *self)
{
  g_return_val_if_fail (KEX_IS_PLAYER (self), 1);

  return self->look;
}
