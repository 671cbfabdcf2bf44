#include "ends.h"

#include "net/kex-address.h"
#include "net/kex-connector.h"
#include "support/wait.h"

static void
on_message (End *end, JsonObject *message)
{
  g_assert_cmpuint (end->times_closed, ==, 0);
  g_ptr_array_add (end->messages, json_object_ref (message));
}

static void
on_closed (End *end, const GError *error)
{
  g_assert_cmpuint (++end->times_closed, ==, 1);
  end->error = error != NULL ? g_error_copy (error) : NULL;
}

static void
attach (End *end, KexChannel *channel)
{
  end->channel = channel;
  if (channel == NULL)
    return;
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), end);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (on_closed), end);
}

End *
end_new (KexChannel *channel)
{
  End *end = g_new0 (End, 1);

  end->messages = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  attach (end, channel);
  return end;
}

static void
on_connected (GObject *source, GAsyncResult *result, gpointer user_data)
{
  End *end = user_data;

  attach (end, kex_connect_finish (result, &end->error));
}

End *
end_connect (const char *const *addresses, const char *key, GCancellable *cancellable)
{
  g_autoptr (KexIdentity) identity = kex_identity_new (NULL);
  End *end = end_new (NULL);

  kex_connect_async (identity, addresses, key, cancellable, on_connected, end);
  return end;
}

void
end_wait_for_outcome (End *end)
{
  wait_until (end->channel != NULL || end->error != NULL);
}

void
end_free (End *end)
{
  if (end->channel != NULL)
    g_signal_handlers_disconnect_by_data (end->channel, end);
  g_clear_object (&end->channel);
  g_clear_error (&end->error);
  g_ptr_array_unref (end->messages);
  g_free (end);
}

static void
on_channel (Host *host, KexChannel *channel)
{
  g_ptr_array_add (host->ends, end_new (g_object_ref (channel)));
}

Host *
host_new (void)
{
  Host *host = g_new0 (Host, 1);

  host->identity = kex_identity_new (NULL);
  host->listener = kex_listener_new (host->identity, 0, KEX_PORT_EXACT, NULL);
  host->ends = g_ptr_array_new_with_free_func ((GDestroyNotify) end_free);
  host->address = kex_address_format ("127.0.0.1", kex_listener_get_port (host->listener));
  g_signal_connect_swapped (host->listener, "channel", G_CALLBACK (on_channel), host);
  return host;
}

End *
host_add_guest (Host *host)
{
  const guint before = host->ends->len;
  End *guest = end_connect ((const char *[]){ host->address, NULL }, NULL, NULL);

  end_wait_for_outcome (guest);
  g_assert_no_error (guest->error);
  wait_until (host->ends->len > before);
  return guest;
}

void
host_free (Host *host)
{
  g_clear_object (&host->listener);
  g_object_unref (host->identity);
  g_ptr_array_unref (host->ends);
  g_free (host->address);
  g_free (host);
}

GSocket *
connect_plainly (guint16 port, const char *source)
{
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) to = g_inet_socket_address_new_from_string ("127.0.0.1", port);
  g_autoptr (GSocketAddress) from =
      g_inet_socket_address_new_from_string (source != NULL ? source : "127.0.0.1", 0);

  g_assert_true (g_socket_bind (socket, from, FALSE, NULL));
  g_assert_true (g_socket_connect (socket, to, NULL, NULL));
  return socket;
}
