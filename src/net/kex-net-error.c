#include "net/kex-net-error.h"

GQuark
kex_net_error_quark (void)
{
  return g_quark_from_static_string ("kex-net-error");
}
