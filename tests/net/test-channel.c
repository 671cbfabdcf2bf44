#include "core/kex-limits.h"
#include "ends.h"
#include "net/tls/kex-tls-stream.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

typedef struct
{
  End *guest;
  End *host;
} Link;

static void
link_over_tls (Link *link, gconstpointer data)
{
  g_autoptr (Host) host = host_new ();

  link->guest = host_add_guest (host);
  link->host = g_ptr_array_steal_index (host->ends, 0);
  g_assert_cmpstr (kex_channel_get_peer_key (link->guest->channel), ==,
                   kex_identity_get_key (host->identity));
  g_assert_cmpstr (kex_channel_get_peer_address (link->host->channel), ==, "127.0.0.1");
}

static void
link_in_process (Link *link, gconstpointer data)
{
  KexChannel *guest;
  KexChannel *host;

  kex_channel_new_pair ("guest", "host", &guest, &host);
  kex_channel_set_line_limit (host, KEX_MAX_REQUEST_BYTES);
  g_assert_cmpstr (kex_channel_get_peer_key (guest), ==, "host");
  link->guest = end_new (guest);
  link->host = end_new (host);
}

static void
unlink_ends (Link *link, gconstpointer data)
{
  g_clear_pointer (&link->guest, end_free);
  g_clear_pointer (&link->host, end_free);
}

/* The line is `size` bytes long, or as short as it can be. */
static void
send_numbered (End *end, guint number, gsize size)
{
  GString *line = g_string_new (NULL);
  g_autoptr (GBytes) bytes = NULL;

  g_string_printf (line, "{\"type\":\"n\",\"n\":%u}%*s", number, (int) size, "");
  g_string_truncate (line, MAX (size, strcspn (line->str, "}") + 2) - 1);
  bytes = g_string_free_to_bytes (g_string_append_c (line, '\n'));
  kex_channel_send_line (end->channel, bytes);
}

static void
assert_numbered (const End *end, guint count)
{
  g_assert_cmpuint (end->messages->len, ==, count);
  for (guint i = 0; i < count; i++)
    g_assert_cmpint (kex_message_get_int (g_ptr_array_index (end->messages, i), "n", -1), ==, i);
}

static void
test_order (Link *link, gconstpointer data)
{
  for (guint i = 0; i < 500; i++)
    {
      send_numbered (link->guest, i, (gsize) g_test_rand_int_range (0, KEX_MAX_REQUEST_BYTES / 4));
      send_numbered (link->host, i, i == 250 ? KEX_MAX_MESSAGE_BYTES : 0);
    }
  g_assert_cmpuint (link->host->messages->len, ==, 0);

  wait_until (link->host->messages->len == 500 && link->guest->messages->len == 500);
  assert_numbered (link->host, 500);
  assert_numbered (link->guest, 500);
}

static void
test_binding (Link *link, gconstpointer data)
{
  GBytes *binding = kex_channel_get_binding (link->guest->channel);
  Link other;

  link_over_tls (&other, NULL);
  g_assert_cmpuint (g_bytes_get_size (binding), >=, 32);
  g_assert_true (g_bytes_equal (binding, kex_channel_get_binding (link->host->channel)));
  g_assert_false (g_bytes_equal (binding, kex_channel_get_binding (other.host->channel)));
  unlink_ends (&other, NULL);
}

static void
test_close (Link *link, gconstpointer data)
{
  send_numbered (link->guest, 0, 0);
  kex_channel_close (link->host->channel);
  kex_channel_close (link->host->channel);
  send_numbered (link->host, 0, 0);
  g_assert_cmpuint (link->host->times_closed, ==, 0);

  wait_until (link->host->times_closed > 0 && link->guest->times_closed > 0);
  g_assert_no_error (link->host->error);
  g_assert_error (link->guest->error, KEX_NET_ERROR, KEX_NET_ERROR_CLOSED);
  assert_numbered (link->host, 0);
  assert_numbered (link->guest, 0);
}

static void
test_last_words (Link *link, gconstpointer data)
{
  gpointer channel = link->host->channel;

  g_object_add_weak_pointer (channel, &channel);
  for (guint i = 0; i < 30; i++)
    {
      send_numbered (link->host, i, 100000);
      send_numbered (link->guest, i, 1000);
    }
  kex_channel_close (channel);
  g_clear_pointer (&link->host, end_free);

  wait_until (link->guest->times_closed > 0 && channel == NULL);
  assert_numbered (link->guest, 30);
}

static void
test_dropped (Link *link, gconstpointer data)
{
  g_clear_pointer (&link->host, end_free);
  send_numbered (link->guest, 0, 0);

  wait_until (link->guest->times_closed > 0);
  g_assert_error (link->guest->error, KEX_NET_ERROR, KEX_NET_ERROR_CLOSED);
  send_numbered (link->guest, 1, 0);
}

static void
drop_host (Link *link)
{
  g_clear_pointer (&link->host, end_free);
}

static void
test_dropped_in_handler (Link *link, gconstpointer data)
{
  g_signal_connect_swapped (link->host->channel, "message", G_CALLBACK (drop_host), link);
  send_numbered (link->guest, 0, 0);
  send_numbered (link->guest, 1, 0);

  wait_until (link->guest->times_closed > 0);
  g_assert_null (link->host);
}

static void
test_line_limit (Link *link, gconstpointer data)
{
  send_numbered (link->guest, 0, KEX_MAX_REQUEST_BYTES);
  send_numbered (link->guest, 1, KEX_MAX_REQUEST_BYTES + 1);
  send_numbered (link->guest, 2, 0);

  wait_until (link->host->times_closed > 0 && link->guest->times_closed > 0);
  g_assert_error (link->host->error, KEX_NET_ERROR, KEX_NET_ERROR_TOO_LONG);
  assert_numbered (link->host, 1);
}

static void
test_malformed_host (Link *link, gconstpointer data)
{
  g_autoptr (GBytes) line = g_bytes_new_static ("{]\n", 3);

  kex_channel_send_line (link->host->channel, line);

  wait_until (link->host->times_closed > 0 && link->guest->times_closed > 0);
  g_assert_error (link->guest->error, KEX_NET_ERROR, KEX_NET_ERROR_MALFORMED);
  assert_numbered (link->host, 0);
}

static void
test_heartbeat (Link *link, gconstpointer data)
{
  for (guint second = 0; second < 10 * KEX_SILENCE_SECONDS; second++)
    virtual_clock_advance (1000);

  send_numbered (link->guest, 0, 0);
  wait_until (link->host->messages->len > 0);
  assert_numbered (link->host, 1);
  assert_numbered (link->guest, 0);
}

static void
test_send_queue (Link *link, gconstpointer data)
{
  /* Far more than the queue and the kernel's buffers together, and nothing reads meanwhile. */
  for (guint i = 0; i < 16 * KEX_MAX_SEND_QUEUE_BYTES / KEX_MAX_MESSAGE_BYTES; i++)
    send_numbered (link->host, i, KEX_MAX_MESSAGE_BYTES);
  g_assert_cmpuint (link->host->times_closed, ==, 0);

  wait_until (link->host->times_closed > 0);
  g_assert_error (link->host->error, KEX_NET_ERROR, KEX_NET_ERROR_NOT_READING);
}

/* A stream with no channel on it never answers a ping. */
static void
test_silence (void)
{
  g_autoptr (Host) host = host_new ();
  g_autoptr (GSocket) socket = connect_plainly (kex_listener_get_port (host->listener), NULL);
  g_autoptr (KexTlsStream) mute = kex_tls_stream_new (socket, host->identity, KEX_ROLE_GUEST);
  const End *end;

  wait_until (host->ends->len == 1);
  end = g_ptr_array_index (host->ends, 0);

  virtual_clock_advance (KEX_SILENCE_SECONDS * 1000 - 100);
  g_assert_cmpuint (end->times_closed, ==, 0);
  virtual_clock_advance (1000);
  g_assert_error (end->error, KEX_NET_ERROR, KEX_NET_ERROR_SILENT);
}

static void
add_for_both (const char *name, void (*test) (Link *, gconstpointer))
{
  g_autofree char *tls = g_strconcat ("/channel/tls/", name, NULL);
  g_autofree char *pair = g_strconcat ("/channel/pair/", name, NULL);

  g_test_add (tls, Link, NULL, link_over_tls, test, unlink_ends);
  g_test_add (pair, Link, NULL, link_in_process, test, unlink_ends);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add_for_both ("order", test_order);
  add_for_both ("binding", test_binding);
  add_for_both ("close", test_close);
  add_for_both ("last-words", test_last_words);
  add_for_both ("dropped", test_dropped);
  add_for_both ("dropped-in-handler", test_dropped_in_handler);
  add_for_both ("line-limit", test_line_limit);
  add_for_both ("malformed-host", test_malformed_host);
  g_test_add ("/channel/tls/heartbeat", Link, NULL, link_over_tls, test_heartbeat, unlink_ends);
  g_test_add ("/channel/tls/send-queue", Link, NULL, link_over_tls, test_send_queue, unlink_ends);
  g_test_add_func ("/channel/tls/silence", test_silence);
  return g_test_run ();
}
