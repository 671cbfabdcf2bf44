#include "library/kex-past-standings.h"

static KexScoreboard *
board_new (const char *party)
{
  static const char *const names[] = { "=1+1", "-2", "@a", "+b", "Zoë \"Z\", jr; [x]" };
  KexScoreboard *board = kex_scoreboard_new (party, TRUE, 1000);

  for (guint i = 0; i < G_N_ELEMENTS (names); i++)
    kex_scoreboard_add (board, &(KexScoreRow){ i + 1, (char *) names[i], NULL, 9 - i, 1, 3, 0 });
  return board;
}

static void
assert_csv (const KexScoreboard *board)
{
  g_autofree char *csv = kex_scoreboard_dup_csv (board);

  g_assert_cmpstr (csv, ==,
                   "\uFEFF\"Place\",\"Name\",\"Points\",\"Won\",\"Played\"\r\n"
                   "1,\"'=1+1\",9,1,3\r\n"
                   "2,\"'-2\",8,1,3\r\n"
                   "3,\"'@a\",7,1,3\r\n"
                   "4,\"'+b\",6,1,3\r\n"
                   "5,\"Zoë \"\"Z\"\", jr; [x]\",5,1,3\r\n");
}

static void
keep (KexKeyStore *store, guint number)
{
  g_autofree char *name = g_strdup_printf ("[party] %u", number);
  g_autoptr (KexScoreboard) board = board_new (name);

  kex_past_standings_keep (store, name, board);
}

static void
test_latest_are_kept (void)
{
  g_autoptr (KexKeyStore) store = kex_past_standings_open (g_get_user_data_dir ());
  g_autoptr (GPtrArray) boards = NULL;

  for (guint number = 0; number <= KEX_MAX_PAST_STANDINGS; number++)
    keep (store, number);
  keep (store, 7);
  g_clear_object (&store);

  store = kex_past_standings_open (g_get_user_data_dir ());
  boards = kex_past_standings_list (store);
  g_assert_cmpuint (boards->len, ==, KEX_MAX_PAST_STANDINGS);
  g_assert_cmpstr (((KexScoreboard *) boards->pdata[0])->party, ==, "[party] 7");
  g_assert_cmpstr (((KexScoreboard *) boards->pdata[boards->len - 1])->party, ==, "[party] 1");
  assert_csv (boards->pdata[0]);

  kex_past_standings_clear (store);
  g_ptr_array_unref (boards);
  boards = kex_past_standings_list (store);
  g_assert_cmpuint (boards->len, ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/standings/kept-and-exported", test_latest_are_kept);
  return g_test_run ();
}
