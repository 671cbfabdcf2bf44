#include "config.h"

#include "app/kex-locale.h"

#include <glib/gi18n.h>
#include <locale.h>

void
kex_locale_init (void)
{
  setlocale (LC_ALL, "");
  /* A service often has no locale, and GLib would print a question mark for every curly quote and
   * half the names. */
  if (g_strcmp0 (setlocale (LC_CTYPE, NULL), "C") == 0)
    setlocale (LC_CTYPE, "C.UTF-8");
  bindtextdomain (GETTEXT_PACKAGE, KEX_LOCALE_DIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}
