#pragma once

#include <glib.h>

/* Reads a record's Date tag. A time without a zone is this computer's, and a day alone is its noon.
 * Gives NULL and a KEX_RECORD_ERROR for what cannot be read, or could be either of two days.
 * `has_time` may be NULL. */
GDateTime *kex_record_date_parse (const char *text, gboolean *has_time, GError **error);
