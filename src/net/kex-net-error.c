#include "net/kex-net-error.h"

#include <glib/gi18n.h>

GQuark
kex_net_error_quark (void)
{
  return g_quark_from_static_string ("kex-net-error");
}

void
kex_net_error_set (GError **error, KexNetError code)
{
  static const char *const sentences[] = {
    [KEX_NET_ERROR_MALFORMED] = N_ ("The other computer sent a malformed message."),
    [KEX_NET_ERROR_TOO_LONG] = N_ ("The other computer sent a message that is too long."),
    [KEX_NET_ERROR_CLOSED] = N_ ("The connection was lost."),
    [KEX_NET_ERROR_SILENT] = N_ ("The other computer stopped answering."),
    [KEX_NET_ERROR_NOT_READING] = N_ ("The other computer stopped reading its messages."),
  };

  g_return_if_fail (code < G_N_ELEMENTS (sentences));

  g_set_error_literal (error, KEX_NET_ERROR, (int) code, _ (sentences[code]));
}
