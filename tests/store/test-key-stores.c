#include "fixtures.h"
#include "games/kex-games.h"
#include "store/kex-known-servers.h"
#include "store/kex-scores.h"
#include "support/wait.h"

#define PORT 18585

static void
test_pins (void)
{
  g_autoptr (KexKnownServers) servers = kex_known_servers_new (test_folder ());

  g_assert_null (kex_known_servers_get_pin (servers, "kex.example", PORT));
  kex_known_servers_remember (servers, "kex.example", PORT, "aa", "[A]\n=B");
  kex_known_servers_remember (servers, "2001:db8::1", PORT, "bb", "");
  kex_known_servers_remember (servers, "203.0.113.5", PORT, "cc", "");
  kex_known_servers_remember (servers, "KEX.example", PORT, "dd", "[A] = B");
  g_clear_object (&servers);

  servers = kex_known_servers_new (test_folder ());
  g_assert_cmpstr (kex_known_servers_get_pin (servers, "Kex.Example.", PORT), ==, "dd");
  g_assert_cmpstr (kex_known_servers_get_pin (servers, "2001:DB8:0::1", PORT), ==, "bb");
  g_assert_cmpstr (kex_known_servers_get_pin (servers, "::ffff:203.0.113.5", PORT), ==, "cc");
  g_assert_null (kex_known_servers_get_pin (servers, "kex.example", PORT + 1));
  g_assert_cmpstr (kex_known_servers_get_recent (servers, 0)->name, ==, "[A] = B");
  g_assert_cmpstr (kex_known_servers_get_recent (servers, 2)->fingerprint, ==, "bb");
  g_assert_null (kex_known_servers_get_recent (servers, 3));

  kex_known_servers_forget (servers, "kex.example", PORT);
  g_assert_null (kex_known_servers_get_pin (servers, "kex.example", PORT));
}

static void
test_lan_addresses_are_not_pinned (void)
{
  static const char *const hosts[] = { "192.168.1.7", "10.0.0.2",     "172.20.1.1", "169.254.3.4",
                                       "127.0.0.1",   "fe80::1%eth0", "fd00::7",    "::1" };
  g_autoptr (KexKnownServers) servers = kex_known_servers_new (test_folder ());

  for (gsize i = 0; i < G_N_ELEMENTS (hosts); i++)
    {
      kex_known_servers_remember (servers, hosts[i], PORT, "aa", "");
      g_assert_null (kex_known_servers_get_pin (servers, hosts[i], PORT));
      g_assert_cmpstr (kex_known_servers_get_recent (servers, 0)->host, ==, hosts[i]);
    }
}

static void
test_damaged (void)
{
  g_autoptr (KexKnownServers) servers = NULL;
  GPtrArray *failures;

  set_contents (test_folder (), "servers.ini",
                "[Kex]\nVersion=1\n[Server1]\nHost=a.example\nPort=1\nFingerprint=aa\n\x01junk\n");
  servers = kex_known_servers_new (test_folder ());
  failures = watch_failures (servers);
  wait_until (failures->len == 1);
  assert_contains (failures->pdata[0], "servers.ini.damaged-");
  g_assert_cmpstr (kex_known_servers_get_pin (servers, "a.example", 1), ==, "aa");
}

static void
test_newer_is_left_alone (void)
{
  g_autoptr (KexKnownServers) servers = NULL;
  g_autofree char *text = NULL;
  GPtrArray *failures;

  set_contents (test_folder (), "servers.ini", "[Kex]\nVersion=2\n");
  servers = kex_known_servers_new (test_folder ());
  failures = watch_failures (servers);
  kex_known_servers_remember (servers, "a.example", PORT, "aa", "");
  wait_until (failures->len == 1);
  assert_contains (failures->pdata[0], "newer Kex");

  g_clear_object (&servers);
  text = dup_contents (test_folder (), "servers.ini");
  g_assert_cmpstr (text, ==, "[Kex]\nVersion=2\n");
}

static void
test_scores (void)
{
  g_autoptr (KexKeyStore) scores = kex_scores_open (test_folder ());
  KexSetup small, large;

  kex_setup_init (&small, kex_games_find ("kex"), "3x3", 1, NULL);
  kex_setup_init (&large, kex_games_find ("kex"), "8x8", 1, NULL);
  g_assert_true (kex_scores_add (scores, &small, 15));
  g_assert_true (kex_scores_add (scores, &small, 13));
  g_assert_false (kex_scores_add (scores, &small, 13));
  g_assert_false (kex_scores_add (scores, &small, 14));
  g_clear_object (&scores);

  scores = kex_scores_open (test_folder ());
  g_assert_cmpuint (kex_scores_get_best (scores, &small), ==, 13);
  g_assert_cmpuint (kex_scores_get_best (scores, &large), ==, 0);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/servers/pins", test_pins);
  g_test_add_func ("/servers/lan-addresses-are-not-pinned", test_lan_addresses_are_not_pinned);
  g_test_add_func ("/servers/damaged", test_damaged);
  g_test_add_func ("/servers/newer-is-left-alone", test_newer_is_left_alone);
  g_test_add_func ("/scores/best", test_scores);
  return g_test_run ();
}
