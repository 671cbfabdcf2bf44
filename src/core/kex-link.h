#pragma once

#include <glib.h>

#define KEX_LINK_SCHEME "kex://"

/* Finds the invitation in whatever a messenger, a mail program or Markdown put around it, and gives
 * it as a kex:// link; NULL if there is none. A link for browsers and an IPv4 address with a port
 * count too. Of several, the first with a whole key wins. The link is not checked: one that was cut
 * short stays so, for kex_address_parse() to explain. */
char *kex_link_find (const char *text);
