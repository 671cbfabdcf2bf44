#include "app/engine/kex-line-reader.h"

#include "core/kex-limits.h"

#include <glib/gi18n.h>
#include <unistd.h>

struct KexLineReader
{
  int fd;
  gsize start, end;
  char buffer[4096];
};

KexLineReader *
kex_line_reader_new (int fd)
{
  KexLineReader *self = g_new0 (KexLineReader, 1);

  self->fd = fd;
  return self;
}

void
kex_line_reader_free (KexLineReader *self)
{
  g_free (self);
}

/* Leaves the buffer empty at the end of the input. */
static gboolean
refill (KexLineReader *self, gint64 deadline, GError **error)
{
  GPollFD poll = { self->fd, G_IO_IN };
  gint64 left_ms;

  while ((left_ms = (deadline - g_get_monotonic_time ()) / 1000) > 0)
    if (g_poll (&poll, 1, (int) MIN (left_ms, G_MAXINT)) > 0)
      {
        const gssize count = read (self->fd, self->buffer, sizeof self->buffer);

        if (count < 0 && (errno == EINTR || errno == EAGAIN))
          continue;
        self->start = 0;
        self->end = MAX (count, 0);
        return TRUE;
      }

  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_TIMED_OUT, _ ("No answer came in time"));
  return FALSE;
}

static GStrv
split_words (const GString *line)
{
  g_autofree char *text = g_utf8_make_valid (line->str, (gssize) line->len);
  GStrv words = g_strsplit_set (text, " \t\r", -1);
  guint count = 0;

  for (char **word = words; *word != NULL; word++)
    if (**word != '\0')
      words[count++] = *word;
    else
      g_free (*word);
  words[count] = NULL;
  return words;
}

GStrv
kex_line_reader_read_words (KexLineReader *self, gint64 deadline, GError **error)
{
  g_autoptr (GString) line = g_string_new (NULL);

  for (;;)
    {
      if (self->start == self->end && !refill (self, deadline, error))
        return NULL;
      if (self->end == 0 && line->len == 0)
        {
          g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_CLOSED, _ ("The program has ended"));
          return NULL;
        }
      if (self->end == 0 || self->buffer[self->start++] == '\n')
        break;
      if (line->len <= KEX_MAX_RECORD_BYTES)
        g_string_append_c (line, self->buffer[self->start - 1]);
    }

  if (line->len <= KEX_MAX_RECORD_BYTES)
    return split_words (line);
  g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_MESSAGE_TOO_LARGE, _ ("The line is too long"));
  return NULL;
}
