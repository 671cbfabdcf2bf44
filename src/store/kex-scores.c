#include "store/kex-scores.h"

KexKeyStore *
kex_scores_open (const char *folder)
{
  g_return_val_if_fail (folder != NULL, NULL);

  return kex_key_store_new (folder, "scores.ini");
}

guint
kex_scores_get_best (KexKeyStore *scores, const KexSetup *setup)
{
  g_return_val_if_fail (KEX_IS_KEY_STORE (scores) && setup != NULL, 0);

  const int best = g_key_file_get_integer (kex_key_store_get_keys (scores), setup->game->id,
                                           setup->variant, NULL);

  return (guint) MAX (best, 0);
}

gboolean
kex_scores_add (KexKeyStore *scores, const KexSetup *setup, guint score)
{
  g_return_val_if_fail (KEX_IS_KEY_STORE (scores) && setup != NULL, FALSE);

  const guint best = kex_scores_get_best (scores, setup);

  if (best != 0 && best <= score)
    return FALSE;

  g_key_file_set_uint64 (kex_key_store_get_keys (scores), setup->game->id, setup->variant, score);
  kex_key_store_save (scores);
  return TRUE;
}
