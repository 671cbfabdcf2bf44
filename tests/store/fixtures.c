#include "fixtures.h"

#include "games/kex-games.h"

#include <glib/gstdio.h>

KexRecord *
record_from (const char *text)
{
  g_autoptr (GError) error = NULL;
  KexRecord *record = kex_record_parse (text, strlen (text), kex_games_find, &error);

  g_assert_no_error (error);
  return record;
}

KexRecord *
random_record (const char *game, const char *variant, guint seats, guint32 seed)
{
  g_autoptr (GRand) rand = g_rand_new_with_seed (seed);
  g_autoptr (KexMatch) match = NULL;
  KexSetup setup;

  g_assert_true (kex_setup_init (&setup, kex_games_find (game), variant, seats, NULL));
  match = kex_match_new (&setup);
  while (!kex_match_is_over (match))
    {
      KexMove moves[KEX_MAX_MOVES];
      const guint count = setup.game->list_moves (kex_match_get_position (match), moves);

      kex_match_append_move (match, moves[g_rand_int_range (rand, 0, (gint32) count)], NULL);
    }
  return kex_record_new (match);
}

JsonObject *
object_from (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (JsonNode) node = json_from_string (json, NULL);

  return json_node_dup_object (node);
}

void
assert_object (JsonObject *object, const char *expected)
{
  g_autoptr (JsonObject) wanted = object_from (expected);
  g_autoptr (JsonNode) node = json_node_init_object (json_node_alloc (), object);
  g_autofree char *text = json_to_string (node, FALSE);

  if (!json_object_equal (object, wanted))
    g_error ("Expected %s, not %s", expected, text);
}

const char *
test_folder (void)
{
  g_assert_cmpint (g_mkdir_with_parents (g_get_user_data_dir (), 0700), ==, 0);
  return g_get_user_data_dir ();
}

char *
dup_contents (const char *folder, const char *name)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  char *text = NULL;

  g_assert_true (g_file_get_contents (path, &text, NULL, NULL));
  return text;
}

void
set_contents (const char *folder, const char *name, const char *text)
{
  g_autofree char *path = g_build_filename (folder, name, NULL);
  g_autofree char *parent = g_path_get_dirname (path);

  g_assert_cmpint (g_mkdir_with_parents (parent, 0700), ==, 0);
  /* Quick, as it does not wait for the disk; but GLib 2.74 then fails to shorten an old file. */
  g_unlink (path);
  g_assert_true (g_file_set_contents_full (path, text, -1, G_FILE_SET_CONTENTS_NONE, 0600, NULL));
}

guint
count_files (const char *folder, const char *subfolder, const char *part)
{
  g_autofree char *path = g_build_filename (folder, subfolder, NULL);
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  const char *name;
  guint count = 0;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    count += strstr (name, part) != NULL;
  return count;
}

void
keep_result (GObject *source, GAsyncResult *result, gpointer user_data)
{
  *(GAsyncResult **) user_data = g_object_ref (result);
}

static void
on_failed (GObject *object, const char *message, GPtrArray *messages)
{
  g_ptr_array_add (messages, g_strdup (message));
}

GPtrArray *
watch_failures (gpointer object)
{
  GPtrArray *messages = g_ptr_array_new_with_free_func (g_free);

  g_object_set_data_full (object, "failures", messages, (GDestroyNotify) g_ptr_array_unref);
  g_signal_connect (object, "failed", G_CALLBACK (on_failed), messages);
  return messages;
}
