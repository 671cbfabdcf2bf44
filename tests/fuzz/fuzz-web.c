/* What a browser sends, through a real socket. The input's first character says how it begins:
 *
 *   w   after a WebSocket's handshake
 *   p   from a trusted proxy
 *
 * and its second in pieces of how many bytes it arrives. The host echoes each message. */

#include "core/kex-limits.h"
#include "fuzz.h"
#include "net/kex-channel.h"
#include "net/web/kex-web-server.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

#include <sys/socket.h>
#include <unistd.h>

static const char handshake[] = "GET /ws HTTP/1.1\r\nHost: kex\r\nConnection: Upgrade\r\n"
                                "Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                "Sec-WebSocket-Key: S2V4IGluIGEgYnJvd3Nlcg==\r\n\r\n";

static KexChannel *channel;

static void
on_message (KexChannel *from, JsonObject *message)
{
  kex_channel_send (from, message);
  if (kex_message_is (message, "bye"))
    kex_channel_close (from);
}

static void
on_channel (KexWebServer *server, KexChannel *opened)
{
  g_assert_null (channel);
  g_assert_true (g_hostname_is_ip_address (kex_channel_get_peer_address (opened)));
  channel = g_object_ref (opened);
  g_signal_connect (channel, "message", G_CALLBACK (on_message), NULL);
}

/* One server for all inputs, as it compresses the page only once. */
static KexWebServer *
get_server (void)
{
  static KexWebServer *server;
  g_autoptr (GPtrArray) proxies = NULL;

  if (server != NULL)
    return server;
  proxies = g_ptr_array_new_with_free_func (g_object_unref);
  g_ptr_array_add (proxies, g_inet_address_mask_new_from_string ("127.0.0.9", NULL));
  server = kex_web_server_new ();
  kex_web_server_set_access (server, KEX_BROWSERS_LOCAL);
  kex_web_server_set_trusted_proxies (server, proxies);
  g_signal_connect (server, "channel", G_CALLBACK (on_channel), NULL);
  return server;
}

static int
connect_from (const char *source)
{
  g_autoptr (GInetAddress) address = g_inet_address_new_from_string (source);
  g_autoptr (KexQuota) quota = kex_quota_new ();
  g_autoptr (GSocket) socket = NULL;
  int fds[2];

  g_assert_no_errno (socketpair (AF_UNIX, SOCK_STREAM | SOCK_NONBLOCK, 0, fds));
  socket = g_socket_new_from_fd (fds[0], NULL);
  kex_web_server_add (get_server (), socket, address, kex_quota_take (quota, address));
  return fds[1];
}

static gboolean
has_ended (int fd)
{
  char bytes[16384];
  gssize length;

  run_pending ();
  while ((length = recv (fd, bytes, sizeof bytes, 0)) > 0)
    run_pending ();
  return length == 0 || errno != EAGAIN;
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  gsize piece;
  int fd;

  if (size < 2)
    return 0;

  fd = connect_from (data[0] == 'p' ? "127.0.0.9" : "127.0.0.1");
  piece = 1 + (gsize) data[1] * data[1] / 16;
  if (data[0] == 'w')
    send (fd, handshake, strlen (handshake), MSG_NOSIGNAL);
  for (gsize at = 2; at < size; at += piece)
    if (send (fd, data + at, MIN (piece, size - at), MSG_NOSIGNAL) < 0 || has_ended (fd))
      break;

  /* Whatever was said, silence must end it. */
  virtual_clock_advance ((MAX (KEX_HANDSHAKE_SECONDS, KEX_SILENCE_SECONDS) + 1) * 1000);
  g_assert_true (has_ended (fd));
  g_assert_true (channel == NULL || !kex_channel_is_open (channel));
  g_assert_true (channel != NULL || data[0] != 'w');

  close (fd);
  g_clear_object (&channel);
  run_pending ();
  return 0;
}
