#include "app/server/kex-moderators.h"

#include "net/kex-invite-message.h"
#include "store/kex-key-store.h"

#include <glib/gi18n.h>

#define FILE_NAME "moderators"
#define SECRET_GROUP "Secret"
#define KEYS_GROUP "Keys"

struct _KexModerators
{
  GObject parent_instance;

  KexKeyStore *store;
  char *path;
};

G_DEFINE_FINAL_TYPE (KexModerators, kex_moderators, G_TYPE_OBJECT)

static void
kex_moderators_finalize (GObject *object)
{
  KexModerators *self = KEX_MODERATORS (object);

  g_object_unref (self->store);
  g_free (self->path);

  G_OBJECT_CLASS (kex_moderators_parent_class)->finalize (object);
}

static void
kex_moderators_class_init (KexModeratorsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_moderators_finalize;
}

static void
kex_moderators_init (KexModerators *self)
{
}

static void
on_failed (KexKeyStore *store, const char *message)
{
  g_warning ("%s", message);
}

KexModerators *
kex_moderators_new (const char *state_dir)
{
  KexModerators *self = g_object_new (KEX_TYPE_MODERATORS, NULL);

  self->store = kex_key_store_new (state_dir, FILE_NAME);
  self->path = g_build_filename (state_dir, FILE_NAME, NULL);
  g_signal_connect (self->store, "failed", G_CALLBACK (on_failed), NULL);
  return self;
}

GStrv
kex_moderators_dup_keys (KexModerators *self, GStrv others)
{
  g_autoptr (GStrvBuilder) keys = g_strv_builder_new ();
  g_auto (GStrv) saved =
      g_key_file_get_keys (kex_key_store_get_keys (self->store), KEYS_GROUP, NULL, NULL);

  if (saved != NULL)
    g_strv_builder_addv (keys, (const char **) saved);
  if (others != NULL)
    g_strv_builder_addv (keys, (const char **) others);
  return g_strv_builder_end (keys);
}

static void
renew_secret (KexModerators *self, KexServer *server)
{
  g_autofree char *secret = kex_invite_message_new_password ();

  kex_server_set_moderator_secret (server, secret);
  g_key_file_set_string (kex_key_store_get_keys (self->store), SECRET_GROUP, "Secret", secret);
  kex_key_store_save (self->store);
}

static void
on_moderator_added (KexModerators *self, const char *key, KexServer *server)
{
  g_autoptr (GDateTime) now = g_date_time_new_now_utc ();
  g_autofree char *date = g_date_time_format (now, "%F");

  g_key_file_set_string (kex_key_store_get_keys (self->store), KEYS_GROUP, key, date);
  renew_secret (self, server);
  g_message (_ ("The computer with the fingerprint %s is a moderator now."), key);
}

void
kex_moderators_serve (KexModerators *self, KexServer *server)
{
  renew_secret (self, server);
  g_signal_connect_object (server, "moderator-added", G_CALLBACK (on_moderator_added), self,
                           G_CONNECT_SWAPPED);
  /* Translators: “/moderate” is a command, and stays as it is. %s is a file. */
  g_message (
      _ ("To become a moderator, join and type “/moderate” and the secret from %s into the chat."),
      self->path);
}
