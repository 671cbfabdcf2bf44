#pragma once

#include <gio/gio.h>

/* Reads lines from a file descriptor, with the bounds on length and time that GDataInputStream
 * lacks. */
typedef struct KexLineReader KexLineReader;

#define KEX_NO_DEADLINE G_MAXINT64

KexLineReader *kex_line_reader_new (int fd);
void kex_line_reader_free (KexLineReader *self);

/* The next line's words, as valid UTF-8. Fails with G_IO_ERROR_CLOSED at the end,
 * G_IO_ERROR_TIMED_OUT at that monotonic time, and G_IO_ERROR_MESSAGE_TOO_LARGE for a line that is
 * too long, after which reading can go on. */
GStrv kex_line_reader_read_words (KexLineReader *self, gint64 deadline, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexLineReader, kex_line_reader_free)
