#include "library/kex-library-private.h"

#include "library/kex-past-standings.h"
#include "library/kex-save-queue.h"
#include "store/kex-record-file.h"
#include "store/kex-scores.h"

#define QUIET_SECONDS 60

struct _KexLibrary
{
  GObject parent_instance;

  GFile *folder;
  KexWorker *worker; /* the only one to touch the folders */
  KexSaveQueue *saves;
  KexKeyStore *scores;
  KexKeyStore *past_standings;

  GListStore *unfinished;
  GListStore *history; /* NULL until it is asked for */
  gboolean history_loaded;

  GHashTable *autosaves; /* party key → KexAutosave, not owned */
  guint listing;         /* counts listings of the unfinished, as only the last one holds */
  gint64 quiet_until;
};

G_DEFINE_FINAL_TYPE (KexLibrary, kex_library, G_TYPE_OBJECT)

static GParamSpec *history_loaded_property;
static guint failed_signal;
static guint best_score_signal;

/* What is asked of the worker, and what it answers besides its result. */
typedef struct
{
  KexArchiveSection section;
  char *id;
  gboolean id_is_prefix;
  guint listing;
  char *problem;
  GStrv spent_parties;
} Job;

static void
job_free (gpointer data)
{
  Job *job = data;

  g_free (job->id);
  g_free (job->problem);
  g_strfreev (job->spent_parties);
  g_free (job);
}

static void
run (KexLibrary *self, const Job *job, GTaskThreadFunc func, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (self, NULL, callback, NULL);

  g_task_set_task_data (task, g_memdup2 (job, sizeof *job), job_free);
  kex_worker_run (self->worker, task, func);
}

void
kex_library_report (KexLibrary *self, const char *message)
{
  if (message != NULL)
    g_signal_emit (self, failed_signal, 0, message);
}

void
kex_library_report_unsaved (KexLibrary *self, const GError *error)
{
  const gint64 now = g_get_monotonic_time ();

  if (now < self->quiet_until)
    return;
  self->quiet_until = now + (gint64) QUIET_SECONDS * G_USEC_PER_SEC;
  kex_library_report (self, error->message);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b, gpointer user_data)
{
  const KexSummary *x = kex_saved_match_get_summary ((KexSavedMatch *) a);
  const KexSummary *y = kex_saved_match_get_summary ((KexSavedMatch *) b);

  if (x->date != y->date)
    return x->date < y->date ? 1 : -1;
  return (x->modified < y->modified) - (x->modified > y->modified);
}

static int
compare_in_array (gconstpointer a, gconstpointer b)
{
  return compare_latest_first (*(const gpointer *) a, *(const gpointer *) b, NULL);
}

static void
list_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexLibrary *self = source;
  Job *job = data;
  g_autoptr (GFile) section = kex_archive_dup_section (self->folder, job->section);
  g_autoptr (GPtrArray) summaries = job->section == KEX_ARCHIVE_HISTORY
                                        ? kex_record_folder_list (section, &job->problem)
                                        : kex_archive_list_unfinished (self->folder, &job->problem);
  GPtrArray *matches = g_ptr_array_new_full (summaries->len, g_object_unref);

  g_ptr_array_set_free_func (summaries, NULL);
  for (guint i = 0; i < summaries->len; i++)
    g_ptr_array_add (matches, kex_saved_match_new (g_ptr_array_index (summaries, i), job->section));

  if (job->section == KEX_ARCHIVE_HISTORY)
    g_ptr_array_sort (matches, compare_in_array);
  else
    job->spent_parties = kex_archive_dup_spent_parties (self->folder);
  g_task_return_pointer (task, matches, (GDestroyNotify) g_ptr_array_unref);
}

static void
fill (GListStore *store, GPtrArray *matches)
{
  g_list_store_splice (store, 0, g_list_model_get_n_items (G_LIST_MODEL (store)), matches->pdata,
                       matches->len);
}

static void
remove_matches (GListStore *store, const char *id, gboolean id_is_prefix)
{
  for (guint i = g_list_model_get_n_items (G_LIST_MODEL (store)); i-- > 0;)
    {
      g_autoptr (KexSavedMatch) match = g_list_model_get_item (G_LIST_MODEL (store), i);
      const char *found = match != NULL ? kex_saved_match_get_summary (match)->id : "";

      if (id_is_prefix ? g_str_has_prefix (found, id) : g_str_equal (found, id))
        g_list_store_remove (store, i);
    }
}

static void
on_unfinished_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexLibrary *self = KEX_LIBRARY (source);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GPtrArray) matches = g_task_propagate_pointer (G_TASK (result), NULL);

  kex_library_report (self, job->problem);
  if (job->listing != self->listing)
    return;

  /* While a record is unsaved, its party's state may be all there is of that match. */
  for (char **key = job->spent_parties; *key != NULL; key++)
    if (!g_hash_table_contains (self->autosaves, *key) && kex_save_queue_is_empty (self->saves))
      {
        g_autoptr (KexJournal) journal = kex_archive_dup_journal (self->folder, *key);

        kex_journal_discard (journal);
      }

  for (guint i = matches->len; i-- > 0;)
    {
      const KexSummary *summary = kex_saved_match_get_summary (g_ptr_array_index (matches, i));
      g_autofree char *key = kex_archive_dup_party_key_of (summary->id);

      if (g_hash_table_contains (self->autosaves, key))
        g_ptr_array_remove_index (matches, i);
    }
  fill (self->unfinished, matches);
}

static void
list_unfinished (KexLibrary *self)
{
  const Job job = { KEX_ARCHIVE_UNFINISHED, .listing = ++self->listing };

  run (self, &job, list_in_thread, on_unfinished_listed);
}

static void
on_history_listed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexLibrary *self = KEX_LIBRARY (source);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GPtrArray) matches = g_task_propagate_pointer (G_TASK (result), NULL);

  fill (self->history, matches);
  self->history_loaded = TRUE;
  g_object_notify_by_pspec (source, history_loaded_property);
  kex_library_report (self, job->problem);
}

static void
list_history (KexLibrary *self)
{
  run (self, &(Job){ KEX_ARCHIVE_HISTORY }, list_in_thread, on_history_listed);
}

GListModel *
kex_library_get_unfinished (KexLibrary *self)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (self), NULL);

  return G_LIST_MODEL (self->unfinished);
}

GListModel *
kex_library_get_history (KexLibrary *self)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (self), NULL);

  if (self->history == NULL)
    {
      self->history = g_list_store_new (KEX_TYPE_SAVED_MATCH);
      list_history (self);
    }
  return G_LIST_MODEL (self->history);
}

gboolean
kex_library_get_history_loaded (KexLibrary *self)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (self), FALSE);

  return self->history_loaded;
}

static void
on_saved (GObject *owner, KexSummary *summary, gboolean moved, const GError *error)
{
  KexLibrary *self = KEX_LIBRARY (owner);
  g_autoptr (KexSavedMatch) match =
      summary != NULL ? kex_saved_match_new (summary, KEX_ARCHIVE_HISTORY) : NULL;
  const gboolean finished = summary != NULL && summary->result.outcome != KEX_OUTCOME_NONE;

  if (summary == NULL)
    kex_library_report_unsaved (self, error);
  else if (self->history_loaded && (finished || moved))
    remove_matches (self->history, summary->id, FALSE);
  if (self->history_loaded && finished)
    g_list_store_insert_sorted (self->history, match, compare_latest_first, NULL);
}

void
kex_library_save (KexLibrary *self, const char *match_id, KexRecord *record)
{
  kex_save_queue_add (self->saves, match_id, record);
}

KexAutosave *
kex_library_find_party (KexLibrary *self, const char *party_key)
{
  return g_hash_table_lookup (self->autosaves, party_key);
}

KexJournal *
kex_library_new_journal (KexLibrary *self, const char *party_key)
{
  return kex_archive_dup_journal (self->folder, party_key);
}

void
kex_library_open_party (KexLibrary *self, const char *party_key, KexAutosave *autosave)
{
  g_hash_table_insert (self->autosaves, g_strdup (party_key), autosave);
  remove_matches (self->unfinished, party_key, TRUE);
}

void
kex_library_close_party (KexLibrary *self, const char *party_key)
{
  g_hash_table_remove (self->autosaves, party_key);
  kex_save_queue_retry (self->saves);
  list_unfinished (self);
}

static void
delete_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexLibrary *self = source;
  const Job *job = data;
  g_autoptr (GFile) section = kex_archive_dup_section (self->folder, job->section);
  GError *error = NULL;

  if ((job->id_is_prefix ? kex_record_folder_delete_all
                         : kex_record_folder_delete) (section, job->id, &error))
    g_task_return_boolean (task, TRUE);
  else
    g_task_return_error (task, error);
}

static void
on_deleted (GObject *source, GAsyncResult *result, gpointer user_data)
{
  KexLibrary *self = KEX_LIBRARY (source);
  const Job *job = g_task_get_task_data (G_TASK (result));
  g_autoptr (GError) error = NULL;

  if (g_task_propagate_boolean (G_TASK (result), &error))
    return;

  kex_library_report (self, error->message);
  if (job->section == KEX_ARCHIVE_HISTORY && self->history != NULL)
    list_history (self);
}

void
kex_library_drop_unfinished (KexLibrary *self, const char *match_id)
{
  kex_save_queue_forget_unfinished (self->saves, match_id);
  run (self, &(Job){ KEX_ARCHIVE_UNFINISHED, g_strdup (match_id) }, delete_in_thread, on_deleted);
}

void
kex_library_delete (KexLibrary *self, KexSavedMatch *match)
{
  g_return_if_fail (KEX_IS_LIBRARY (self) && KEX_IS_SAVED_MATCH (match));

  g_autofree char *id = g_strdup (kex_saved_match_get_summary (match)->id);
  g_autofree char *party_key = kex_archive_dup_party_key_of (id);

  if (kex_saved_match_get_section (match) == KEX_ARCHIVE_HISTORY)
    {
      run (self, &(Job){ KEX_ARCHIVE_HISTORY, g_strdup (id) }, delete_in_thread, on_deleted);
      remove_matches (self->history, id, FALSE);
      return;
    }

  kex_save_queue_forget_unfinished (self->saves, party_key);
  run (self, &(Job){ KEX_ARCHIVE_UNFINISHED, g_strdup (party_key), TRUE }, delete_in_thread,
       on_deleted);
  list_unfinished (self);
  remove_matches (self->unfinished, party_key, TRUE);
}

void
kex_library_clear_history (KexLibrary *self)
{
  g_return_if_fail (KEX_IS_LIBRARY (self));

  run (self, &(Job){ KEX_ARCHIVE_HISTORY, g_strdup (""), TRUE }, delete_in_thread, on_deleted);
  if (self->history != NULL)
    g_list_store_remove_all (self->history);
}

static void
load_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  GError *error = NULL;
  KexRecord *record = kex_record_file_load (data, cancellable, &error);

  if (record != NULL)
    g_task_return_pointer (task, record, (GDestroyNotify) kex_record_free);
  else
    g_task_return_error (task, error);
}

void
kex_library_load_record_async (KexLibrary *self, KexSavedMatch *match, GCancellable *cancellable,
                               GAsyncReadyCallback callback, gpointer user_data)
{
  g_return_if_fail (KEX_IS_LIBRARY (self) && KEX_IS_SAVED_MATCH (match));

  g_autoptr (GTask) task = g_task_new (self, cancellable, callback, user_data);
  g_autoptr (GFile) section =
      kex_archive_dup_section (self->folder, kex_saved_match_get_section (match));

  g_task_set_task_data (
      task, kex_record_folder_dup_file (section, kex_saved_match_get_summary (match)->id),
      g_object_unref);
  kex_worker_run (self->worker, task, load_in_thread);
}

KexRecord *
kex_library_load_record_finish (KexLibrary *self, GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (g_task_is_valid (result, self), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

KexKeyStore *
kex_library_get_past_standings (KexLibrary *self)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (self), NULL);

  return self->past_standings;
}

guint
kex_library_get_best_score (KexLibrary *self, const KexSetup *setup)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (self) && setup != NULL, 0);

  return kex_scores_get_best (self->scores, setup);
}

void
kex_library_add_score (KexLibrary *self, const KexSetup *setup, guint score)
{
  if (kex_scores_add (self->scores, setup, score))
    g_signal_emit (self, best_score_signal, 0, score);
}

void
kex_library_flush (KexLibrary *self)
{
  g_return_if_fail (KEX_IS_LIBRARY (self));

  kex_worker_wait (self->worker);
  kex_save_queue_retry (self->saves);
  kex_worker_wait (self->worker);
  kex_key_store_flush (self->scores);
  kex_key_store_flush (self->past_standings);
  kex_journal_flush_all ();
}

KexLibrary *
kex_library_new (const char *folder)
{
  KexLibrary *self = g_object_new (KEX_TYPE_LIBRARY, NULL);

  g_return_val_if_fail (folder != NULL, NULL);

  self->folder = g_file_new_for_path (folder);
  self->saves = kex_save_queue_new (G_OBJECT (self), self->folder, self->worker, on_saved);
  self->past_standings = kex_past_standings_open (folder);
  g_signal_connect_swapped (self->past_standings, "failed", G_CALLBACK (kex_library_report), self);
  self->scores = kex_scores_open (folder);
  g_signal_connect_swapped (self->scores, "failed", G_CALLBACK (kex_library_report), self);
  list_unfinished (self);
  return self;
}

static void
kex_library_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_boolean (value, KEX_LIBRARY (object)->history_loaded);
}

static void
kex_library_finalize (GObject *object)
{
  KexLibrary *self = KEX_LIBRARY (object);

  kex_worker_free (self->worker);
  kex_save_queue_free (self->saves);
  g_hash_table_unref (self->autosaves);
  g_clear_object (&self->history);
  g_object_unref (self->unfinished);
  g_object_unref (self->scores);
  g_object_unref (self->past_standings);
  g_object_unref (self->folder);

  G_OBJECT_CLASS (kex_library_parent_class)->finalize (object);
}

static void
kex_library_class_init (KexLibraryClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = kex_library_get_property;
  object_class->finalize = kex_library_finalize;

  history_loaded_property = g_param_spec_boolean ("history-loaded", NULL, NULL, FALSE,
                                                  G_PARAM_READABLE | G_PARAM_STATIC_STRINGS);
  g_object_class_install_property (object_class, 1, history_loaded_property);

  failed_signal = g_signal_new ("failed", KEX_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_STRING);
  best_score_signal = g_signal_new ("best-score", KEX_TYPE_LIBRARY, G_SIGNAL_RUN_LAST, 0, NULL,
                                    NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void
kex_library_init (KexLibrary *self)
{
  self->worker = kex_worker_new ();
  self->unfinished = g_list_store_new (KEX_TYPE_SAVED_MATCH);
  self->autosaves = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
}
