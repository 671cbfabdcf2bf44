#include "browser.h"
#include "core/kex-limits.h"
#include "ends.h"
#include "net/web/kex-web-server.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

#include <sys/socket.h>

#define PREFIX "/org/kexgame/Kex/web"

static Host *
web_host_new (void)
{
  Host *host = host_new ();

  kex_listener_set_browser_access (host->listener, KEX_BROWSERS_LOCAL);
  return host;
}

static Browser *
visit (const Host *host, const char *source)
{
  return browser_new (kex_listener_get_port (host->listener), source);
}

static guint
get_status (const Host *host, const char *source, const char *path, const char *headers)
{
  g_autoptr (Browser) browser = visit (host, source);
  g_autoptr (Reply) reply = browser_get (browser, path, headers);

  return reply->status;
}

static void
assert_header (const Reply *reply, const char *name, const char *pattern)
{
  g_autofree char *value = reply_dup_header (reply, name);

  if (value == NULL || !g_pattern_match_simple (pattern, value))
    g_error ("%s is not %s in:\n%s", name, pattern, reply->head);
}

static GBytes *
gunzip (const GString *body)
{
  g_autoptr (GZlibDecompressor) gzip = g_zlib_decompressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));

  g_assert_true (g_output_stream_write_all (stream, body->str, body->len, NULL, NULL, NULL));
  g_assert_true (g_output_stream_close (stream, NULL, NULL));
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static void
fetch_folder (Browser *browser, const char *folder)
{
  g_autofree char *resource = g_strconcat (PREFIX, folder, NULL);
  g_autoptr (GBytes) embedded = g_resources_lookup_data (resource, 0, NULL);
  g_auto (GStrv) names = g_resources_enumerate_children (resource, 0, NULL);

  if (!g_str_has_suffix (folder, "/"))
    {
      g_autoptr (Reply) reply = browser_get (browser, folder, "Accept-Encoding: br, gzip\r\n");
      g_autoptr (GBytes) sent = gunzip (reply->body);

      g_assert_true (g_bytes_equal (sent, embedded));
      assert_header (reply, "Content-Encoding", "gzip");
      assert_header (reply, "X-Content-Type-Options", "nosniff");
      g_assert_null (strstr (reply->head, "octet-stream"));
      if (g_str_has_suffix (folder, ".js"))
        assert_header (reply, "Content-Type", "text/javascript*");
    }
  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, names[i], NULL);

      fetch_folder (browser, path);
    }
}

static void
test_page (void)
{
  g_autoptr (Host) host = web_host_new ();
  g_autoptr (Browser) browser = visit (host, NULL);
  g_autoptr (GBytes) index = g_resources_lookup_data (PREFIX "/index.html", 0, NULL);
  g_autoptr (Reply) page = browser_get (browser, "/?from=qr", "Accept-Encoding: gzip;q=0\r\n");
  g_autofree char *etag = reply_dup_header (page, "ETag");
  g_autofree char *condition = g_strdup_printf ("If-None-Match: \"old\", %s\r\n", etag);
  g_autoptr (Reply) unchanged = browser_get (browser, "/", condition);
  g_autoptr (Reply) changed = browser_get (browser, "/", "If-None-Match: W/\"old\"\r\n");
  g_autoptr (Reply) head = NULL;
  g_autoptr (End) guest = host_add_guest (host);

  g_assert_cmpuint (page->status, ==, 200);
  g_assert_cmpstr (page->body->str, ==, g_bytes_get_data (index, NULL));
  assert_header (page, "Content-Type", "text/html;charset=utf-8");
  assert_header (page, "Content-Security-Policy", "default-src 'none'; script-src 'self';*");
  assert_header (page, "Referrer-Policy", "no-referrer");
  assert_header (page, "Cache-Control", "no-cache");
  g_assert_null (strstr (page->head, "unsafe"));
  g_assert_cmpuint (unchanged->status, ==, 304);
  g_assert_cmpuint (changed->status, ==, 200);

  browser_write (browser, "HEAD / HTTP/1.1\r\nHost: kex\r\n\r\n", -1);
  head = browser_await_reply (browser, FALSE);
  g_assert_cmpuint (head->status, ==, 200);
  fetch_folder (browser, "/");
  g_assert_false (kex_channel_is_browser (guest->channel));
}

static void
test_paths (void)
{
  static const char *const paths[] = {
    "/../web/index.html",
    "/locale/../index.html",
    "/%2e%2e/web/index.html",
    "/../../../../../etc/passwd",
    "//index.html",
    "/locale",
    "/locale/",
    "index.html",
    "/index.html/",
    "/%ff",
    "/<script>",
  };
  g_autoptr (Host) host = web_host_new ();
  g_autoptr (Browser) browser = visit (host, NULL);

  for (guint i = 0; i < G_N_ELEMENTS (paths); i++)
    {
      g_autoptr (Reply) reply = browser_get (browser, paths[i], "");

      g_assert_cmpuint (reply->status, ==, 404);
      g_assert_null (strstr (reply->body->str, "script"));
    }
}

/* No body is ever sent, so each answer shows that the host did not wait for one. */
static void
test_refusals (void)
{
  static const struct
  {
    const char *start;
    guint status;
  } cases[] = {
    { "POST / HTTP/1.1\r\nContent-Length: 100000000\r\n", 405 },
    { "PUT /ws HTTP/1.1\r\n" UPGRADE_HEADERS, 405 },
    { "CONNECT kex:1 HTTP/1.1\r\n", 405 },
    { "OPTIONS * HTTP/1.1\r\n", 405 },
    { "GET / HTTP/1.1\r\nContent-Length: 100000000\r\n", 413 },
    { "GET / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n", 413 },
    { "GET /ws HTTP/1.1\r\n", 426 },
    { "GET /ws HTTP/1.1\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n"
      "Sec-WebSocket-Version: 8\r\nSec-WebSocket-Key: S2V4IGluIGEgYnJvd3Nlcg==\r\n",
      426 },
  };
  g_autoptr (Host) host = web_host_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (Browser) browser = visit (host, NULL);
      g_autofree char *request = g_strconcat (cases[i].start, "Host: kex\r\n\r\n", NULL);
      g_autoptr (Reply) reply = NULL;

      browser_write (browser, request, -1);
      reply = browser_await_reply (browser, TRUE);
      g_assert_cmpuint (reply->status, ==, cases[i].status);
      wait_until (browser_has_ended (browser));
    }
  g_assert_cmpuint (host->ends->len, ==, 0);
}

static void
test_long_headers (void)
{
  g_autoptr (Host) host = web_host_new ();
  g_autofree char *filler = g_strnfill (KEX_MAX_HTTP_REQUEST_BYTES, 'x');
  g_autofree char *too_long = g_strdup_printf ("Cookie: a=%s\r\n", filler);
  g_autofree char *usual = g_strdup_printf ("Cookie: a=%.4000s\r\n", filler);

  g_assert_cmpuint (get_status (host, NULL, "/", too_long), ==, 431);
  g_assert_cmpuint (get_status (host, NULL, filler, ""), ==, 414);
  g_assert_cmpuint (get_status (host, NULL, "/", usual), ==, 200);
}

static void
test_dripping (void)
{
  g_autoptr (Host) host = web_host_new ();
  g_autoptr (Browser) dripping = visit (host, NULL);
  g_autoptr (Browser) mute = visit (host, NULL);
  g_autoptr (Browser) busy = visit (host, NULL);

  browser_write (dripping, "GET / HTTP/1.1\r\nSlow: ", -1);
  for (guint second = 0; second <= KEX_HANDSHAKE_SECONDS; second++)
    {
      g_autoptr (Reply) reply = browser_get (busy, "/", "");

      g_assert_cmpuint (reply->status, ==, 200);
      if (second < KEX_HANDSHAKE_SECONDS)
        g_assert_false (browser_has_ended (dripping) || browser_has_ended (mute));
      browser_write (dripping, "z", -1);
      virtual_clock_advance (1000);
    }
  wait_until (browser_has_ended (dripping) && browser_has_ended (mute));
  g_assert_false (browser_has_ended (busy));

  virtual_clock_advance (KEX_HANDSHAKE_SECONDS * 1000);
  wait_until (browser_has_ended (busy));
}

static void
test_switched_off (void)
{
  g_autoptr (Host) host = host_new ();
  g_autoptr (Browser) browser = visit (host, NULL);
  g_autoptr (Reply) reply = browser_get (browser, "/", "");

  g_assert_cmpuint (reply->status, ==, 403);
  g_assert_nonnull (strstr (reply->body->str, "not letting browsers join"));
  g_assert_cmpuint (get_status (host, NULL, "/ws", UPGRADE_HEADERS), ==, 403);
  g_assert_cmpuint (host->ends->len, ==, 0);
}

/* A pair of sockets stands in for a connection from an address that is not this computer's. */
static Reply *
get_from_outside (KexBrowserAccess access, const char *path, const char *headers)
{
  g_autoptr (KexWebServer) server = kex_web_server_new ();
  g_autoptr (KexQuota) quota = kex_quota_new ();
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string ("2001:db8:ffff::7");
  g_autoptr (Browser) browser = g_new0 (Browser, 1);
  g_autoptr (GSocket) socket = NULL;
  int fds[2];

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM, 0, fds));
  socket = g_socket_new_from_fd (fds[0], NULL);
  browser->socket = g_socket_new_from_fd (fds[1], NULL);
  browser->input = g_string_new (NULL);
  kex_web_server_set_access (server, access);
  kex_web_server_add (server, socket, address, kex_quota_take (quota, address));
  return browser_get (browser, path, headers);
}

static void
test_outsiders (void)
{
  g_autoptr (Reply) page = get_from_outside (KEX_BROWSERS_LOCAL, "/", "");
  g_autoptr (Reply) socket =
      get_from_outside (KEX_BROWSERS_LOCAL, "/ws", UPGRADE_HEADERS "X-Forwarded-For: ::1\r\n");
  g_autoptr (Reply) allowed = get_from_outside (KEX_BROWSERS_ANY, "/", "");

  g_assert_cmpuint (page->status, ==, 403);
  g_assert_nonnull (strstr (page->body->str, "own network"));
  g_assert_cmpuint (socket->status, ==, 403);
  g_assert_cmpuint (allowed->status, ==, 200);
}

static void
test_crowd (void)
{
  g_autoptr (Host) host = web_host_new ();
  g_autoptr (GPtrArray) crowd = g_ptr_array_new_with_free_func ((GDestroyNotify) browser_free);

  for (guint i = 0; i < KEX_MAX_CONNECTIONS_PER_ADDRESS; i++)
    {
      g_ptr_array_add (crowd, visit (host, "127.0.0.2"));
      reply_free (browser_get (crowd->pdata[i], "/", ""));
    }
  g_assert_cmpuint (get_status (host, "127.0.0.2", "/", ""), ==, 503);
  g_assert_cmpuint (get_status (host, "127.0.0.3", "/", ""), ==, 200);

  g_ptr_array_remove_index (crowd, 0);
  wait_until (get_status (host, "127.0.0.2", "/", "") == 200);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/http/page", test_page);
  g_test_add_func ("/http/paths", test_paths);
  g_test_add_func ("/http/refusals", test_refusals);
  g_test_add_func ("/http/long-headers", test_long_headers);
  g_test_add_func ("/http/dripping", test_dripping);
  g_test_add_func ("/http/switched-off", test_switched_off);
  g_test_add_func ("/http/outsiders", test_outsiders);
  g_test_add_func ("/http/crowd", test_crowd);
  return g_test_run ();
}
