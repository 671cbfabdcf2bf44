#include "crowd.h"

#include "ends.h"

#include <time.h>

#define MEMBERS_PER_ADDRESS 100

static void
send_text (Member *self, const char *text)
{
  g_autoptr (GBytes) line = g_bytes_new (text, strlen (text));

  if (self->browser != NULL)
    browser_send_frame (self->browser, FRAME_FINAL | FRAME_TEXT, text, (gssize) strlen (text) - 1);
  else
    kex_tls_stream_write (self->stream, line);
}

#define is_type(line, type) (strncmp (line, "{\"type\":\"" type "\"", 10 + strlen (type)) == 0)

static void
take_line (Member *self, const char *line, gsize length)
{
  const gint64 now = g_get_monotonic_time ();

  if (self->arrivals != NULL)
    g_array_append_val (self->arrivals, now);
  if (is_type (line, "action") || is_type (line, "ready"))
    self->crowd->awaited--;
  else if (is_type (line, "ok"))
    {
      g_autoptr (JsonObject) ok = kex_message_decode (line, length, NULL);

      self->table = kex_message_get_int (ok, "table", self->table);
      self->crowd->awaited--;
    }
  else if (self->crowd->code == NULL && is_type (line, "welcome"))
    {
      g_autoptr (JsonObject) welcome = kex_message_decode (line, length, NULL);

      self->crowd->code = g_strdup (kex_message_get_string (welcome, "code", NULL));
    }
  else if (is_type (line, "keep"))
    {
      g_autofree char *kept = g_strdup_printf (
          "{\"type\":\"kept\",\"serial\":%" G_GINT64_FORMAT "}\n",
          g_ascii_strtoll (strstr (line, "\"serial\":") + strlen ("\"serial\":"), NULL, 10));

      send_text (self, kept);
    }
  else if (is_type (line, "ping"))
    send_text (self, "{\"type\":\"pong\"}\n");
  else if (is_type (line, "error") || is_type (line, "bye"))
    g_error ("The host said %.*s", (int) length, line);
}

static void
on_received (gpointer owner, const char *bytes, gsize length)
{
  Member *self = owner;
  const char *line = g_string_append_len (self->input, bytes, (gssize) length)->str;

  self->crowd->bytes += length;
  for (const char *end = strchr (line, '\n'); end != NULL; end = strchr (line, '\n'))
    {
      take_line (self, line, (gsize) (end - line));
      line = end + 1;
    }
  g_string_erase (self->input, 0, line - self->input->str);
}

static void
on_established (gpointer owner, KexTlsStream *stream)
{
  ((Member *) owner)->established = TRUE;
}

static void
on_tick (gpointer owner)
{
}

static void
on_ended (gpointer owner, KexTlsStream *stream, int cause)
{
  g_error ("A connection ended: %s", g_strerror (cause));
}

static void
member_free (gpointer data)
{
  Member *self = data;

  g_clear_object (&self->stream);
  g_clear_pointer (&self->watch, kex_poll_source_free);
  g_clear_pointer (&self->browser, browser_free);
  g_clear_pointer (&self->arrivals, g_array_unref);
  g_string_free (self->input, TRUE);
  g_free (self);
}

static void
add_member (Crowd *crowd)
{
  static const KexTlsStreamFuncs funcs = { on_established, on_received, on_tick, on_ended };
  const guint number = crowd->members->len;
  g_autofree char *source = g_strdup_printf ("127.0.1.%u", 1 + number / MEMBERS_PER_ADDRESS);
  g_autoptr (GSocket) socket = connect_plainly (crowd->port, source);
  g_autoptr (KexIdentity) identity = kex_identity_new (NULL);
  Member *self = g_new0 (Member, 1);

  self->crowd = crowd;
  self->input = g_string_new (NULL);
  self->stream = kex_tls_stream_new (socket, identity, KEX_ROLE_GUEST);
  kex_tls_stream_set_owner (self->stream, &funcs, self);
  g_ptr_array_add (crowd->members, self);

  while (!self->established)
    g_main_context_iteration (NULL, TRUE);
  member_ask (self, 1, "{'type':'hello','protocol':1,'people':[{'index':0,'name':'Guest %u'}]%s}",
              number, crowd->hello);
}

static void
on_browser_ready (gpointer owner, GIOCondition condition)
{
  Member *self = owner;
  GString *payload;
  FrameKind kind;

  if (browser_has_ended (self->browser))
    g_error ("A browser's connection ended: %s", self->browser->input->str);
  while ((payload = browser_take_frame (self->browser, &kind)) != NULL)
    {
      if (kind == FRAME_PING)
        browser_send_frame (self->browser, FRAME_FINAL | FRAME_PONG, "", 0);
      else
        take_line (self, payload->str, payload->len);
      g_string_free (payload, TRUE);
    }
}

static void
add_browser (Crowd *crowd)
{
  static const KexPollSourceFuncs funcs = { on_browser_ready, on_tick };
  const guint number = crowd->members->len;
  g_autofree char *source = g_strdup_printf ("127.0.1.%u", 1 + number / MEMBERS_PER_ADDRESS);
  Member *self = g_new0 (Member, 1);

  self->crowd = crowd;
  self->input = g_string_new (NULL);
  self->browser = browser_new_websocket (crowd->port, source, "");
  self->watch = kex_poll_source_new (g_socket_get_fd (self->browser->socket), &funcs, self);
  g_ptr_array_add (crowd->members, self);
  member_ask (self, 1,
              "{'type':'hello','protocol':1,'code':'%s','secret':'%064x','features':['views'],"
              "'people':[{'index':0,'name':'Guest %u'}]}",
              crowd->code, number, number);
}

void
crowd_add_browsers (Crowd *self, guint count)
{
  g_assert_nonnull (self->code);
  for (guint i = 0; i < count; i++)
    add_browser (self);
}

void
member_ask (Member *self, guint answers, const char *format, ...)
{
  g_autoptr (GString) line = g_string_new (NULL);
  va_list arguments;

  va_start (arguments, format);
  g_string_vprintf (line, format, arguments);
  va_end (arguments);
  send_text (self, g_strdelimit (g_string_append_c (line, '\n')->str, "'", '"'));

  self->crowd->awaited += answers;
  while (self->crowd->awaited > 0)
    g_main_context_iteration (NULL, TRUE);
}

static void
skip_log (GObject *log, GAsyncResult *result, gpointer user_data)
{
  if (result == NULL || g_input_stream_skip_finish (G_INPUT_STREAM (log), result, NULL) > 0)
    g_input_stream_skip_async (G_INPUT_STREAM (log), 4096, G_PRIORITY_DEFAULT, NULL, skip_log,
                               NULL);
}

Crowd *
crowd_new (const char *const *command, guint size)
{
  Crowd *self = g_new0 (Crowd, 1);
  g_autoptr (GError) error = NULL;
  g_autofree char *greeting = NULL;

  self->host = g_subprocess_newv (command, G_SUBPROCESS_FLAGS_STDERR_PIPE, &error);
  g_assert_no_error (error);
  self->log = g_data_input_stream_new (g_subprocess_get_stderr_pipe (self->host));
  greeting = g_data_input_stream_read_line (self->log, NULL, NULL, NULL);
  if (greeting == NULL || strstr (greeting, "port ") == NULL)
    g_error ("%s did not start: %s", command[0], greeting);
  skip_log (G_OBJECT (g_subprocess_get_stderr_pipe (self->host)), NULL, NULL);

  self->port = (guint16) g_ascii_strtoull (strstr (greeting, "port ") + strlen ("port "), NULL, 10);
  self->hello = "";
  self->members = g_ptr_array_new_with_free_func (member_free);
  crowd_grow (self, size);
  return self;
}

void
crowd_grow (Crowd *self, guint size)
{
  while (self->members->len < size)
    add_member (self);
}

static void
ignore_bytes (gpointer owner, const char *bytes, gsize length)
{
}

static void
on_dismissed (gpointer owner, KexTlsStream *stream, int cause)
{
  ((Member *) owner)->crowd->awaited--;
}

void
crowd_dismiss (Crowd *self)
{
  static const KexTlsStreamFuncs funcs = { on_established, ignore_bytes, on_tick, on_dismissed };

  for (guint i = 0; i < self->members->len; i++)
    {
      Member *member = self->members->pdata[i];

      kex_tls_stream_set_owner (member->stream, &funcs, member);
      member_ask (member, 1, "{'type':'bye'}");
    }
  g_ptr_array_set_size (self->members, 0);
}

void
crowd_free (Crowd *self)
{
  g_subprocess_force_exit (self->host);
  g_ptr_array_unref (self->members);
  g_subprocess_wait (self->host, NULL, NULL);
  g_filter_input_stream_set_close_base_stream (G_FILTER_INPUT_STREAM (self->log), FALSE);
  g_object_unref (self->log);
  g_object_unref (self->host);
  g_free (self->code);
  g_free (self);
}

double
crowd_get_host_cpu_us (Crowd *self)
{
  const pid_t pid = (pid_t) g_ascii_strtoll (g_subprocess_get_identifier (self->host), NULL, 10);
  struct timespec used = { 0 };
  clockid_t clock;

  if (clock_getcpuclockid (pid, &clock) != 0 || clock_gettime (clock, &used) != 0)
    g_error ("The host's processor time cannot be read");
  return (double) used.tv_sec * 1e6 + (double) used.tv_nsec / 1e3;
}

double
crowd_get_host_kb (Crowd *self)
{
  g_autofree char *path =
      g_strdup_printf ("/proc/%s/status", g_subprocess_get_identifier (self->host));
  g_autofree char *status = NULL;

  if (!g_file_get_contents (path, &status, NULL, NULL))
    g_error ("The host's memory cannot be read");
  return g_ascii_strtod (strstr (status, "VmRSS:") + strlen ("VmRSS:"), NULL);
}
