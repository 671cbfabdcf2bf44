#include "server/model/kex-quorum.h"

#include "core/kex-limits.h"

typedef struct
{
  GPtrArray *keys; /* besides the host's */
  guint needed;
  guint64 replaced_at; /* the serial of the change that ended it */
} FormerList;

struct KexQuorum
{
  const GPtrArray *keepers;
  GPtrArray *former_lists;
};

static void
former_list_free (FormerList *list)
{
  g_ptr_array_unref (list->keys);
  g_free (list);
}

KexQuorum *
kex_quorum_new (const GPtrArray *keepers)
{
  KexQuorum *self = g_new (KexQuorum, 1);

  self->keepers = keepers;
  self->former_lists = g_ptr_array_new_with_free_func ((GDestroyNotify) former_list_free);
  return self;
}

void
kex_quorum_free (KexQuorum *self)
{
  g_ptr_array_unref (self->former_lists);
  g_free (self);
}

/* This runs for every message, so it neither copies the keys nor searches for them. */
static guint
list_present (const KexQuorum *self, const KexModelKeeper *members[KEX_MAX_KEEPERS])
{
  guint count = 0;

  for (guint i = 0; i < self->keepers->len; i++)
    if (kex_model_keeper_is_listed_guest (self->keepers->pdata[i]))
      members[count++] = self->keepers->pdata[i];
  return count;
}

void
kex_quorum_bind_list (KexQuorum *self, guint64 serial, gboolean majority)
{
  g_return_if_fail (self != NULL);

  const KexModelKeeper *members[KEX_MAX_KEEPERS];
  const guint count = list_present (self, members);
  FormerList *list = g_new (FormerList, 1);

  list->keys = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < count; i++)
    g_ptr_array_add (list->keys, g_strdup (members[i]->key));
  list->needed = majority ? (count + 1) / 2 : count / 2;
  list->replaced_at = serial;
  g_ptr_array_add (self->former_lists, list);
}

void
kex_quorum_excuse (KexQuorum *self, const char *key)
{
  g_return_if_fail (self != NULL && key != NULL);

  for (guint i = 0; i < self->former_lists->len; i++)
    {
      FormerList *list = self->former_lists->pdata[i];
      guint index;

      if (list->needed > 0
          && g_ptr_array_find_with_equal_func (list->keys, key, g_str_equal, &index))
        {
          g_ptr_array_remove_index (list->keys, index);
          list->needed--;
        }
    }
}

void
kex_quorum_drop_former_lists (KexQuorum *self)
{
  g_return_if_fail (self != NULL);

  g_ptr_array_set_size (self->former_lists, 0);
}

static int
compare_latest_first (const void *a, const void *b)
{
  const guint64 x = *(const guint64 *) a, y = *(const guint64 *) b;

  return (x < y) - (x > y);
}

/* `members` has NULL for a keeper that has been struck off. */
static KexSafety
assess (const KexModelKeeper *const *members, guint count, guint needed)
{
  guint64 kept[KEX_MAX_KEEPERS];
  guint connected = 0;

  if (needed == 0)
    return (KexSafety){ .serial = G_MAXUINT64 };

  for (guint i = 0; i < count; i++)
    {
      kept[i] = members[i] != NULL ? members[i]->kept : 0;
      connected += members[i] != NULL && members[i]->strike_at == 0;
    }
  qsort (kept, count, sizeof kept[0], compare_latest_first);
  return (KexSafety){ .serial = kept[needed - 1], .stalled = connected < needed };
}

KexSafety
kex_quorum_assess (KexQuorum *self)
{
  g_return_val_if_fail (self != NULL, (KexSafety){ 0 });

  const KexModelKeeper *members[KEX_MAX_KEEPERS];
  const guint count = list_present (self, members);
  KexSafety safety = assess (members, count, count / 2);

  for (guint i = self->former_lists->len; i-- > 0;)
    {
      const FormerList *list = self->former_lists->pdata[i];
      KexSafety former;

      for (guint j = 0; j < list->keys->len; j++)
        members[j] = kex_model_keeper_find (self->keepers, list->keys->pdata[j]);
      former = assess (members, list->keys->len, list->needed);
      if (former.serial >= list->replaced_at)
        g_ptr_array_remove_index (self->former_lists, i);
      else
        safety =
            (KexSafety){ MIN (safety.serial, former.serial), safety.stalled || former.stalled };
    }
  return safety;
}

gboolean
kex_quorum_is_settled (KexQuorum *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  kex_quorum_assess (self);
  return self->former_lists->len == 0;
}
