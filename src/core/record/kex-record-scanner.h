#pragma once

#include <glib.h>

/* Cuts a record's text into pieces, knowing nothing of what they mean. */
typedef struct
{
  const char *cursor; /* in text from kex_scanner_decode() */
  guint line;
} KexScanner;

/* Sets a KEX_RECORD_ERROR that names the line, and returns FALSE. */
gboolean kex_scanner_fail (GError **error, int code, guint line, const char *format, ...)
    G_GNUC_PRINTF (4, 5);

/* Gives UTF-8 in which CR and CRLF have become LF. */
char *kex_scanner_decode (const char *data, gsize length, GError **error);

/* Moves past spaces, line ends, commas, semicolons and comments. */
gboolean kex_scanner_skip (KexScanner *self, GError **error);
/* Whether the rest of the line is meant as a tag, well formed or not. */
gboolean kex_scanner_sees_tag (const KexScanner *self);
gboolean kex_scanner_read_tag (KexScanner *self, char **name, char **value, GError **error);
char *kex_scanner_read_line (KexScanner *self);

/* Below the tags. */

/* As kex_scanner_skip(), and also past PGN's other remarks: "; text", "% text", "$1" and "!?". */
gboolean kex_scanner_skip_remarks (KexScanner *self, GError **error);
/* From its "(" to past its ")". */
gboolean kex_scanner_skip_variation (KexScanner *self, GError **error);
/* Whether the next word, or any word that is left, could be meant as an action or a tag. */
gboolean kex_scanner_sees_notation (const KexScanner *self);
gboolean kex_scanner_has_notation_left (const KexScanner *self);
/* Gives NULL for a move number. */
char *kex_scanner_read_action (KexScanner *self);
