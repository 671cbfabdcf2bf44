#include "browser.h"
#include "core/kex-limits.h"
#include "ends.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

#define TEXT (FRAME_FINAL | FRAME_TEXT)
#define PROXY "127.0.0.9"

/* A host with one browser, and a bystander who must notice nothing. */
typedef struct
{
  Host *host;
  Browser *browser;
  End *end;
  Browser *bystander;
} Fixture;

static Browser *
open_socket (const Host *host, const char *source, const char *headers, End **end)
{
  const guint before = host->ends->len;
  Browser *browser =
      browser_new_websocket (kex_listener_get_port (host->listener), source, headers);

  wait_until (host->ends->len > before);
  if (end != NULL)
    *end = host->ends->pdata[before];
  return browser;
}

static void
expect_text (Browser *browser, const char *expected)
{
  g_autoptr (GString) text = browser_await_frame (browser, FRAME_TEXT);

  g_assert_cmpstr (text->str, ==, expected);
}

static void
expect_close (Browser *browser, guint status)
{
  g_autoptr (GString) payload = browser_await_frame (browser, FRAME_CLOSE);

  g_assert_cmpuint ((guint8) payload->str[0] << 8 | (guint8) payload->str[1], ==, status);
  wait_until (browser_has_ended (browser));
}

static void
expect_error (const End *end, KexNetError code)
{
  wait_until (end->times_closed == 1);
  g_assert_error (end->error, KEX_NET_ERROR, (int) code);
}

static void
set_up (Fixture *f, gconstpointer data)
{
  f->host = host_new ();
  kex_listener_set_browser_access (f->host->listener, KEX_BROWSERS_LOCAL);
  f->bystander = open_socket (f->host, NULL, "", NULL);
  /* Last, so that no later request can finish what its handshake left undone. */
  f->browser = open_socket (f->host, "127.0.0.2", "Origin: http://127.0.0.5:1\r\n", &f->end);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  if (f->bystander != NULL)
    {
      browser_send (f->bystander, "{\"type\":\"ping\"}");
      expect_text (f->bystander, "{\"type\":\"pong\"}");
    }
  g_clear_pointer (&f->bystander, browser_free);
  browser_free (f->browser);
  host_free (f->host);
  run_pending ();
}

static void
test_messages (Fixture *f, gconstpointer data)
{
  g_autoptr (JsonObject) large = kex_message_new ("large");
  g_autofree char *filler = g_strnfill (KEX_MAX_MESSAGE_BYTES - 100, 'x');
  g_autoptr (GString) text = NULL;

  g_assert_true (kex_channel_is_browser (f->end->channel));
  g_assert_null (kex_channel_get_peer_key (f->end->channel));
  g_assert_cmpstr (kex_channel_get_peer_address (f->end->channel), ==, "127.0.0.2");

  /* Channels outlive the listener. This message is cut inside a letter, around a ping. */
  g_clear_object (&f->host->listener);
  browser_send_frame (f->browser, FRAME_TEXT, "{\"type\":\"gr\xc3", -1);
  browser_send_frame (f->browser, FRAME_FINAL | FRAME_PING, "hello?", -1);
  browser_send_frame (f->browser, FRAME_FINAL | FRAME_CONTINUATION, "\xbcn\"}", -1);
  wait_until (f->end->messages->len == 1);
  g_assert_true (kex_message_is (f->end->messages->pdata[0], "grün"));

  json_object_set_string_member (large, "text", filler);
  kex_channel_send (f->end->channel, large);
  kex_channel_send (f->end->channel, f->end->messages->pdata[0]);
  kex_channel_close (f->end->channel);
  text = browser_await_frame (f->browser, FRAME_TEXT);
  g_assert_nonnull (strstr (text->str, filler));
  expect_text (f->browser, "{\"type\":\"grün\"}");
  expect_close (f->browser, 1000);

  g_socket_close (f->browser->socket, NULL);
  wait_until (f->end->times_closed == 1);
  g_assert_no_error (f->end->error);
}

static void
test_browser_closes (Fixture *f, gconstpointer data)
{
  browser_send (f->browser, "{\"type\":\"bye\"}");
  browser_send_frame (f->browser, FRAME_FINAL | FRAME_CLOSE, "\x03\xe9", 2);
  expect_close (f->browser, 1001);
  expect_error (f->end, KEX_NET_ERROR_CLOSED);
  g_assert_cmpuint (f->end->messages->len, ==, 1);
}

static void
test_bad_frames (Fixture *f, gconstpointer data)
{
  static const struct
  {
    guint kind;
    const char *payload;
    guint status;
  } cases[] = {
    { TEXT, "{\"type\":\"\xff\"}", 1007 },
    { TEXT, "{\"type\":\"\xed\xa0\x80\"}", 1007 },
    { TEXT, "", 1003 },
    { TEXT, "[]", 1003 },
    { TEXT, "{\"type\":\"a\"}\n{\"type\":\"b\"}", 1003 },
    { FRAME_FINAL | FRAME_BINARY, "{\"type\":\"a\"}", 1003 },
    { FRAME_FINAL | FRAME_CONTINUATION, "{\"type\":\"a\"}", 1002 },
    { TEXT | 0x40, "compressed", 1002 },
    { FRAME_FINAL | 0x3, "", 1002 },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      End *end;
      g_autoptr (Browser) browser = open_socket (f->host, NULL, "", &end);

      browser_send_frame (browser, cases[i].kind, cases[i].payload, -1);
      browser_send (browser, "{\"type\":\"after\"}");
      expect_close (browser, cases[i].status);
      expect_error (end, KEX_NET_ERROR_MALFORMED);
      g_assert_cmpuint (end->messages->len, ==, 0);
    }
}

static void
test_too_long (Fixture *f, gconstpointer data)
{
  g_autofree char *longest = g_strdup_printf ("%-*s", KEX_MAX_REQUEST_BYTES, "{\"type\":\"a\"}");

  browser_send (f->browser, longest);
  wait_until (f->end->messages->len == 1);

  /* The start of a frame of a terabyte. */
  browser_write (f->browser, "\x81\xff\0\0\1\0\0\0\0\0MASK.", 15);
  expect_close (f->browser, 1009);
  expect_error (f->end, KEX_NET_ERROR_TOO_LONG);
}

static void
test_endless_fragments (Fixture *f, gconstpointer data)
{
  const gsize size = GPOINTER_TO_SIZE (data);
  const gsize allowed = size > 0 ? KEX_MAX_REQUEST_BYTES / size : KEX_MAX_MESSAGE_FRAGMENTS;
  g_autofree char *piece = g_strnfill (size, ' ');

  for (gsize i = 0; i <= allowed; i++)
    browser_send_frame (f->browser, i == 0 ? FRAME_TEXT : FRAME_CONTINUATION, piece, -1);
  expect_close (f->browser, 1009);
  expect_error (f->end, KEX_NET_ERROR_TOO_LONG);
}

static void
test_not_reading (Fixture *f, gconstpointer data)
{
  g_autoptr (JsonObject) message = kex_message_new ("large");
  g_autofree char *filler = g_strnfill (100000, 'x');
  g_autoptr (GBytes) line = NULL;

  json_object_set_string_member (message, "text", filler);
  line = kex_message_encode (message);
  /* The kernel's buffers take several megabytes more. */
  for (gsize sent = 0; f->end->times_closed == 0; sent += g_bytes_get_size (line))
    {
      g_assert_cmpuint (sent, <, 8 * KEX_MAX_SEND_QUEUE_BYTES);
      kex_channel_send_line (f->end->channel, line);
      run_pending ();
    }
  expect_error (f->end, KEX_NET_ERROR_NOT_READING);
}

/* A frozen page sends no messages, but its browser answers ping frames. A sleeping phone does
 * neither. */
static void
test_heartbeat (Fixture *f, gconstpointer data)
{
  const End *asleep = f->host->ends->pdata[0];

  for (guint round = 0; round < 10; round++)
    {
      virtual_clock_advance (3000);
      g_string_free (browser_await_frame (f->browser, FRAME_PING), TRUE);
      expect_text (f->browser, "{\"type\":\"ping\"}");
      browser_send_frame (f->browser, FRAME_FINAL | FRAME_PONG, "", 0);
      run_pending ();
      g_assert_cmpuint (asleep->times_closed, ==, (round + 1) * 3 > KEX_SILENCE_SECONDS);
    }
  g_assert_true (kex_channel_is_open (f->end->channel));
  expect_error (asleep, KEX_NET_ERROR_SILENT);
  g_clear_pointer (&f->bystander, browser_free);
}

static void
test_switched_off (Fixture *f, gconstpointer data)
{
  g_autoptr (End) guest = host_add_guest (f->host);

  kex_listener_set_browser_access (f->host->listener, KEX_BROWSERS_NONE);
  expect_text (f->browser, "{\"type\":\"bye\",\"reason\":\"no-browsers\"}");
  expect_close (f->browser, 1000);
  g_assert_true (kex_channel_is_open (((End *) f->host->ends->pdata[2])->channel));
  g_clear_pointer (&f->bystander, browser_free);
}

static void
trust_proxy (const Host *host)
{
  g_autoptr (GPtrArray) masks = g_ptr_array_new_with_free_func (g_object_unref);

  g_ptr_array_add (masks, g_inet_address_mask_new_from_string (PROXY, NULL));
  g_ptr_array_add (masks, g_inet_address_mask_new_from_string ("10.9.0.0/16", NULL));
  kex_listener_set_trusted_proxies (host->listener, masks);
}

static void
test_forwarded (Fixture *f, gconstpointer data)
{
  static const char *const cases[][3] = {
    { PROXY, "192.0.2.7", "192.0.2.7" },
    { PROXY, "192.0.2.1, 2001:db8::7", "2001:db8::7" },
    { PROXY, "192.0.2.1\r\nx-forwarded-for: 192.0.2.7", "192.0.2.7" },
    { PROXY, "192.0.2.1, 192.0.2.7, 10.9.1.1", "192.0.2.7" },
    { PROXY, "::ffff:192.0.2.7", "192.0.2.7" },
    { PROXY, "192.0.2.1, nonsense", PROXY },
    { "127.0.0.8", "192.0.2.7", "127.0.0.8" },
  };

  trust_proxy (f->host);
  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *header = g_strdup_printf ("X-Forwarded-For: %s\r\n", cases[i][1]);
      End *end;
      g_autoptr (Browser) browser = open_socket (f->host, cases[i][0], header, &end);

      g_assert_cmpstr (kex_channel_get_peer_address (end->channel), ==, cases[i][2]);
    }
}

static void
test_limit_per_visitor (Fixture *f, gconstpointer data)
{
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func ((GDestroyNotify) browser_free);
  const char *greedy = "X-Forwarded-For: 192.0.2.7\r\n";
  g_autoptr (Browser) refused = NULL;

  trust_proxy (f->host);
  for (guint i = 0; i < KEX_MAX_CONNECTIONS_PER_ADDRESS; i++)
    g_ptr_array_add (crowd, open_socket (f->host, PROXY, greedy, NULL));

  refused = browser_new_websocket (kex_listener_get_port (f->host->listener), PROXY, greedy);
  expect_text (refused, "{\"type\":\"bye\",\"reason\":\"full\"}");
  g_ptr_array_add (crowd, open_socket (f->host, PROXY, "X-Forwarded-For: 192.0.2.8\r\n", NULL));
}

static void
add (const char *path, void (*test) (Fixture *, gconstpointer), gsize data)
{
  g_test_add (path, Fixture, GSIZE_TO_POINTER (data), set_up, test, tear_down);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  add ("/websocket/messages", test_messages, 0);
  add ("/websocket/browser-closes", test_browser_closes, 0);
  add ("/websocket/bad-frames", test_bad_frames, 0);
  add ("/websocket/too-long", test_too_long, 0);
  add ("/websocket/endless-fragments/empty", test_endless_fragments, 0);
  add ("/websocket/endless-fragments/large", test_endless_fragments, 1000);
  add ("/websocket/not-reading", test_not_reading, 0);
  add ("/websocket/heartbeat", test_heartbeat, 0);
  add ("/websocket/switched-off", test_switched_off, 0);
  add ("/websocket/forwarded", test_forwarded, 0);
  add ("/websocket/limit-per-visitor", test_limit_per_visitor, 0);
  return g_test_run ();
}
