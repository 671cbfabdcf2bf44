#include "browser.h"

#include "ends.h"
#include "support/wait.h"

#include <gio/gnetworking.h>

Browser *
browser_new (guint16 port, const char *source)
{
  Browser *self = g_new0 (Browser, 1);

  self->socket = connect_plainly (port, source);
  self->input = g_string_new (NULL);
  g_socket_set_blocking (self->socket, FALSE);
  g_socket_set_option (self->socket, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  return self;
}

Browser *
browser_new_websocket (guint16 port, const char *source, const char *headers)
{
  Browser *self = browser_new (port, source);
  g_autofree char *all = g_strconcat (UPGRADE_HEADERS, headers, NULL);
  g_autoptr (Reply) reply = browser_get (self, "/ws", all);
  g_autofree char *accept = reply_dup_header (reply, "Sec-WebSocket-Accept");

  g_assert_cmpuint (reply->status, ==, 101);
  g_assert_cmpstr (accept, ==, "h78Eu2ckVMm0CBkGe3zkCmIzpkU=");
  return self;
}

void
browser_free (Browser *self)
{
  g_object_unref (self->socket);
  g_string_free (self->input, TRUE);
  g_free (self);
}

gboolean
browser_write (Browser *self, const char *bytes, gssize length)
{
  const char *end = bytes + (length < 0 ? strlen (bytes) : (gsize) length);

  while (bytes < end)
    {
      gssize sent;

      wait_until (g_socket_condition_check (self->socket, G_IO_OUT) != 0);
      sent = g_socket_send (self->socket, bytes, (gsize) (end - bytes), NULL, NULL);
      if (sent < 0)
        return FALSE;
      bytes += sent;
    }
  return TRUE;
}

gboolean
browser_has_ended (Browser *self)
{
  char bytes[16384];
  gssize length;

  while ((length = recv (g_socket_get_fd (self->socket), bytes, sizeof bytes, 0)) > 0)
    g_string_append_len (self->input, bytes, length);
  self->ended |= length == 0 || errno != EAGAIN;
  return self->ended;
}

static GString *
take (Browser *self, gsize length)
{
  GString *taken = g_string_new_len (self->input->str, (gssize) length);

  g_string_erase (self->input, 0, (gssize) length);
  return taken;
}

Reply *
browser_await_reply (Browser *self, gboolean has_body)
{
  Reply *reply = g_new0 (Reply, 1);
  g_autofree char *length = NULL;
  const char *end;
  gsize size = 0;

  wait_until (browser_has_ended (self) || strstr (self->input->str, "\r\n\r\n") != NULL);
  end = strstr (self->input->str, "\r\n\r\n");
  g_assert_nonnull (end);
  reply->head = g_string_free (take (self, (gsize) (end + 4 - self->input->str)), FALSE);
  reply->status = (guint) g_ascii_strtoull (reply->head + strlen ("HTTP/1.1 "), NULL, 10);

  length = reply_dup_header (reply, "Content-Length");
  if (has_body && length != NULL && reply->status != 304)
    size = g_ascii_strtoull (length, NULL, 10);
  wait_until (browser_has_ended (self) || self->input->len >= size);
  g_assert_cmpuint (self->input->len, >=, size);
  reply->body = take (self, size);
  return reply;
}

Reply *
browser_get (Browser *self, const char *path, const char *headers)
{
  g_autofree char *request =
      g_strdup_printf ("GET %s HTTP/1.1\r\nHost: kex\r\n%s\r\n", path, headers);

  browser_write (self, request, -1);
  return browser_await_reply (self, TRUE);
}

char *
reply_dup_header (const Reply *reply, const char *name)
{
  g_autofree char *start = g_strdup_printf ("\r\n%s: ", name);
  const char *value = strstr (reply->head, start);

  if (value == NULL)
    return NULL;
  value += strlen (start);
  return g_strndup (value, strcspn (value, "\r"));
}

void
reply_free (Reply *reply)
{
  g_free (reply->head);
  g_string_free (reply->body, TRUE);
  g_free (reply);
}

gboolean
browser_send_frame (Browser *self, guint kind, const char *payload, gssize length)
{
  static const char mask[] = "\x12\x34\x56\x78";
  const gsize size = length < 0 ? strlen (payload) : (gsize) length;
  const char long_size[] = { (char) (size >> 8), (char) size };
  g_autoptr (GString) frame = g_string_new (NULL);

  g_assert_cmpuint (size, <=, G_MAXUINT16);
  g_string_append_c (frame, (char) kind);
  g_string_append_c (frame, (char) (0x80 | MIN (size, 126)));
  if (size >= 126)
    g_string_append_len (frame, long_size, sizeof long_size);
  g_string_append (frame, mask);
  for (gsize i = 0; i < size; i++)
    g_string_append_c (frame, (char) (payload[i] ^ mask[i % 4]));
  return browser_write (self, frame->str, (gssize) frame->len);
}

void
browser_send (Browser *self, const char *json)
{
  g_assert_true (browser_send_frame (self, FRAME_FINAL | FRAME_TEXT, json, -1));
}

GString *
browser_take_frame (Browser *self, FrameKind *kind)
{
  const guint8 *bytes = (const guint8 *) self->input->str;
  gsize head, size;

  if (self->input->len < 2)
    return NULL;
  head = bytes[1] == 127 ? 10 : bytes[1] == 126 ? 4 : 2;
  size = head == 2 ? bytes[1] : 0;
  for (gsize i = 2; i < MIN (head, self->input->len); i++)
    size = size << 8 | bytes[i];
  if (self->input->len < head + size)
    return NULL;

  g_assert_cmphex (bytes[0] & 0xf0, ==, FRAME_FINAL);
  *kind = bytes[0] & 0x0f;
  g_string_erase (self->input, 0, (gssize) head);
  return take (self, size);
}

static GString *
find_frame (Browser *self, FrameKind wanted)
{
  const gboolean ended = browser_has_ended (self);
  GString *payload;
  FrameKind kind;

  while ((payload = browser_take_frame (self, &kind)) != NULL && kind != wanted)
    g_string_free (payload, TRUE);
  g_assert_true (payload != NULL || !ended);
  return payload;
}

GString *
browser_await_frame (Browser *self, FrameKind kind)
{
  GString *payload;

  wait_until ((payload = find_frame (self, kind)) != NULL);
  return payload;
}
