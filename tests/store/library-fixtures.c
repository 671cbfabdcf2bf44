#include "library-fixtures.h"

#include "support/wait.h"

void
settle (KexLibrary *library)
{
  /* An answer from the disk may lead to one more request, and that to another. */
  for (guint round = 0; round < 3; round++)
    {
      kex_library_flush (library);
      run_pending ();
    }
}

KexLibrary *
open_library (const char *folder)
{
  KexLibrary *library = kex_library_new (folder);

  kex_library_get_history (library);
  settle (library);
  g_assert_true (kex_library_get_history_loaded (library));
  return library;
}

void
save (KexAutosave *autosave, const char *match_id, const char *record_text)
{
  g_autoptr (KexRecord) record = record_from (record_text);

  kex_autosave_save_match (autosave, match_id, record);
}

void
save_state (KexAutosave *autosave, const char *batch_text)
{
  g_autoptr (JsonObject) batch = object_from (batch_text);
  g_autoptr (GAsyncResult) result = NULL;

  kex_autosave_write_state (autosave, batch, keep_result, &result);
  wait_until (result != NULL);
}

guint
count_history (KexLibrary *library)
{
  settle (library);
  return g_list_model_get_n_items (kex_library_get_history (library));
}

guint
count_unfinished (KexLibrary *library)
{
  settle (library);
  return g_list_model_get_n_items (kex_library_get_unfinished (library));
}

KexSavedMatch *
get_match (GListModel *list, guint position)
{
  KexSavedMatch *match = g_list_model_get_item (list, position);

  g_object_unref (match);
  return match;
}

JsonObject *
load_state (KexLibrary *library, KexSavedMatch *match, GError **error)
{
  g_autoptr (GAsyncResult) result = NULL;

  kex_autosave_load_state_async (library, match, NULL, keep_result, &result);
  wait_until (result != NULL);
  return kex_autosave_load_state_finish (result, error);
}
