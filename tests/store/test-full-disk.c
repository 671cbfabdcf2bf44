#include "library-fixtures.h"
#include "store/kex-record-file.h"
#include "support/wait.h"

#include <fcntl.h>
#include <glib/gstdio.h>
#include <sched.h>
#include <signal.h>
#include <sys/mount.h>
#include <sys/resource.h>
#include <unistd.h>

/* The disk is a small tmpfs that only this process sees. Where the system allows no such thing, a
 * limit on file sizes makes writes fail instead, with another message. */
static gboolean have_namespace;

static gboolean
write_proc (const char *path, const char *text)
{
  const int fd = open (path, O_WRONLY | O_CLOEXEC);

  return fd >= 0 && write (fd, text, strlen (text)) > 0 && close (fd) == 0;
}

static gboolean
enter_namespace (void)
{
  g_autofree char *user = g_strdup_printf ("0 %u 1", getuid ());
  g_autofree char *group = g_strdup_printf ("0 %u 1", getgid ());

  if (unshare (CLONE_NEWNS) != 0
      && !(unshare (CLONE_NEWUSER | CLONE_NEWNS) == 0 && write_proc ("/proc/self/setgroups", "deny")
           && write_proc ("/proc/self/uid_map", user) && write_proc ("/proc/self/gid_map", group)))
    return FALSE;
  return mount ("none", "/", NULL, MS_REC | MS_PRIVATE, NULL) == 0;
}

typedef struct
{
  gboolean mounted;
  char *filler;
  KexLibrary *library;
  GPtrArray *failures;
} Disk;

static void
disk_set_up (Disk *disk, gconstpointer data)
{
  disk->mounted = have_namespace && mount ("tmpfs", test_folder (), "tmpfs", 0, "size=256k") == 0;
  disk->filler = g_build_filename (test_folder (), "filler", NULL);
  disk->library = open_library (test_folder ());
  disk->failures = watch_failures (disk->library);
  g_test_message ("Using %s", disk->mounted ? "a tmpfs" : "RLIMIT_FSIZE");
}

static void
disk_tear_down (Disk *disk, gconstpointer data)
{
  settle (disk->library);
  g_object_unref (disk->library);
  if (disk->mounted)
    g_assert_cmpint (umount2 (test_folder (), MNT_DETACH), ==, 0);
  g_free (disk->filler);
}

static void
limit_file_size (gboolean limited)
{
  struct rlimit limit;

  g_assert_cmpint (getrlimit (RLIMIT_FSIZE, &limit), ==, 0);
  limit.rlim_cur = limited ? 50 : limit.rlim_max;
  g_assert_cmpint (setrlimit (RLIMIT_FSIZE, &limit), ==, 0);
}

static void
fill (Disk *disk)
{
  static const char block[4096];
  int fd;

  settle (disk->library);
  if (!disk->mounted)
    {
      limit_file_size (TRUE);
      return;
    }
  fd = open (disk->filler, O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
  g_assert_cmpint (fd, >=, 0);
  while (write (fd, block, sizeof block) > 0)
    ;
  close (fd);
}

static void
make_room (Disk *disk)
{
  limit_file_size (FALSE);
  g_unlink (disk->filler);
}

static void
assert_names_cause (const Disk *disk, const char *message)
{
  assert_contains (message, disk->mounted ? "The disk is full" : "File too large");
}

static void
test_finished_match_waits (Disk *disk, gconstpointer data)
{
  g_autoptr (KexAutosave) autosave = kex_autosave_new (disk->library, "party");

  save (autosave, "1", WON_MATCH);
  save (autosave, "2", OPEN_MATCH);
  fill (disk);
  save (autosave, "2", WON_MATCH);
  g_assert_cmpuint (count_history (disk->library), ==, 1);
  g_assert_cmpuint (count_files (test_folder (), "history", ".kex"), ==, 1);
  g_assert_cmpuint (count_files (test_folder (), "unfinished", ".kex"), ==, 1);

  make_room (disk);
  g_assert_cmpuint (disk->failures->len, ==, 1);
  assert_names_cause (disk, disk->failures->pdata[0]);
  g_assert_cmpuint (count_history (disk->library), ==, 2);
  g_assert_cmpuint (count_files (test_folder (), "unfinished", ".kex"), ==, 0);
}

static void
test_state_catches_up (Disk *disk, gconstpointer data)
{
  g_autoptr (KexAutosave) autosave = kex_autosave_new (disk->library, "party");
  g_autofree char *padding = g_strnfill (10000, 'x');
  g_autofree char *large = g_strdup_printf ("{'b': 2, 'padding': '%s'}", padding);
  g_autoptr (JsonObject) state = NULL;

  save (autosave, "1", OPEN_MATCH);
  save_state (autosave, "{'a': 1}");
  fill (disk);
  save_state (autosave, large);
  make_room (disk);
  g_assert_cmpuint (disk->failures->len, ==, 1);
  assert_names_cause (disk, disk->failures->pdata[0]);

  save_state (autosave, "{'c': 3, 'padding': null}");
  g_clear_object (&autosave);
  g_assert_cmpuint (count_unfinished (disk->library), ==, 1);
  state =
      load_state (disk->library, get_match (kex_library_get_unfinished (disk->library), 0), NULL);
  assert_object (state, "{'a': 1, 'b': 2, 'c': 3}");
  g_assert_cmpuint (disk->failures->len, ==, 1);
}

static void
test_save_as_keeps_old_file (Disk *disk, gconstpointer data)
{
  g_autoptr (GFile) file = g_file_new_build_filename (test_folder (), "game.kex", NULL);
  g_autoptr (KexRecord) record = record_from (WON_MATCH);
  g_autoptr (GError) error = NULL;
  g_autofree char *text = NULL;

  set_contents (test_folder (), "game.kex", OPEN_MATCH);
  fill (disk);
  g_assert_false (kex_record_file_save (file, record, &error));
  make_room (disk);

  assert_names_cause (disk, error->message);
  text = dup_contents (test_folder (), "game.kex");
  g_assert_cmpstr (text, ==, OPEN_MATCH);
  g_assert_cmpuint (count_files (test_folder (), "", "game"), ==, 1);
}

int
main (int argc, char **argv)
{
  /* Before there is a second thread. */
  have_namespace = enter_namespace ();
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);

  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add ("/full-disk/finished-match-waits", Disk, NULL, disk_set_up, test_finished_match_waits,
              disk_tear_down);
  g_test_add ("/full-disk/state-catches-up", Disk, NULL, disk_set_up, test_state_catches_up,
              disk_tear_down);
  g_test_add ("/full-disk/save-as-keeps-old-file", Disk, NULL, disk_set_up,
              test_save_as_keeps_old_file, disk_tear_down);
  return g_test_run ();
}
