#include "boards.h"

static gsize
text_index (const char *square)
{
  return ((gsize) ('8' - square[1]) * (KEX_LASER_FILES + 1)) + (square[0] - 'a');
}

KexMatch *
match_with (const char *pieces)
{
  char text[] = "........../........../........../........../"
                "........../........../........../.......... 1 0";
  g_auto (GStrv) each = g_strsplit (pieces, " ", 0);
  g_autoptr (GError) error = NULL;
  KexSetup setup = { &kex_laser_game };
  KexPosition position;

  for (guint i = 0; each[i] != NULL; i++)
    text[text_index (each[i] + 1)] = each[i][0];
  kex_laser_game.parse_position (text, &setup, &position, &error);
  g_assert_no_error (error);
  return kex_match_new_from_position (&setup, &position);
}

KexMatch *
match_from_layout (const char *layout)
{
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, &kex_laser_game, layout, 0, NULL));
  return kex_match_new (&setup);
}

void
play_all (KexMatch *match, const char *actions)
{
  g_auto (GStrv) each = g_strsplit (actions, " ", 0);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; each[i] != NULL; i++)
    {
      kex_match_play (match, each[i], NULL, &error);
      g_assert_no_error (error);
    }
}

int
letter_on (const KexMatch *match, const char *square)
{
  g_autofree char *text = kex_laser_game.dup_board_text (kex_match_get_position (match));

  return (guchar) text[text_index (square)];
}
