#include "server/model/kex-changes.h"

struct KexChanges
{
  GPtrArray *notes;
};

static void
change_free (KexChange *change)
{
  g_clear_pointer (&change->message, json_object_unref);
  g_free (change->key);
  g_free (change);
}

KexChanges *
kex_changes_new (void)
{
  KexChanges *self = g_new (KexChanges, 1);

  self->notes = g_ptr_array_new_with_free_func ((GDestroyNotify) change_free);
  return self;
}

void
kex_changes_free (KexChanges *self)
{
  g_ptr_array_unref (self->notes);
  g_free (self);
}

void
kex_changes_add (KexChanges *self, KexChangeKind kind, guint id, const char *key,
                 JsonObject *message)
{
  const KexChange change = { kind, id, g_strdup (key),
                             message != NULL ? json_object_ref (message) : NULL };
  guint index = self->notes->len;

  while (index > 0 && kex_changes_get (self, index - 1)->kind > kind)
    index--;
  g_ptr_array_insert (self->notes, (int) index, g_memdup2 (&change, sizeof change));
}

void
kex_changes_note (KexChanges *self, KexChangeKind kind, guint id)
{
  g_return_if_fail (self != NULL && kind < KEX_N_CHANGE_KINDS);

  if (!kex_changes_has (self, kind, id))
    kex_changes_add (self, kind, id, NULL, NULL);
}

gboolean
kex_changes_has (const KexChanges *self, KexChangeKind kind, guint id)
{
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (self, i)) != NULL; i++)
    if (change->kind == kind && change->id == id)
      return TRUE;
  return FALSE;
}

const KexChange *
kex_changes_get (const KexChanges *self, guint index)
{
  return index < self->notes->len ? self->notes->pdata[index] : NULL;
}

GPtrArray *
kex_changes_list (const KexChanges *self, KexChangeKind kind)
{
  GPtrArray *list = g_ptr_array_new ();

  for (guint i = 0; i < self->notes->len; i++)
    if (kex_changes_get (self, i)->kind == kind)
      g_ptr_array_add (list, self->notes->pdata[i]);
  return list;
}

void
kex_changes_clear (KexChanges *self)
{
  g_ptr_array_set_size (self->notes, 0);
}
