#include "session/kex-joiner.h"

#include "client/kex-values.h"
#include "library/kex-profile.h"
#include "net/kex-address.h"
#include "net/kex-connector.h"
#include "session/kex-session-state.h"

#include <glib/gi18n.h>

struct _KexJoiner
{
  GObject parent_instance;

  KexProfile *profile;
  GStrv addresses;
  char *key;
  KexAddress *typed;
  GCancellable *cancellable;
};

G_DEFINE_FINAL_TYPE (KexJoiner, kex_joiner, G_TYPE_OBJECT)

static void
kex_joiner_dispose (GObject *object)
{
  g_cancellable_cancel (KEX_JOINER (object)->cancellable);

  G_OBJECT_CLASS (kex_joiner_parent_class)->dispose (object);
}

static void
kex_joiner_finalize (GObject *object)
{
  KexJoiner *self = KEX_JOINER (object);

  g_clear_pointer (&self->typed, kex_address_free);
  g_object_unref (self->cancellable);
  g_object_unref (self->profile);
  g_strfreev (self->addresses);
  g_free (self->key);

  G_OBJECT_CLASS (kex_joiner_parent_class)->finalize (object);
}

static void
kex_joiner_class_init (KexJoinerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_joiner_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_joiner_finalize;

  kex_signal_new ("reached", KEX_TYPE_JOINER, 1, KEX_TYPE_CHANNEL);
  kex_signal_new ("failed", KEX_TYPE_JOINER, 1, G_TYPE_ERROR);
}

static void
kex_joiner_init (KexJoiner *self)
{
  self->cancellable = g_cancellable_new ();
}

KexJoiner *
kex_joiner_new (KexProfile *profile, const char *const *addresses, const char *key, gboolean typed)
{
  KexJoiner *self;

  g_return_val_if_fail (KEX_IS_PROFILE (profile) && addresses != NULL, NULL);

  self = g_object_new (KEX_TYPE_JOINER, NULL);
  self->profile = g_object_ref (profile);
  self->addresses = g_strdupv ((GStrv) addresses);
  self->key = g_strdup (key);
  self->typed = typed ? kex_address_parse (addresses[0], NULL) : NULL;
  return self;
}

/* A link's fingerprint is the person's own word on who the host is, and overrides memory. */
static GError *
check_key (KexJoiner *self, const char *key)
{
  const char *known =
      self->typed != NULL && self->key == NULL ? kex_known_servers_get_pin (
          kex_profile_get_known_servers (self->profile), self->typed->host, self->typed->port)
                                               : NULL;

  if (known == NULL || g_str_equal (known, key))
    return NULL;
  return g_error_new (KEX_SESSION_ERROR, KEX_SESSION_ERROR_KEY_CHANGED,
                      /* Translators: a server's address, and its fingerprint. */
                      _ ("%s has a different fingerprint than at your last visit. It may have been "
                         "set up anew, or someone may be posing as it. Its fingerprint is now %s."),
                      self->addresses[0], key);
}

static void
on_dialled (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) cause = NULL;
  g_autoptr (KexChannel) channel = kex_connect_finish (result, &cause);
  g_autoptr (GError) error = NULL;
  KexJoiner *self = user_data;

  if (g_error_matches (cause, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;

  if (channel == NULL)
    error = g_error_new_literal (KEX_SESSION_ERROR, KEX_SESSION_ERROR_JOIN, cause->message);
  else
    {
      /* Whatever the person is asked next, the answer is for this host and no other. */
      error = check_key (self, kex_channel_get_peer_key (channel));
      g_free (self->key);
      self->key = g_strdup (kex_channel_get_peer_key (channel));
    }

  if (error != NULL)
    g_signal_emit_by_name (self, "failed", error);
  else
    g_signal_emit_by_name (self, "reached", channel);
}

void
kex_joiner_dial (KexJoiner *self)
{
  g_return_if_fail (KEX_IS_JOINER (self));

  kex_connect_async (kex_profile_get_identity (self->profile),
                     (const char *const *) self->addresses, self->key, self->cancellable,
                     on_dialled, self);
}

void
kex_joiner_remember (KexJoiner *self, const char *party_name)
{
  g_return_if_fail (KEX_IS_JOINER (self) && self->key != NULL);

  if (self->typed != NULL)
    kex_known_servers_remember (kex_profile_get_known_servers (self->profile), self->typed->host,
                                self->typed->port, self->key, party_name);
}

const char *const *
kex_joiner_get_addresses (KexJoiner *self)
{
  g_return_val_if_fail (KEX_IS_JOINER (self), NULL);

  return (const char *const *) self->addresses;
}

const char *
kex_joiner_get_typed (KexJoiner *self, const char *key)
{
  g_return_val_if_fail (KEX_IS_JOINER (self), NULL);

  return self->typed != NULL && g_strcmp0 (self->key, key) == 0 ? self->addresses[0] : NULL;
}
