/* A host on a disk whose syncs take as long as the test likes, or fail. */

#include "client/kex-player-private.h"
#include "host/kex-host.h"
#include "library/kex-profile.h"
#include "visitor.h"

#include <errno.h>
#include <stdatomic.h>
#include <unistd.h>

static GMutex disk; /* held by the test to make a sync wait */
static atomic_uint syncs_begun;
static atomic_bool disk_fails;

/* Takes the place of the C library's function. */
int
fdatasync (int fildes)
{
  syncs_begun++;
  g_mutex_lock (&disk);
  g_mutex_unlock (&disk);
  errno = EIO;
  return disk_fails ? -1 : 0;
}

static KexHost *
new_host (void)
{
  g_autoptr (KexIdentity) identity = kex_identity_new (NULL);
  g_autoptr (KexJournal) journal = kex_journal_new (g_get_user_state_dir ());
  KexServerConfig config = config_for ('a');
  g_autoptr (KexServer) server = NULL;
  KexHost *host = kex_host_new (identity);

  config.wait_for_storage = TRUE;
  server = kex_server_new (&config);
  kex_host_serve (host, server, journal);
  return host;
}

static void
settle (void)
{
  for (guint i = 0; i < 3; i++)
    {
      kex_journal_flush_all ();
      run_pending ();
    }
}

static void
end_host (KexHost *host)
{
  g_object_unref (host);
  settle ();
}

static void
rename_to (Visitor *visitor, guint number)
{
  g_assert_null (ask (visitor, "{'type':'person','index':0,'name':'Bob %u'}", number));
}

static void
test_one_sync_for_all_that_waits (void)
{
  KexHost *host = new_host ();
  g_autoptr (Visitor) bob = visitor_join (kex_host_get_server (host), 'b', "Bob");
  guint before;

  settle ();
  before = syncs_begun;
  g_mutex_lock (&disk);
  rename_to (bob, 0);
  wait_until (syncs_begun > before);
  for (guint i = 1; i < 10; i++)
    rename_to (bob, i);
  g_assert_cmpuint (count (bob, "ok"), ==, 0);

  g_mutex_unlock (&disk);
  wait_until (count (bob, "ok") == 10);
  g_assert_cmpuint (syncs_begun - before, ==, 2);
  end_host (host);
}

static void
test_failed_sync (void)
{
  KexHost *host = new_host ();
  g_autoptr (Visitor) bob = visitor_join (kex_host_get_server (host), 'b', "Bob");

  settle ();
  g_test_expect_message (G_LOG_DOMAIN, G_LOG_LEVEL_WARNING, "*The party waits*");
  disk_fails = TRUE;
  rename_to (bob, 0);
  wait_until (flag_of (last (bob, "stalled"), "stalled"));
  g_test_assert_expected_messages ();
  virtual_clock_advance (1000);
  settle ();
  g_assert_cmpuint (count (bob, "ok"), ==, 0);

  disk_fails = FALSE;
  virtual_clock_advance (1000);
  wait_until (count (bob, "ok") == 1 && !flag_of (last (bob, "stalled"), "stalled"));
  end_host (host);
}

/* If this waited for the journals, it would never end. */
static void
test_meeting_a_stranger (void)
{
  g_autofree char *mutes = g_build_filename (g_get_user_data_dir (), "muted", NULL);
  g_autoptr (KexPlayer) stranger = kex_player_new (2, key_of ('b'), 0, FALSE);
  g_autoptr (KexProfile) profile = NULL;
  const guint before = syncs_begun;
  KexHost *host;

  g_mkdir_with_parents (mutes, 0700);
  profile = kex_profile_open_folder (g_get_user_data_dir (), NULL);
  g_mutex_lock (&disk);
  host = new_host ();
  wait_until (syncs_begun > before);
  kex_profile_track_mute (profile, stranger);
  g_assert_false (kex_player_get_muted (stranger));

  g_mutex_unlock (&disk);
  kex_library_flush (kex_profile_get_library (profile));
  end_host (host);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/slow-disk/one-sync-for-all-that-waits", test_one_sync_for_all_that_waits);
  g_test_add_func ("/slow-disk/failed-sync", test_failed_sync);
  g_test_add_func ("/slow-disk/meeting-a-stranger", test_meeting_a_stranger);
  return g_test_run ();
}
