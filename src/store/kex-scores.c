#include "store/kex-scores.h"

KexLedger *
kex_scores_open (const char *folder)
{
  return kex_ledger_new (folder, "scores.ini");
}

guint
kex_scores_get_best (KexLedger *scores, const KexSetup *setup)
{
  const int best =
      g_key_file_get_integer (kex_ledger_get_keys (scores), setup->game->id, setup->variant, NULL);

  return (guint) MAX (best, 0);
}

gboolean
kex_scores_add (KexLedger *scores, const KexSetup *setup, guint score)
{
  const guint best = kex_scores_get_best (scores, setup);

  if (best != 0 && best <= score)
    return FALSE;

  g_key_file_set_uint64 (kex_ledger_get_keys (scores), setup->game->id, setup->variant, score);
  kex_ledger_save (scores);
  return TRUE;
}
