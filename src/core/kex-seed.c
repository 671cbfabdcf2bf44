#include "core/kex-seed.h"

guint32
kex_seed_pick (void)
{
  const char *text = g_getenv ("KEX_SEED");
  guint64 seed = 0;

  if (text != NULL && g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT32, &seed, NULL))
    return (guint32) seed;
  return g_random_int ();
}
