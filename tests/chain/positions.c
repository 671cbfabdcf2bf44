#include "positions.h"

#include "games/chain/kex-chain.h"

KexMatch *
start_match (guint width, guint height, guint seats)
{
  g_autofree char *size = g_strdup_printf ("%ux%u", width, height);
  g_autoptr (GError) error = NULL;
  KexSetup setup;

  kex_setup_init (&setup, &kex_chain_game, size, seats, &error);
  g_assert_no_error (error);
  return kex_match_new (&setup);
}

KexMatch *
match_at (const char *position_text)
{
  g_autoptr (GError) error = NULL;
  KexSetup setup = { .game = &kex_chain_game };
  KexPosition position;

  kex_chain_game.parse_position (position_text, &setup, &position, &error);
  g_assert_no_error (error);
  return kex_match_new_from_position (&setup, &position);
}

void
play_actions (KexMatch *match, const char *actions)
{
  g_auto (GStrv) words = g_strsplit (actions, " ", -1);

  for (guint i = 0; words[i] != NULL; i++)
    {
      g_autoptr (GError) error = NULL;

      kex_match_play (match, words[i], NULL, &error);
      g_assert_no_error (error);
    }
}

void
play_random_move (KexMatch *match, GRand *rand)
{
  KexMove moves[KEX_MAX_MOVES];
  const guint n_moves = kex_chain_game.list_moves (kex_match_get_position (match), moves);

  kex_match_append_move (match, moves[g_rand_int_range (rand, 0, (gint32) n_moves)], NULL);
}
