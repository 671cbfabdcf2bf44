#include "server/model/kex-keepers.h"

#include "core/kex-limits.h"
#include "net/kex-identity.h"
#include "server/model/kex-succession.h"

/* A keeper that has been away for so long is struck off the list. */
#define STRIKE_TIME (5 * G_TIME_SPAN_SECOND)

struct KexKeepers
{
  KexChanges *changes;
  const guint64 *serial;
  GPtrArray *all;
  KexModelKeeper *host; /* NULL if there are no keepers, or once it has abdicated */
  KexQuorum *quorum;
  guint64 listed_at; /* the serial of the last change to the list, or of this host's first */
  const KexModelKeeper *deputy; /* while it has a lease */
  gint64 lease_ends_at;
};

KexKeepers *
kex_keepers_new (KexChanges *changes, const guint64 *serial, const char *host)
{
  g_return_val_if_fail (changes != NULL && serial != NULL, NULL);

  KexKeepers *self = g_new0 (KexKeepers, 1);

  self->changes = changes;
  self->serial = serial;
  self->all = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_model_keeper_free);
  self->quorum = kex_quorum_new (self->all);
  if (host != NULL)
    {
      self->host = kex_model_keeper_new (host);
      self->host->is_host = TRUE;
      g_ptr_array_add (self->all, self->host);
    }
  return self;
}

void
kex_keepers_free (KexKeepers *self)
{
  kex_quorum_free (self->quorum);
  g_ptr_array_unref (self->all);
  g_free (self);
}

const GPtrArray *
kex_keepers_get_all (const KexKeepers *self)
{
  return self->all;
}

/* A new one is unlisted. NULL if the party takes no more keepers. */
static KexModelKeeper *
ensure (KexKeepers *self, const char *key)
{
  KexModelKeeper *keeper = kex_model_keeper_find (self->all, key);

  if (keeper == NULL && self->host != NULL && self->all->len < KEX_MAX_KEEPERS)
    {
      keeper = kex_model_keeper_new (key);
      keeper->unlisted = TRUE;
      g_ptr_array_add (self->all, keeper);
    }
  return keeper;
}

/* Keepers that have not heard of a new list would elect by the old one, so that one binds the host
 * too, until enough of them have. */
static void
begin_list_change (KexKeepers *self)
{
  self->listed_at = *self->serial + 1;
  kex_quorum_bind_list (self->quorum, self->listed_at, FALSE);
  kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
}

void
kex_keepers_update (KexKeepers *self, const char *key, JsonObject *offer, const char *address)
{
  KexModelKeeper *keeper = kex_model_keeper_find (self->all, key);

  if (keeper == NULL)
    return;

  kex_model_keeper_read_offer (keeper, offer, address);
  kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
}

void
kex_keepers_enrol (KexKeepers *self, const char *key, JsonObject *offer, const char *address)
{
  KexModelKeeper *keeper;

  if (offer == NULL)
    kex_keepers_release (self, key);
  else if ((keeper = ensure (self, key)) != NULL)
    {
      keeper->needs_copy = TRUE;
      keeper->strike_at = 0;
      kex_keepers_update (self, key, offer, address);
    }
}

/* Two at once could make a majority of the new list that shares nobody with one of the old. */
void
kex_keepers_list_next (KexKeepers *self)
{
  for (guint i = 0; i < self->all->len; i++)
    {
      KexModelKeeper *keeper = self->all->pdata[i];

      if (!keeper->unlisted || keeper->strike_at != 0)
        continue;

      if (kex_quorum_is_settled (self->quorum))
        {
          begin_list_change (self);
          keeper->unlisted = FALSE;
        }
      return;
    }
}

void
kex_keepers_note_absent (KexKeepers *self, const char *key)
{
  KexModelKeeper *keeper = kex_model_keeper_find (self->all, key);

  if (keeper != NULL && !keeper->is_host)
    keeper->strike_at = g_get_monotonic_time () + STRIKE_TIME;
}

/* The keeper may not know of it, and still vote elsewhere. */
static void
strike (KexKeepers *self, KexModelKeeper *keeper)
{
  if (keeper == NULL || keeper->is_host)
    return;

  if (self->deputy == keeper)
    self->deputy = NULL;
  if (!keeper->unlisted)
    begin_list_change (self);
  g_ptr_array_remove (self->all, keeper);
}

void
kex_keepers_release (KexKeepers *self, const char *key)
{
  strike (self, kex_model_keeper_find (self->all, key));
  kex_quorum_excuse (self->quorum, key);
}

void
kex_keepers_remove_absent (KexKeepers *self)
{
  for (guint i = self->all->len; i-- > 0;)
    if (((const KexModelKeeper *) self->all->pdata[i])->strike_at != 0)
      strike (self, self->all->pdata[i]);
  kex_quorum_drop_former_lists (self->quorum);
}

const KexModelKeeper *
kex_keepers_find_deputy (const KexKeepers *self, const char *key)
{
  const KexModelKeeper *keeper = kex_model_keeper_find (self->all, key);

  return self->all->len == 2 && keeper != NULL && kex_model_keeper_is_listed_guest (keeper)
                 && kex_message_get_bool (keeper->entry, "willing", FALSE)
             ? keeper
             : NULL;
}

static void
set_deputy (KexKeepers *self, const KexModelKeeper *deputy)
{
  if (self->deputy != deputy)
    kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
  self->deputy = deputy;
}

void
kex_keepers_grant_lease (KexKeepers *self, const KexModelKeeper *deputy)
{
  g_return_if_fail (self != NULL && deputy != NULL);

  set_deputy (self, deputy);
  self->lease_ends_at = g_get_monotonic_time () + (KEX_LEASE_SECONDS * G_TIME_SPAN_SECOND);
}

static KexModelKeeper *
find_first_to_strike (const KexKeepers *self)
{
  KexModelKeeper *first = NULL;

  for (guint i = 0; i < self->all->len; i++)
    {
      KexModelKeeper *keeper = self->all->pdata[i];

      if (keeper->strike_at != 0 && (first == NULL || keeper->strike_at < first->strike_at))
        first = keeper;
    }
  return first;
}

gboolean
kex_keepers_need_review (const KexKeepers *self)
{
  return self->deputy != NULL || find_first_to_strike (self) != NULL;
}

/* One at a time, each once the list before it is safe: then any majority of one list shares a
 * computer with any majority of the next, and two hosts cannot both be elected. */
void
kex_keepers_review (KexKeepers *self, guint64 stored)
{
  const gint64 now = g_get_monotonic_time ();
  KexModelKeeper *absent = find_first_to_strike (self);
  KexSafety safety;

  if (now >= self->lease_ends_at)
    set_deputy (self, NULL);

  safety = kex_keepers_assess (self);
  if (absent != NULL && absent != self->deputy && now >= absent->strike_at && !safety.stalled
      && MIN (safety.serial, stored) >= self->listed_at)
    strike (self, absent);
}

static guint
count_listed_guests (const KexKeepers *self)
{
  guint count = 0;

  for (guint i = 0; i < self->all->len; i++)
    count += kex_model_keeper_is_listed_guest (self->all->pdata[i]);
  return count;
}

void
kex_keepers_note_kept (KexKeepers *self, const char *key, gint64 serial)
{
  KexModelKeeper *keeper = kex_model_keeper_find (self->all, key);

  if (keeper != NULL && serial > 0 && (guint64) serial <= *self->serial)
    keeper->kept = MAX (keeper->kept, (guint64) serial);

  /* A deputy gives up its lease when it sees a third keeper on the list. */
  if (self->deputy != NULL && count_listed_guests (self) > 1
      && self->deputy->kept >= self->listed_at)
    set_deputy (self, NULL);
}

KexSafety
kex_keepers_assess (KexKeepers *self)
{
  g_return_val_if_fail (self != NULL, (KexSafety){ 0 });

  KexSafety safety = kex_quorum_assess (self->quorum);

  if (self->deputy != NULL)
    safety.serial = MIN (safety.serial, self->deputy->kept);
  return safety;
}

void
kex_keepers_describe (const KexKeepers *self, JsonObject *party)
{
  json_object_set_array_member (party, "keepers", kex_succession_list (self->all, party));
  if (self->deputy != NULL)
    json_object_set_string_member (party, "deputy", self->deputy->key);
}

const KexModelKeeper *
kex_keepers_abdicate (KexKeepers *self, JsonObject *party)
{
  const KexModelKeeper *successor = kex_succession_choose (self->all, party);

  if (successor != NULL)
    {
      g_ptr_array_remove (self->all, g_steal_pointer (&self->host));
      kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
    }
  return successor;
}

void
kex_keepers_restore (KexKeepers *self, JsonObject *party, gboolean appointed)
{
  JsonArray *list = kex_message_get_array (party, "keepers");
  KexModelKeeper *lost_host;

  for (guint i = 0; i < kex_array_get_length (list); i++)
    {
      JsonObject *entry = kex_array_get_object (list, i);
      const char *key = kex_message_get_string (entry, "key", NULL);
      KexModelKeeper *keeper = kex_key_is_valid (key) ? ensure (self, key) : NULL;

      if (keeper == NULL)
        continue;
      keeper->unlisted = FALSE;
      kex_model_keeper_read_offer (keeper, entry, NULL);
      kex_keepers_note_absent (self, key);
    }

  self->listed_at = *self->serial + 1;
  lost_host = kex_model_keeper_find (self->all, kex_message_get_string (party, "host", ""));
  if (lost_host != NULL && !lost_host->is_host)
    lost_host->strike_at = g_get_monotonic_time ();

  /* Until a majority hold an elected host's copy, they could elect another by a longer list that an
   * earlier host never got confirmed. A host that had left the party needs as many: until they hear
   * that it is back, the others elect by a list without it. */
  if (!appointed)
    kex_quorum_bind_list (self->quorum, self->listed_at, TRUE);
}
