#include "server/kex-replication.h"

#include "server/model/kex-documents.h"

/* So many of the largest documents still fit KEX_MAX_MESSAGE_BYTES. */
#define DOCUMENTS_PER_MESSAGE 8

/* Takes `documents`. */
static GPtrArray *
encode (const KexModel *model, JsonObject *documents, gboolean whole)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  guint left = json_object_get_size (documents);
  JsonObjectIter iter;

  json_object_iter_init (&iter, documents);
  while (left > 0)
    {
      g_autoptr (JsonObject) message = kex_message_new ("keep");
      JsonObject *part = json_object_new ();
      const char *name;
      JsonNode *document;

      for (guint i = 0; i < DOCUMENTS_PER_MESSAGE && left > 0; i++, left--)
        if (json_object_iter_next (&iter, &name, &document))
          json_object_set_member (part, name, json_node_copy (document));

      json_object_set_int_member (message, "serial", (gint64) model->serial);
      json_object_set_boolean_member (message, "reset", whole && lines->len == 0);
      json_object_set_boolean_member (message, "more", left > 0);
      json_object_set_object_member (message, "documents", part);
      g_ptr_array_add (lines, kex_message_encode (message));
    }
  json_object_unref (documents);
  return lines;
}

static void
send_lines (const KexGuest *guest, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    kex_channel_send_line (kex_guest_get_channel (guest), lines->pdata[i]);
}

void
kex_replication_send (const KexModel *model, const KexGuests *guests, JsonObject *documents)
{
  g_return_if_fail (model != NULL && guests != NULL && documents != NULL);

  const GPtrArray *keepers = kex_keepers_get_all (model->keepers);
  g_autoptr (GPtrArray) patched = NULL;
  g_autoptr (GPtrArray) unpatched = NULL;

  for (guint i = 0; i < keepers->len; i++)
    {
      KexModelKeeper *keeper = keepers->pdata[i];
      const KexGuest *guest = kex_guests_find (guests, keeper->key);

      if (guest == NULL || !(keeper->needs_copy || keeper->has_copy))
        continue;

      if (keeper->needs_copy)
        {
          g_autoptr (GPtrArray) copy = encode (model, kex_documents_dup_all (model), TRUE);

          send_lines (guest, copy);
          keeper->needs_copy = FALSE;
          keeper->has_copy = TRUE;
        }
      else if (kex_guest_get_computer (guest)->features & KEX_FEATURE_PATCHES)
        {
          if (patched == NULL)
            patched = encode (model, json_object_ref (documents), FALSE);
          send_lines (guest, patched);
        }
      else
        {
          if (unpatched == NULL)
            unpatched = encode (model, kex_documents_dup_changes (model, FALSE), FALSE);
          send_lines (guest, unpatched);
        }
    }
}
