#include "library/kex-profile.h"

#include "client/kex-values.h"
#include "core/kex-text.h"
#include "net/kex-address.h"
#include "net/kex-message.h"
#include "store/kex-journal.h"

#include <errno.h>
#include <fcntl.h>
#include <glib/gi18n.h>
#include <sys/file.h>
#include <unistd.h>

#define MAX_RECENT_SERVERS 10

struct _KexProfile
{
  GObject parent_instance;

  char *name;
  char *folder;
  int lock;
  KexIdentity *identity;
  char *player_identity;
  char *player_name;
  gboolean may_host;
  gboolean serve_browsers;
  KexLibrary *library;
  KexKnownServers *known_servers;
  KexJournal *mute_journal;
  JsonObject *mutes; /* an empty document under each muted player's identity */
};

enum
{
  PROP_PLAYER_NAME = 1,
  PROP_MAY_HOST,
  PROP_SERVE_BROWSERS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

G_DEFINE_FINAL_TYPE (KexProfile, kex_profile, G_TYPE_OBJECT)

static void
kex_profile_finalize (GObject *object)
{
  KexProfile *self = KEX_PROFILE (object);

  if (self->library != NULL)
    kex_library_flush (self->library);
  if (self->mute_journal != NULL)
    kex_journal_close (self->mute_journal);
  g_clear_object (&self->mute_journal);
  g_clear_pointer (&self->mutes, json_object_unref);
  g_clear_object (&self->known_servers);
  g_clear_object (&self->library);
  g_clear_object (&self->identity);
  if (self->lock >= 0)
    close (self->lock);
  g_free (self->name);
  g_free (self->folder);
  g_free (self->player_identity);
  g_free (self->player_name);

  G_OBJECT_CLASS (kex_profile_parent_class)->finalize (object);
}

static void
kex_profile_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const KexProfile *self = KEX_PROFILE (object);

  switch (prop_id)
    {
    case PROP_PLAYER_NAME:
      g_value_set_string (value, self->player_name);
      break;
    case PROP_MAY_HOST:
      g_value_set_boolean (value, self->may_host);
      break;
    case PROP_SERVE_BROWSERS:
      g_value_set_boolean (value, self->serve_browsers);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
kex_profile_set_property (GObject *object, guint prop_id, const GValue *value, GParamSpec *pspec)
{
  KexProfile *self = KEX_PROFILE (object);

  switch (prop_id)
    {
    case PROP_PLAYER_NAME:
      kex_profile_set_player_name (self, g_value_get_string (value));
      break;
    case PROP_MAY_HOST:
      kex_profile_set_may_host (self, g_value_get_boolean (value));
      break;
    case PROP_SERVE_BROWSERS:
      kex_update_flag (self, pspec, &self->serve_browsers, g_value_get_boolean (value));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
kex_profile_class_init (KexProfileClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = KEX_READ_ONLY | G_PARAM_WRITABLE;

  object_class->finalize = kex_profile_finalize;
  object_class->get_property = kex_profile_get_property;
  object_class->set_property = kex_profile_set_property;

  properties[PROP_PLAYER_NAME] = g_param_spec_string ("player-name", NULL, NULL, NULL, flags);
  properties[PROP_MAY_HOST] = g_param_spec_boolean ("may-host", NULL, NULL, TRUE, flags);
  properties[PROP_SERVE_BROWSERS] =
      g_param_spec_boolean ("serve-browsers", NULL, NULL, TRUE, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kex_profile_init (KexProfile *self)
{
  self->lock = -1;
  self->may_host = TRUE;
  self->serve_browsers = TRUE;
}

static gboolean
lock_folder (KexProfile *self, GError **error)
{
  g_autofree char *path = g_build_filename (self->folder, "lock", NULL);
  g_autofree char *shown = g_filename_display_name (self->folder);
  int cause;

  if (g_mkdir_with_parents (self->folder, 0700) == 0)
    self->lock = open (path, O_RDWR | O_CREAT | O_CLOEXEC, 0600);
  if (self->lock >= 0 && flock (self->lock, LOCK_EX | LOCK_NB) == 0)
    return TRUE;

  cause = errno;
  if (cause == EWOULDBLOCK)
    g_set_error (error, G_IO_ERROR, G_IO_ERROR_BUSY, _ ("Another Kex is using the profile in %s"),
                 shown);
  else
    g_set_error (error, G_IO_ERROR, (int) g_io_error_from_errno (cause),
                 _ ("The profile in %s cannot be opened: %s"), shown, g_strerror (cause));
  return FALSE;
}

static void
report_failure (KexProfile *self, const char *message)
{
  g_signal_emit_by_name (self->library, "failed", message);
}

/* At the start, while no party's journal can be in the way. Mutes that cannot be read are gone. */
static void
load_mutes (KexProfile *self)
{
  g_autofree char *folder = g_build_filename (self->folder, "muted", NULL);

  self->mute_journal = kex_journal_new (folder);
  if (g_file_test (folder, G_FILE_TEST_EXISTS))
    self->mutes = kex_journal_load (self->mute_journal, NULL, NULL);
  if (self->mutes == NULL)
    self->mutes = json_object_new ();
}

static KexProfile *
open_profile (const char *name, const char *folder, GError **error)
{
  g_autoptr (KexProfile) self = g_object_new (KEX_TYPE_PROFILE, NULL);
  g_autofree char *identity_path = g_build_filename (folder, "identity.pem", NULL);

  self->name = g_strdup (name);
  self->folder = g_strdup (folder);
  if (!lock_folder (self, error))
    return NULL;

  self->identity = kex_identity_load (identity_path, error);
  if (self->identity == NULL)
    return NULL;

  self->player_identity = kex_player_format_identity (kex_profile_get_key (self), 0);
  load_mutes (self);
  self->library = kex_library_new (folder);
  self->known_servers = kex_known_servers_new (folder);
  g_signal_connect_object (self->known_servers, "failed", G_CALLBACK (report_failure), self,
                           G_CONNECT_SWAPPED);
  kex_profile_set_player_name (self, NULL);
  return g_steal_pointer (&self);
}

KexProfile *
kex_profile_open_folder (const char *folder, GError **error)
{
  g_return_val_if_fail (folder != NULL, NULL);

  return open_profile (NULL, folder, error);
}

KexProfile *
kex_profile_open (const char *name, GError **error)
{
  g_autofree char *clean = kex_text_dup_clean (name != NULL ? name : "", KEX_MAX_NAME_CHARS);
  g_autofree char *folder = NULL;

  if (name != NULL
      && (!g_str_equal (clean, name) || *name == '\0' || *name == '.'
          || strchr (name, '/') != NULL))
    {
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_FILENAME,
                   _ ("“%s” cannot be a profile’s name. Use a short word."), clean);
      return NULL;
    }

  folder = g_build_filename (g_get_user_data_dir (), "kex", name != NULL ? "profiles" : NULL, name,
                             NULL);
  return open_profile (name, folder, error);
}

/* A second profile stands for a second person, who is not the account's owner. */
static char *
dup_default_name (KexProfile *self)
{
  const char *real_name = g_get_real_name ();
  g_autofree char *first_name = g_strndup (real_name, strcspn (real_name, " ,"));

  if (self->name != NULL)
    return g_strdup (self->name);
  /* GLib's word for an account without a name. */
  if (*first_name == '\0' || g_str_equal (real_name, "Unknown"))
    return kex_text_dup_clean (g_get_user_name (), KEX_MAX_NAME_CHARS);
  return kex_text_dup_clean (first_name, KEX_MAX_NAME_CHARS);
}

void
kex_profile_set_player_name (KexProfile *self, const char *name)
{
  g_autofree char *clean = kex_text_dup_clean (name != NULL ? name : "", KEX_MAX_NAME_CHARS);

  g_return_if_fail (KEX_IS_PROFILE (self));

  if (*clean == '\0')
    {
      g_free (clean);
      clean = dup_default_name (self);
    }
  kex_update_text (self, properties[PROP_PLAYER_NAME], &self->player_name,
                   *clean != '\0' ? clean : _ ("Player"));
}

void
kex_profile_set_may_host (KexProfile *self, gboolean may_host)
{
  g_return_if_fail (KEX_IS_PROFILE (self));

  kex_update_flag (self, properties[PROP_MAY_HOST], &self->may_host, may_host);
}

GStrv
kex_profile_dup_recent_servers (KexProfile *self)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();

  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  for (guint i = 0; i < MAX_RECENT_SERVERS; i++)
    {
      const KexKnownServer *server = kex_known_servers_get_recent (self->known_servers, i);
      g_autofree char *address = NULL;

      if (server == NULL)
        break;
      address = server->port == KEX_DEFAULT_PORT ? g_strdup (server->host)
                                                 : kex_address_format (server->host, server->port);
      g_strv_builder_add (builder, address);
    }
  return g_strv_builder_end (builder);
}

void
kex_profile_forget_server (KexProfile *self, const char *address)
{
  g_autoptr (KexAddress) parsed = kex_address_parse (address, NULL);

  g_return_if_fail (KEX_IS_PROFILE (self));

  if (parsed != NULL)
    kex_known_servers_forget (self->known_servers, parsed->host, parsed->port);
}

static void
on_muted (KexProfile *self, GParamSpec *pspec, KexPlayer *player)
{
  const char *identity = kex_player_get_identity (player);

  if (kex_player_get_muted (player))
    json_object_set_object_member (self->mutes, identity, json_object_new ());
  else
    json_object_remove_member (self->mutes, identity);
  kex_journal_replace_async (self->mute_journal, self->mutes, NULL, NULL);
}

void
kex_profile_track_mute (KexProfile *self, KexPlayer *player)
{
  g_return_if_fail (KEX_IS_PROFILE (self) && KEX_IS_PLAYER (player));

  if (kex_player_get_local (player))
    return;

  kex_player_set_muted (player,
                        json_object_has_member (self->mutes, kex_player_get_identity (player)));
  g_signal_connect_object (player, "notify::muted", G_CALLBACK (on_muted), self, G_CONNECT_SWAPPED);
}

const char *
kex_profile_get_name (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->name;
}

const char *
kex_profile_get_folder (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->folder;
}

const char *
kex_profile_get_player_identity (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->player_identity;
}

const char *
kex_profile_get_player_name (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->player_name;
}

const char *
kex_profile_get_key (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return kex_identity_get_key (self->identity);
}

gboolean
kex_profile_get_may_host (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), FALSE);

  return self->may_host;
}

gboolean
kex_profile_get_serve_browsers (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), FALSE);

  return self->serve_browsers;
}

KexIdentity *
kex_profile_get_identity (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->identity;
}

KexLibrary *
kex_profile_get_library (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->library;
}

KexKnownServers *
kex_profile_get_known_servers (KexProfile *self)
{
  g_return_val_if_fail (KEX_IS_PROFILE (self), NULL);

  return self->known_servers;
}
