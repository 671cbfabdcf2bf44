#include "session/kex-browser-link.h"

#include "net/kex-party-code.h"

#include <string.h>

#define PLAIN_SCHEME "http://"

/* A browser supplies the plain scheme and the last slash by itself. */
char *
kex_browser_link_dup_address (const char *link)
{
  const char *start;
  gsize length;

  g_return_val_if_fail (link != NULL, NULL);

  start = g_str_has_prefix (link, PLAIN_SCHEME) ? link + strlen (PLAIN_SCHEME) : link;
  length = strcspn (start, "#");
  return g_strndup (start, length > 0 && start[length - 1] == '/' ? length - 1 : length);
}

char *
kex_browser_link_dup_code (const char *link)
{
  g_return_val_if_fail (link != NULL && strchr (link, '#') != NULL, NULL);

  return kex_party_code_format (strrchr (link, '#') + 1);
}

gboolean
kex_browser_link_is_encrypted (const char *link)
{
  g_return_val_if_fail (link != NULL, FALSE);

  return g_str_has_prefix (link, "https://");
}
