#pragma once

#include <glib.h>

/* The parts of a link from kex_session_dup_browser_links(), for a person to type. */

char *kex_browser_link_dup_address (const char *link);
/* In two groups. */
char *kex_browser_link_dup_code (const char *link);
gboolean kex_browser_link_is_encrypted (const char *link);
