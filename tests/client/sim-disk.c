#include "client/sim-disk.h"

#include "library/kex-library-private.h"
#include "store/kex-patch.h"

#define MAX_WRITE_MS 40

typedef struct
{
  JsonObject *state;
  GQueue writes;
  GQueue unwritten;
  guint timer;
  guint syncs;
  gboolean full;
} Disk;

typedef struct
{
  JsonObject *batch;
  gboolean replace;
  gboolean lost;
  GAsyncReadyCallback callback;
  gpointer user_data;
} Write;

struct _KexAutosave
{
  GObject parent_instance;

  Disk *disk;
};

G_DEFINE_FINAL_TYPE (KexAutosave, kex_autosave, G_TYPE_OBJECT)

static GHashTable *disks; /* by library */
static GRand *dice;
static gboolean succeeded; /* the write whose callback is running */

static void
kex_autosave_class_init (KexAutosaveClass *klass)
{
}

static void
kex_autosave_init (KexAutosave *self)
{
}

static Disk *
get_disk (KexLibrary *library)
{
  if (!g_hash_table_contains (disks, library))
    g_hash_table_insert (disks, library, g_memdup2 (&(Disk){ json_object_new () }, sizeof (Disk)));
  return g_hash_table_lookup (disks, library);
}

static void
wipe (Disk *disk)
{
  json_object_unref (disk->state);
  disk->state = json_object_new ();
}

static void
store_document (JsonObject *batch, const char *name, JsonNode *node, gpointer state)
{
  if (JSON_NODE_HOLDS_NULL (node))
    json_object_remove_member (state, name);
  else if (kex_patch_from_node (node) != NULL)
    json_object_set_object_member (state, name,
                                   kex_patch_apply (kex_patch_from_node (node),
                                                    json_object_get_object_member (state, name),
                                                    NULL, NULL));
  else
    json_object_set_member (state, name, json_node_copy (node));
}

static void
write_free (gpointer data)
{
  json_object_unref (((Write *) data)->batch);
  g_free (data);
}

static void
store_unwritten (Disk *disk)
{
  for (Write *write; (write = g_queue_pop_head (&disk->unwritten)) != NULL; write_free (write))
    {
      if (write->replace && !write->lost)
        wipe (disk);
      if (!write->lost)
        json_object_foreach_member (write->batch, store_document, disk->state);
    }
}

static void
on_written (gpointer user_data)
{
  Disk *disk = user_data;
  GQueue writes = disk->writes;

  disk->timer = 0;
  g_queue_init (&disk->writes);
  while (writes.length > 0)
    {
      const Write write = *(Write *) g_queue_peek_head (&writes);

      g_queue_push_tail (&disk->unwritten, g_queue_pop_head (&writes));
      if (!disk->full)
        store_unwritten (disk);
      succeeded = !disk->full;
      if (write.callback != NULL)
        write.callback (NULL, NULL, write.user_data);
    }
}

static void
queue_write (Disk *disk, Write write)
{
  json_object_ref (write.batch);
  g_queue_push_tail (&disk->writes, g_memdup2 (&write, sizeof write));
  if (disk->timer == 0)
    disk->timer =
        g_timeout_add_once ((guint) g_rand_int_range (dice, 0, MAX_WRITE_MS), on_written, disk);
}

KexAutosave *
kex_autosave_new (KexLibrary *library, const char *party_id)
{
  KexAutosave *self = g_object_new (KEX_TYPE_AUTOSAVE, NULL);

  self->disk = get_disk (library);
  return self;
}

void
kex_autosave_write_state (KexAutosave *self, JsonObject *batch, GAsyncReadyCallback callback,
                          gpointer user_data)
{
  queue_write (self->disk, (Write){ batch, FALSE, FALSE, callback, user_data });
}

void
kex_autosave_replace_state (KexAutosave *self, JsonObject *state, GAsyncReadyCallback callback,
                            gpointer user_data)
{
  queue_write (self->disk, (Write){ state, TRUE, FALSE, callback, user_data });
}

void
kex_autosave_sync (KexAutosave *self, GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (JsonObject) nothing = json_object_new ();

  self->disk->syncs++;
  kex_autosave_write_state (self, nothing, callback, user_data);
}

gboolean
kex_autosave_write_finish (GAsyncResult *result)
{
  return succeeded;
}

/* Records are for the history, which no fault of the network touches. */
void
kex_autosave_save_match (KexAutosave *self, const char *match_id, const KexRecord *record)
{
}

void
kex_autosave_drop_match (KexAutosave *self, const char *match_id)
{
}

void
kex_autosave_load_state_async (KexLibrary *library, KexSavedMatch *match, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  g_autoptr (GTask) task = g_task_new (library, cancellable, callback, user_data);
  JsonObject *state = json_object_new ();

  json_object_foreach_member (get_disk (library)->state, store_document, state);
  g_task_return_pointer (task, state, (GDestroyNotify) json_object_unref);
}

JsonObject *
kex_autosave_load_state_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
wipe_each (gpointer library, gpointer disk, gpointer user_data)
{
  store_unwritten (disk);
  wipe (disk);
  ((Disk *) disk)->full = FALSE;
  ((Disk *) disk)->syncs = 0;
}

void
sim_disk_reset (guint32 seed)
{
  if (disks == NULL)
    {
      disks = g_hash_table_new (NULL, NULL);
      dice = g_rand_new ();
    }
  g_hash_table_foreach (disks, wipe_each, NULL);
  g_rand_set_seed (dice, seed);
}

void
sim_disk_crash (KexLibrary *library)
{
  for (const GList *link = get_disk (library)->writes.head; link != NULL; link = link->next)
    ((Write *) link->data)->lost = TRUE;
  g_queue_clear_full (&get_disk (library)->unwritten, write_free);
}

void
sim_disk_set_full (KexLibrary *library, gboolean full)
{
  get_disk (library)->full = full;
}

guint
sim_disk_count_syncs (KexLibrary *library)
{
  return get_disk (library)->syncs;
}

KexSavedMatch *
sim_disk_new_saved_match (const KexSetup *setup)
{
  g_autoptr (KexMatch) match = kex_match_new (setup);
  g_autoptr (KexRecord) record = kex_record_new (match);

  return kex_saved_match_new (kex_summary_new ("simulated", 0, record), KEX_ARCHIVE_UNFINISHED);
}
