#include "library/kex-words.h"

#include <glib/gi18n.h>

char *
kex_words_dup_title (const KexSetup *setup)
{
  g_return_val_if_fail (setup != NULL, NULL);

  g_autofree char *variant = kex_setup_dup_variant_label (setup);

  /* Translators: a game and its board, as in "KEX, 8 × 8". */
  return g_strdup_printf (C_ ("game and board", "%s, %s"), _ (setup->game->title), variant);
}

char *
kex_words_dup_result (const KexResult *result, const char *winner, guint n_actions)
{
  switch (result->outcome)
    {
    case KEX_OUTCOME_WIN:
      return g_strdup_printf (_ ("%s won"), winner);
    case KEX_OUTCOME_DRAW:
      return g_strdup (C_ ("result", "Draw"));
    case KEX_OUTCOME_SOLVED:
      return g_strdup_printf (ngettext ("Solved in %u move", "Solved in %u moves", result->score),
                              result->score);
    case KEX_OUTCOME_NONE:
      break;
    }
  return g_strdup_printf (ngettext ("%u move played", "%u moves played", n_actions), n_actions);
}
