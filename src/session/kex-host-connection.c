#include "session/kex-host-connection.h"

#include "client/kex-values.h"
#include "net/kex-password.h"
#include "session/kex-session-state.h"

#include <glib/gi18n.h>

struct _KexHostConnection
{
  GObject parent_instance;

  KexChannel *channel;
  char *password;
  char *signature; /* that `welcome` must carry, after a proof */
  char *successor;
  GCancellable *proving;
  guint handshake_timer;
  gboolean welcomed;
};

static guint message_signal;
static guint ended_signal;

G_DEFINE_FINAL_TYPE (KexHostConnection, kex_host_connection, G_TYPE_OBJECT)

static void
hang_up (KexHostConnection *self)
{
  g_cancellable_cancel (self->proving);
  g_clear_handle_id (&self->handshake_timer, g_source_remove);
  g_signal_handlers_disconnect_by_data (self->channel, self);
  kex_channel_close (self->channel);
}

static void
kex_host_connection_dispose (GObject *object)
{
  hang_up (KEX_HOST_CONNECTION (object));

  G_OBJECT_CLASS (kex_host_connection_parent_class)->dispose (object);
}

static void
kex_host_connection_finalize (GObject *object)
{
  KexHostConnection *self = KEX_HOST_CONNECTION (object);

  g_clear_object (&self->channel);
  g_clear_object (&self->proving);
  g_free (self->password);
  g_free (self->signature);
  g_free (self->successor);

  G_OBJECT_CLASS (kex_host_connection_parent_class)->finalize (object);
}

static void
kex_host_connection_class_init (KexHostConnectionClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_host_connection_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_host_connection_finalize;

  message_signal = kex_signal_new ("message", KEX_TYPE_HOST_CONNECTION, 1, JSON_TYPE_OBJECT);
  ended_signal = kex_signal_new ("ended", KEX_TYPE_HOST_CONNECTION, 2, G_TYPE_UINT, G_TYPE_ERROR);
}

static void
kex_host_connection_init (KexHostConnection *self)
{
}

/* `text` is NULL if there is no error. */
static void
end (KexHostConnection *self, KexEnding ending, KexSessionError code, const char *text)
{
  g_autoptr (GError) error =
      text != NULL ? g_error_new_literal (KEX_SESSION_ERROR, code, text) : NULL;

  hang_up (self);
  g_signal_emit (self, ended_signal, 0, ending, error);
}

static void
end_for_version (KexHostConnection *self, JsonObject *message)
{
  g_autofree char *text =
      g_strdup_printf (_ ("The host speaks version %u of the Kex protocol, and this computer "
                          "version %u. Update the older Kex."),
                       kex_read_count (message, "protocol"), KEX_PROTOCOL_VERSION);

  end (self, KEX_ENDING_FINAL, KEX_SESSION_ERROR_JOIN, text);
}

static void
on_bye (KexHostConnection *self, JsonObject *message)
{
  static const struct
  {
    const char *reason;
    KexEnding ending;
    KexSessionError code;
    const char *text;
  } reasons[] = {
    { "full", KEX_ENDING_BROKEN, KEX_SESSION_ERROR_JOIN, N_ ("The party is full.") },
    { "wrong-password", KEX_ENDING_PASSWORD, KEX_SESSION_ERROR_PASSWORD,
      N_ ("The password is wrong.") },
    { "too-many-guesses", KEX_ENDING_PASSWORD, KEX_SESSION_ERROR_PASSWORD,
      N_ ("Too many wrong passwords were tried. Wait a moment and try again.") },
    { "other-party", KEX_ENDING_FINAL, KEX_SESSION_ERROR_HOST_QUIT,
      N_ ("That party is over, and its host has started another.") },
    { "not-hosting", KEX_ENDING_BROKEN, KEX_SESSION_ERROR_JOIN,
      N_ ("That computer is not hosting a party.") },
    { "displaced", KEX_ENDING_FINAL, KEX_SESSION_ERROR_DISPLACED,
      N_ ("You have joined this party from somewhere else.") },
    { "removed", KEX_ENDING_FINAL, KEX_SESSION_ERROR_REMOVED,
      N_ ("You were removed from the party.") },
    { "banned", KEX_ENDING_FINAL, KEX_SESSION_ERROR_REMOVED,
      N_ ("You are banned from this party.") },
    { "closed", KEX_ENDING_FINAL, KEX_SESSION_ERROR_HOST_QUIT,
      N_ ("The host has ended the party.") },
    { "restarting", KEX_ENDING_BROKEN, KEX_SESSION_ERROR_HOST_QUIT,
      N_ ("The server has stopped for now.") },
    { "handover", KEX_ENDING_HANDOVER, KEX_SESSION_ERROR_HOST_QUIT,
      N_ ("The host has left, and another computer is taking over.") },
  };
  const char *reason = kex_message_get_string (message, "reason", "");

  self->successor = g_strdup (kex_message_get_string (message, "successor", ""));
  for (guint i = 0; i < G_N_ELEMENTS (reasons); i++)
    if (g_str_equal (reason, reasons[i].reason))
      {
        end (self, reasons[i].ending, reasons[i].code, _ (reasons[i].text));
        return;
      }

  if (g_str_equal (reason, "version"))
    end_for_version (self, message);
  else
    end (self, KEX_ENDING_BROKEN, KEX_SESSION_ERROR_BROKEN, _ ("The host closed the connection."));
}

static void
on_proved (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *signature = NULL;
  g_autofree char *proof = kex_password_prove_finish (result, &signature, &error);
  g_autoptr (JsonObject) message = kex_message_new ("proof");
  KexHostConnection *self = user_data;

  if (g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    return;
  if (proof == NULL)
    {
      end (self, KEX_ENDING_FINAL, KEX_SESSION_ERROR_JOIN, error->message);
      return;
    }

  self->signature = g_steal_pointer (&signature);
  json_object_set_string_member (message, "proof", proof);
  kex_channel_send (self->channel, message);
}

/* The host would not wait for a person to type, so the password comes with the next connection. */
static void
on_challenge (KexHostConnection *self, JsonObject *message)
{
  if (self->password == NULL)
    end (self, KEX_ENDING_PASSWORD, KEX_SESSION_ERROR_PASSWORD, NULL);
  else if (self->proving == NULL)
    {
      self->proving = g_cancellable_new ();
      kex_password_prove_async (self->password, message, self->channel, self->proving, on_proved,
                                self);
    }
}

static void
on_welcome (KexHostConnection *self, JsonObject *message)
{
  const char *signature = kex_message_get_string (message, "signature", "");

  if (kex_read_count (message, "protocol") != KEX_PROTOCOL_VERSION)
    end_for_version (self, message);
  else if (self->proving != NULL && g_strcmp0 (self->signature, signature) != 0)
    end (self, KEX_ENDING_FINAL, KEX_SESSION_ERROR_JOIN,
         _ ("The host does not know the password itself, so it may be an impostor."));
  else
    {
      self->welcomed = TRUE;
      g_clear_handle_id (&self->handshake_timer, g_source_remove);
      g_signal_emit (self, message_signal, 0, message);
    }
}

static void
on_message (KexHostConnection *self, JsonObject *message)
{
  if (kex_message_is (message, "bye"))
    on_bye (self, message);
  else if (kex_message_is (message, "welcome"))
    {
      if (!self->welcomed)
        on_welcome (self, message);
    }
  else if (self->welcomed)
    g_signal_emit (self, message_signal, 0, message);
  else if (kex_message_is (message, "challenge"))
    on_challenge (self, message);
}

static void
on_closed (KexHostConnection *self, const GError *error)
{
  const gboolean plain =
      error == NULL || error->code == KEX_NET_ERROR_CLOSED || error->code == KEX_NET_ERROR_SILENT;

  end (self, KEX_ENDING_BROKEN, KEX_SESSION_ERROR_BROKEN,
       plain ? _ ("The connection to the host broke.") : error->message);
}

static void
on_handshake_timeout (gpointer user_data)
{
  KexHostConnection *self = user_data;

  self->handshake_timer = 0;
  end (self, KEX_ENDING_BROKEN, KEX_SESSION_ERROR_BROKEN, _ ("The host does not answer."));
}

KexHostConnection *
kex_host_connection_new (KexChannel *channel, JsonObject *hello, const char *password)
{
  KexHostConnection *self = g_object_new (KEX_TYPE_HOST_CONNECTION, NULL);

  self->channel = g_object_ref (channel);
  self->password = g_strdup (password);
  self->handshake_timer =
      g_timeout_add_once (KEX_HANDSHAKE_SECONDS * 1000, on_handshake_timeout, self);
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), self);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (on_closed), self);
  kex_channel_send (channel, hello);
  return self;
}

KexChannel *
kex_host_connection_get_channel (KexHostConnection *self)
{
  g_return_val_if_fail (KEX_IS_HOST_CONNECTION (self), NULL);

  return self->channel;
}

const char *
kex_host_connection_get_successor (KexHostConnection *self)
{
  g_return_val_if_fail (KEX_IS_HOST_CONNECTION (self), NULL);

  return self->successor;
}
