/* Keys break ties between computers, so a simulation only repeats if they do. The linker sends
 * every call of kex_identity_get_key() here. */

#include "net/kex-identity.h"

const char *get_real_key (KexIdentity *identity) __asm__("__real_kex_identity_get_key");
const char *get_fixed_key (KexIdentity *identity) __asm__("__wrap_kex_identity_get_key");

const char *
get_fixed_key (KexIdentity *identity)
{
  static GHashTable *numbers; /* by real key, in order of appearance */
  const char *real = g_intern_string (get_real_key (identity));
  g_autofree char *key = NULL;
  guint8 number;

  if (numbers == NULL)
    numbers = g_hash_table_new (NULL, NULL);
  if (!g_hash_table_contains (numbers, real))
    g_hash_table_insert (numbers, (char *) real, GUINT_TO_POINTER (g_hash_table_size (numbers)));

  number = (guint8) GPOINTER_TO_UINT (g_hash_table_lookup (numbers, real));
  key = g_compute_checksum_for_data (G_CHECKSUM_SHA256, &number, sizeof number);
  return g_intern_string (key);
}
