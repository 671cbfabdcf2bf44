#pragma once

#include <glib.h>

/* Makes a stranger's text safe to show and to log: valid UTF-8 on one line, with single spaces,
 * no control, direction or invisible characters, and at most `max_chars` characters. */
char *kex_text_dup_clean (const char *text, gsize max_chars);

/* Cuts valid UTF-8 to at most `max_bytes`, never inside a character. */
char *kex_text_dup_cut (const char *text, gsize max_bytes);
