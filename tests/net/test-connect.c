#include "core/kex-limits.h"
#include "ends.h"
#include "net/kex-address.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

#define ADDRESSES(...) ((const char *[]){ __VA_ARGS__, NULL })

/* A port that refuses, or with `listening` one that accepts and then says nothing. */
static GSocket *
occupy_port (gboolean listening, char **address)
{
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) any = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  g_autoptr (GSocketAddress) bound = NULL;

  g_assert_true (g_socket_bind (socket, any, FALSE, NULL));
  if (listening)
    g_assert_true (g_socket_listen (socket, NULL));
  bound = g_socket_get_local_address (socket, NULL);
  *address = g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (bound));
  return socket;
}

static void
assert_fails (End *end, KexNetError code, const char *mention)
{
  end_wait_for_outcome (end);
  g_assert_error (end->error, KEX_NET_ERROR, (int) code);
  g_assert_nonnull (strstr (end->error->message, mention));
  end_free (end);
}

static void
assert_connects (End *end)
{
  end_wait_for_outcome (end);
  g_assert_no_error (end->error);
  end_free (end);
}

static gboolean
has_ended (GSocket *socket)
{
  return g_socket_condition_check (socket, G_IO_IN) != 0;
}

static void
test_name (void)
{
  g_autoptr (Host) host = host_new ();
  g_autofree char *address =
      kex_address_format ("localhost", kex_listener_get_port (host->listener));
  End *end = end_connect (ADDRESSES (address), NULL, NULL);

  assert_connects (end);
}

static void
test_pinning (void)
{
  g_autoptr (Host) host = host_new ();
  g_autoptr (Host) other = host_new ();
  const char *key = kex_identity_get_key (host->identity);
  g_autofree char *false_link =
      kex_address_format_link ("127.0.0.1", kex_listener_get_port (other->listener), key);
  g_autoptr (End) end = end_connect (ADDRESSES (other->address, host->address), key, NULL);

  end_wait_for_outcome (end);
  g_assert_cmpstr (kex_channel_get_peer_key (end->channel), ==, key);

  assert_fails (end_connect (ADDRESSES (other->address), key, NULL), KEX_NET_ERROR_WRONG_KEY,
                "fingerprint");
  assert_fails (end_connect (ADDRESSES (false_link), NULL, NULL), KEX_NET_ERROR_WRONG_KEY,
                "fingerprint");
}

static void
test_bad_address (void)
{
  assert_fails (end_connect (ADDRESSES ("a b"), NULL, NULL), KEX_NET_ERROR_BAD_ADDRESS, "name");
  assert_fails (end_connect ((const char *[]){ NULL }, NULL, NULL), KEX_NET_ERROR_BAD_ADDRESS,
                "name");
}

static void
test_refused (void)
{
  g_autofree char *address = NULL;
  g_autoptr (GSocket) socket = occupy_port (FALSE, &address);

  assert_fails (end_connect (ADDRESSES (address), NULL, NULL), KEX_NET_ERROR_REFUSED,
                strchr (address, ':') + 1);
}

static void
test_no_answer (void)
{
  g_autofree char *address = NULL;
  g_autoptr (GSocket) socket = occupy_port (TRUE, &address);
  End *end = end_connect (ADDRESSES (address), NULL, NULL);

  virtual_clock_advance (4900);
  g_assert_nonnull (end->error);
  g_assert_nonnull (strstr (end->error->message, "firewall"));
  assert_fails (end, KEX_NET_ERROR_NO_ANSWER, strchr (address, ':') + 1);
}

static void
test_other_service (void)
{
  static const char greeting[] = "HTTP/1.1 400 Bad Request\r\n\r\n";
  g_autofree char *address = NULL;
  g_autoptr (GSocket) socket = occupy_port (TRUE, &address);
  End *end = end_connect (ADDRESSES (address), NULL, NULL);
  g_autoptr (GSocket) accepted = g_socket_accept (socket, NULL, NULL);

  g_socket_send (accepted, greeting, strlen (greeting), NULL, NULL);
  assert_fails (end, KEX_NET_ERROR_NOT_KEX, "Kex");
}

static void
test_dead_first_address (void)
{
  g_autoptr (Host) host = host_new ();
  g_autofree char *dead = NULL;
  g_autoptr (GSocket) socket = occupy_port (TRUE, &dead);
  End *end = end_connect (ADDRESSES (dead, dead, dead, host->address), NULL, NULL);

  virtual_clock_advance (1900);
  assert_connects (end);
}

static void
test_cancel (void)
{
  g_autoptr (GCancellable) cancellable = g_cancellable_new ();
  g_autofree char *dead = NULL;
  g_autoptr (GSocket) socket = occupy_port (TRUE, &dead);
  g_autoptr (End) end = end_connect (ADDRESSES (dead, dead), NULL, cancellable);

  run_pending ();
  g_cancellable_cancel (cancellable);
  end_wait_for_outcome (end);
  g_assert_error (end->error, G_IO_ERROR, G_IO_ERROR_CANCELLED);
}

static void
test_port_taken (void)
{
  g_autoptr (Host) host = host_new ();
  const guint16 port = kex_listener_get_port (host->listener);
  g_autoptr (GError) error = NULL;
  g_autoptr (KexListener) next =
      kex_listener_new (host->identity, port, KEX_PORT_OR_NEXT_FREE, NULL);

  g_assert_cmpuint (kex_listener_get_port (next), >, port);
  g_assert_null (kex_listener_new (host->identity, port, KEX_PORT_EXACT, &error));
  g_assert_error (error, G_IO_ERROR, G_IO_ERROR_ADDRESS_IN_USE);
}

static void
test_stalled_handshakes (void)
{
  g_autoptr (Host) host = host_new ();
  g_autoptr (GPtrArray) strangers = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < 100; i++)
    {
      g_ptr_array_add (strangers, connect_plainly (kex_listener_get_port (host->listener), NULL));
      g_socket_send (g_ptr_array_index (strangers, i), "\x16\x03", 2, NULL, NULL);
    }
  end_free (host_add_guest (host));

  virtual_clock_advance (KEX_HANDSHAKE_SECONDS * 1000 - 100);
  g_assert_false (has_ended (g_ptr_array_index (strangers, 0)));
  virtual_clock_advance (1000);
  for (guint i = 0; i < strangers->len; i++)
    wait_until (has_ended (g_ptr_array_index (strangers, i)));
}

static void
test_limit_per_address (void)
{
  g_autoptr (Host) host = host_new ();
  const guint16 port = kex_listener_get_port (host->listener);
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func (g_object_unref);
  g_autoptr (End) last = NULL;
  g_autoptr (End) refused = NULL;

  for (guint i = 1; i < KEX_MAX_CONNECTIONS_PER_ADDRESS; i++)
    {
      g_ptr_array_add (crowd, connect_plainly (port, NULL));
      g_ptr_array_add (crowd, connect_plainly (port, "127.0.0.2"));
    }
  last = host_add_guest (host);

  refused = end_connect (ADDRESSES (host->address), NULL, NULL);
  wait_until (refused->times_closed > 0);
  g_assert_cmpuint (refused->messages->len, ==, 1);
  g_assert_cmpstr (kex_message_get_string (refused->messages->pdata[0], "reason", NULL), ==,
                   "full");

  g_ptr_array_remove_index (host->ends, 0);
  end_free (host_add_guest (host));
}

static void
test_listener_goes_mid_handshake (void)
{
  g_autoptr (Host) host = host_new ();
  g_autoptr (GSocket) stranger = connect_plainly (kex_listener_get_port (host->listener), NULL);
  g_autoptr (End) guest = host_add_guest (host);

  g_clear_object (&host->listener);
  wait_until (has_ended (stranger));
  run_pending ();
  g_assert_true (kex_channel_is_open (guest->channel));
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/connect/name", test_name);
  g_test_add_func ("/connect/pinning", test_pinning);
  g_test_add_func ("/connect/bad-address", test_bad_address);
  g_test_add_func ("/connect/refused", test_refused);
  g_test_add_func ("/connect/no-answer", test_no_answer);
  g_test_add_func ("/connect/other-service", test_other_service);
  g_test_add_func ("/connect/dead-first-address", test_dead_first_address);
  g_test_add_func ("/connect/cancel", test_cancel);
  g_test_add_func ("/listen/port-taken", test_port_taken);
  g_test_add_func ("/listen/stalled-handshakes", test_stalled_handshakes);
  g_test_add_func ("/listen/limit-per-address", test_limit_per_address);
  g_test_add_func ("/listen/goes-mid-handshake", test_listener_goes_mid_handshake);
  return g_test_run ();
}
