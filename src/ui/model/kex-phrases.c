#include "ui/model/kex-phrases.h"

#include "library/kex-words.h"

#include <glib/gi18n.h>

/* "You" is only clear when one person plays at this computer. */
static gboolean
is_you (guint seat, guint64 own_seats)
{
  return own_seats == KEX_SEAT_BIT (seat);
}

gboolean
kex_phrases_is_perfect (const KexMatch *match)
{
  g_return_val_if_fail (match != NULL, FALSE);

  const KexSetup *setup = kex_match_get_setup (match);
  const KexResult result = kex_match_get_result (match);

  return result.outcome == KEX_OUTCOME_SOLVED && setup->game->best_score != NULL
         && result.score == setup->game->best_score (setup);
}

/* 0 if none of the seats is still in. */
static guint
count_turns_until (const KexMatch *match, guint64 own_seats)
{
  const KexSetup *setup = kex_match_get_setup (match);
  guint seat = kex_match_get_turn (match);
  guint turns = 0;

  for (guint step = 1; step < setup->seats; step++)
    {
      seat = seat % setup->seats + 1;
      if (setup->game->seat_status (kex_match_get_position (match), seat) != KEX_SEAT_IN)
        continue;
      turns++;
      if (own_seats & KEX_SEAT_BIT (seat))
        return turns;
    }
  return 0;
}

char *
kex_phrases_dup_turn (const KexMatch *match, KexPalette *palette, guint64 own_seats)
{
  g_return_val_if_fail (match != NULL && KEX_IS_PALETTE (palette), NULL);

  guint turn = kex_match_get_turn (match);
  guint turns;

  if (kex_match_is_over (match))
    return kex_phrases_dup_result (match, palette, own_seats);
  if (is_you (turn, own_seats) && kex_match_get_setup (match)->seats == 1)
    return g_strdup (_ ("Explode Every Cell at Once"));
  if (is_you (turn, own_seats))
    return g_strdup (_ ("Your Turn"));

  turns = own_seats & KEX_SEAT_BIT (turn) ? 0 : count_turns_until (match, own_seats);
  if (turns > 1)
    /* Translators: the number of turns until the player's own */
    return g_strdup_printf (ngettext ("You’re Up in %u", "You’re Up in %u", turns), turns);
  /* Translators: %s is a player's name */
  return g_strdup_printf (_ ("%s’s Turn"), kex_palette_get_name (palette, turn));
}

char *
kex_phrases_dup_result (const KexMatch *match, KexPalette *palette, guint64 own_seats)
{
  g_return_val_if_fail (match != NULL && KEX_IS_PALETTE (palette), NULL);

  KexResult result = kex_match_get_result (match);

  if (result.outcome == KEX_OUTCOME_SOLVED)
    return g_strdup (kex_phrases_is_perfect (match) ? _ ("Perfect Meltdown!") : _ ("Meltdown!"));
  if (result.outcome == KEX_OUTCOME_DRAW)
    return g_strdup (C_ ("result", "Draw"));
  if (is_you (result.winner, own_seats))
    return g_strdup (_ ("You Win!"));
  return g_strdup_printf (_ ("%s Wins"), kex_palette_get_name (palette, result.winner));
}

static const char *
describe_draw (KexDrawCause cause)
{
  switch (cause)
    {
    case KEX_DRAW_REPETITION:
      return _ ("The same position came up three times");
    case KEX_DRAW_NO_PROGRESS:
      return _ ("Nothing was hit for too long");
    case KEX_DRAW_NO_MOVE:
      return _ ("No move was possible");
    case KEX_DRAW_AGREEMENT:
    default:
      return _ ("By agreement");
    }
}

char *
kex_phrases_dup_result_detail (const KexMatch *match, KexPalette *palette)
{
  g_return_val_if_fail (match != NULL && KEX_IS_PALETTE (palette), NULL);

  KexResult result = kex_match_get_result (match);
  guint length = kex_match_get_length (match);
  const KexAction *last = kex_match_get_action (match, length - 1);

  if (result.outcome == KEX_OUTCOME_SOLVED)
    return kex_match_get_game (match)->describe_material (result.score);
  if (result.outcome == KEX_OUTCOME_DRAW)
    return g_strdup (describe_draw (result.cause));
  if (last->kind == KEX_ACTION_RESIGN)
    return g_strdup_printf (_ ("%s resigned"), kex_palette_get_name (palette, last->seat));
  return g_strdup_printf (ngettext ("After %u move", "After %u moves", length), length);
}

char *
kex_phrases_dup_best_scores (const KexSetup *setup, guint own_best)
{
  guint best;

  g_return_val_if_fail (setup != NULL, NULL);

  if (setup->seats != 1 || setup->game->best_score == NULL)
    return NULL;

  best = setup->game->best_score (setup);
  if (own_best == 0)
    return g_strdup_printf (_ ("Best possible: %u"), best);
  return g_strdup_printf (_ ("Best possible: %u · Your best: %u"), best, own_best);
}

char *
kex_phrases_dup_bot (KexLevel level)
{
  return g_strdup_printf (_ ("Level %u Bot"), kex_level_get_number (level));
}

char *
kex_phrases_dup_level (KexLevel level)
{
  return g_strdup_printf (_ ("Level %u"), kex_level_get_number (level));
}

char *
kex_phrases_dup_table (KexTable *table)
{
  g_return_val_if_fail (KEX_IS_TABLE (table), NULL);

  g_autofree char *title = kex_words_dup_title (kex_table_get_setup (table));

  /* Translators: a table's number, and its game and board. */
  return g_strdup_printf (_ ("Table %u: %s"), kex_table_get_lineup (table)->number, title);
}
