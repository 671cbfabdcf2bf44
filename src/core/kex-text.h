#pragma once

#include <glib.h>

/* Makes a stranger's text safe to show and to log: valid UTF-8 on one line, with single spaces,
 * no control, direction or invisible characters, and at most `max_chars` characters. */
char *kex_text_dup_clean (const char *text, gsize max_chars);

/* Makes clean text fit to go into a sentence or a list. If it has right-to-left letters it gets
 * invisible marks, so that it turns nothing around it backwards. Cleaning removes them again. */
char *kex_text_dup_isolated (const char *text);

/* Cuts valid UTF-8 to at most `max_bytes`, never inside a character. */
char *kex_text_dup_cut (const char *text, gsize max_bytes);
