#include "client/kex-values.h"

#include "core/kex-text.h"
#include "net/kex-message.h"

char *
kex_read_text (JsonObject *object, const char *name, gsize max_chars)
{
  return kex_text_dup_clean (kex_message_get_string (object, name, ""), max_chars);
}

gboolean
kex_update_count (gpointer object, GParamSpec *pspec, guint *field, guint value)
{
  if (*field == value)
    return FALSE;

  *field = value;
  g_object_notify_by_pspec (object, pspec);
  return TRUE;
}

gboolean
kex_update_flag (gpointer object, GParamSpec *pspec, gboolean *field, gboolean value)
{
  if (!*field == !value)
    return FALSE;

  *field = !!value;
  g_object_notify_by_pspec (object, pspec);
  return TRUE;
}

gboolean
kex_update_text (gpointer object, GParamSpec *pspec, char **field, const char *value)
{
  if (g_strcmp0 (*field, value) == 0)
    return FALSE;

  g_free (*field);
  *field = g_strdup (value);
  g_object_notify_by_pspec (object, pspec);
  return TRUE;
}

static gboolean
holds_at (GListStore *store, guint position, gconstpointer item)
{
  g_autoptr (GObject) held = g_list_model_get_item (G_LIST_MODEL (store), position);

  return held == item;
}

void
kex_update_store (GListStore *store, GPtrArray *items)
{
  guint old_end = g_list_model_get_n_items (G_LIST_MODEL (store));
  guint new_end = items->len;
  guint start = 0;

  while (start < MIN (old_end, new_end) && holds_at (store, start, items->pdata[start]))
    start++;
  while (start < MIN (old_end, new_end) && holds_at (store, old_end - 1, items->pdata[new_end - 1]))
    {
      old_end--;
      new_end--;
    }
  if (start < MAX (old_end, new_end))
    g_list_store_splice (store, start, old_end - start,
                         start < new_end ? items->pdata + start : NULL, new_end - start);
}

char *
kex_fold_name (const char *name, gssize length)
{
  g_autofree char *folded = g_utf8_casefold (name, length);
  g_autoptr (GString) plain = g_string_new (NULL);

  for (const char *p = folded; *p != '\0'; p = g_utf8_next_char (p))
    if (g_unichar_type (g_utf8_get_char (p)) != G_UNICODE_FORMAT)
      g_string_append_unichar (plain, g_utf8_get_char (p));
  /* Turkish pairs İ with i and I with ı. Whose language a name is in is unknown, so all are one. */
  g_string_replace (plain, "i\u0307", "i", 0);
  g_string_replace (plain, "ı", "i", 0);
  return g_utf8_normalize (plain->str, -1, G_NORMALIZE_ALL_COMPOSE);
}
