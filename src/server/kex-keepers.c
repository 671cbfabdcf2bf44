#include "server/kex-keepers.h"

#include "net/kex-identity.h"
#include "server/kex-reach.h"
#include "server/model/kex-documents.h"
#include "server/model/kex-succession.h"

#define MAX_ADDRESSES 8
#define MAX_ADDRESS_BYTES 64
#define MAX_FEATURES 32
#define MAX_FEATURE_BYTES 32

/* A keeper that has been away for so long is struck off the list. */
#define STRIKE_TIME (5 * G_TIME_SPAN_SECOND)

/* So many of the largest documents still fit KEX_MAX_MESSAGE_BYTES. */
#define DOCUMENTS_PER_MESSAGE 8

typedef struct
{
  char *key;
  gboolean willing;
  guint port;
  GPtrArray *addresses;
  KexReach reach;
  GPtrArray *features; /* words, since a newer Kex has some that this one does not know */
  gboolean unlisted;   /* it keeps a copy, and waits for its turn to be put on the list */
  gboolean needs_copy;
  gboolean has_copy; /* only the host can be listed without having asked for one */
  guint64 kept;
  gint64 strike_at; /* 0 while it is here */
} Keeper;

/* The keepers besides the host, and how many of them must hold a change so that every majority
 * without the host includes one that does. */
typedef struct
{
  GPtrArray *keys;
  guint needed;
  guint64 replaced_at; /* for a former list: the serial of the change that ended it */
} Quorum;

struct KexKeepers
{
  KexModel *model;
  KexGuests *guests;
  GPtrArray *list; /* Keeper, in order of arrival */
  GPtrArray *former_quorums;
  guint64 listed_at; /* the serial of the last change to the list, or of this host's first */
  Keeper *deputy;    /* while it has a lease */
  gint64 lease_ends_at;
};

static void
quorum_free (Quorum *quorum)
{
  g_ptr_array_unref (quorum->keys);
  g_free (quorum);
}

static void
keeper_free (Keeper *keeper)
{
  g_ptr_array_unref (keeper->addresses);
  g_ptr_array_unref (keeper->features);
  g_free (keeper->key);
  g_free (keeper);
}

static Keeper *
find (KexKeepers *self, const char *key)
{
  for (guint i = 0; i < self->list->len; i++)
    if (g_str_equal (((Keeper *) self->list->pdata[i])->key, key))
      return self->list->pdata[i];
  return NULL;
}

/* NULL if the party takes no more keepers. */
static Keeper *
ensure (KexKeepers *self, const char *key)
{
  Keeper *keeper = find (self, key);

  if (keeper == NULL && !self->model->dedicated && self->list->len < KEX_MAX_KEEPERS)
    {
      keeper = g_new0 (Keeper, 1);
      keeper->key = g_strdup (key);
      keeper->addresses = g_ptr_array_new_with_free_func (g_free);
      keeper->features = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_add (self->list, keeper);
    }
  return keeper;
}

static gboolean
is_host (KexKeepers *self, const Keeper *keeper)
{
  return g_str_equal (keeper->key, self->model->host);
}

static gboolean
is_listed_guest (KexKeepers *self, const Keeper *keeper)
{
  return !keeper->unlisted && !is_host (self, keeper);
}

static guint
count_needed (guint keepers_besides_host)
{
  return keepers_besides_host / 2;
}

static guint
count_listed_guests (KexKeepers *self)
{
  guint count = 0;

  for (guint i = 0; i < self->list->len; i++)
    count += is_listed_guest (self, self->list->pdata[i]);
  return count;
}

static Quorum *
dup_quorum (KexKeepers *self)
{
  Quorum *quorum = g_new0 (Quorum, 1);

  quorum->keys = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < self->list->len; i++)
    if (is_listed_guest (self, self->list->pdata[i]))
      g_ptr_array_add (quorum->keys, g_strdup (((const Keeper *) self->list->pdata[i])->key));
  quorum->needed = count_needed (quorum->keys->len);
  return quorum;
}

/* Keepers that have not heard of a new list would elect by the old one, so that one binds the host
 * too, until enough of them have. */
static void
begin_list_change (KexKeepers *self)
{
  Quorum *former = dup_quorum (self);

  former->replaced_at = self->listed_at = self->model->serial + 1;
  g_ptr_array_add (self->former_quorums, former);
  kex_changes_note (self->model->changes, KEX_CHANGE_PARTY, 0);
}

static KexGuest *
get_guest (KexKeepers *self, const Keeper *keeper)
{
  return kex_guests_find (self->guests, keeper->key);
}

/* The host counts too: its player may want to come back. */
static guint
count_cut_off (KexKeepers *self, const Keeper *candidate)
{
  guint count = 0;

  for (guint i = 0; i < self->list->len; i++)
    count +=
        !kex_reach_can_dial (&((const Keeper *) self->list->pdata[i])->reach, &candidate->reach);
  return count;
}

/* Of KexGuest, keepers or not. */
static GPtrArray *
list_cut_off_guests (KexKeepers *self, const Keeper *candidate)
{
  GPtrArray *guests = kex_guests_list (self->guests);

  for (guint i = guests->len; i > 0; i--)
    {
      const KexReach reach = kex_reach_judge (
          kex_channel_get_peer_address (kex_guest_get_channel (guests->pdata[i - 1])), NULL);

      if (kex_reach_can_dial (&reach, &candidate->reach))
        g_ptr_array_remove_index_fast (guests, i - 1);
    }
  return guests;
}

/* Only numeric addresses are passed on, so that no guest can have the others look up a name. */
static void
add_address (Keeper *keeper, const char *address)
{
  if (address != NULL && g_hostname_is_ip_address (address) && strlen (address) < MAX_ADDRESS_BYTES
      && keeper->addresses->len < MAX_ADDRESSES
      && !g_ptr_array_find_with_equal_func (keeper->addresses, address, g_str_equal, NULL))
    g_ptr_array_add (keeper->addresses, g_strdup (address));
}

static void
read_features (Keeper *keeper, JsonArray *words)
{
  g_ptr_array_set_size (keeper->features, 0);
  for (guint i = 0; i < MIN (kex_array_get_length (words), MAX_FEATURES); i++)
    {
      const char *word = kex_array_get_string (words, i, NULL);

      if (word != NULL && strlen (word) < MAX_FEATURE_BYTES)
        g_ptr_array_add (keeper->features, g_strdup (word));
    }
}

static void
read_offer (Keeper *keeper, JsonObject *offer, const char *seen_address)
{
  JsonArray *addresses = kex_message_get_array (offer, "addresses");
  const guint port = kex_read_count (offer, "port");

  keeper->willing = kex_message_get_bool (offer, "willing", FALSE);
  keeper->reach = kex_reach_judge (seen_address, addresses);
  keeper->port = port <= G_MAXUINT16 ? port : 0;
  if (json_object_has_member (offer, "features"))
    read_features (keeper, kex_message_get_array (offer, "features"));
  g_ptr_array_set_size (keeper->addresses, 0);
  add_address (keeper, seen_address);
  for (guint i = 0; i < kex_array_get_length (addresses); i++)
    add_address (keeper, kex_array_get_string (addresses, i, NULL));
}

KexKeepers *
kex_keepers_new (KexModel *model, KexGuests *guests)
{
  KexKeepers *self = g_new0 (KexKeepers, 1);

  self->model = model;
  self->guests = guests;
  self->list = g_ptr_array_new_with_free_func ((GDestroyNotify) keeper_free);
  self->former_quorums = g_ptr_array_new_with_free_func ((GDestroyNotify) quorum_free);
  ensure (self, model->host);
  return self;
}

void
kex_keepers_free (KexKeepers *self)
{
  g_ptr_array_unref (self->list);
  g_ptr_array_unref (self->former_quorums);
  g_free (self);
}

void
kex_keepers_update (KexKeepers *self, const char *key, JsonObject *offer)
{
  Keeper *keeper = find (self, key);
  const KexGuest *guest = kex_guests_find (self->guests, key);

  if (keeper == NULL || guest == NULL)
    return;

  read_offer (keeper, offer, kex_channel_get_peer_address (kex_guest_get_channel (guest)));
  kex_changes_note (self->model->changes, KEX_CHANGE_PARTY, 0);
}

void
kex_keepers_enrol (KexKeepers *self, const char *key, JsonObject *offer)
{
  Keeper *keeper;

  if (offer == NULL || self->model->dedicated)
    {
      kex_keepers_release (self, key);
      return;
    }

  keeper = find (self, key);
  if (keeper == NULL && (keeper = ensure (self, key)) != NULL)
    keeper->unlisted = TRUE;
  if (keeper != NULL)
    {
      keeper->needs_copy = TRUE;
      keeper->strike_at = 0;
    }
  kex_keepers_update (self, key, offer);
}

/* The keeper may not know of it, and still vote elsewhere. */
static void
strike (KexKeepers *self, Keeper *keeper)
{
  if (keeper == NULL || is_host (self, keeper))
    return;

  if (self->deputy == keeper)
    self->deputy = NULL;
  if (!keeper->unlisted)
    begin_list_change (self);
  g_ptr_array_remove (self->list, keeper);
}

void
kex_keepers_release (KexKeepers *self, const char *key)
{
  strike (self, find (self, key));
  for (guint i = 0; i < self->former_quorums->len; i++)
    {
      Quorum *former = self->former_quorums->pdata[i];
      guint index;

      if (former->needed > 0
          && g_ptr_array_find_with_equal_func (former->keys, key, g_str_equal, &index))
        {
          g_ptr_array_remove_index (former->keys, index);
          former->needed--;
        }
    }
}

void
kex_keepers_remove_absent (KexKeepers *self)
{
  for (guint i = self->list->len; i > 0; i--)
    {
      Keeper *keeper = self->list->pdata[i - 1];

      if (get_guest (self, keeper) == NULL)
        strike (self, keeper);
    }
  g_ptr_array_set_size (self->former_quorums, 0);
}

/* Two at once could make a majority of the new list that shares nobody with one of the old. */
void
kex_keepers_list_next (KexKeepers *self)
{
  for (guint i = 0; i < self->list->len; i++)
    {
      Keeper *keeper = self->list->pdata[i];

      if (!keeper->unlisted || keeper->strike_at != 0)
        continue;

      kex_keepers_assess (self);
      if (self->former_quorums->len > 0)
        return;
      begin_list_change (self);
      keeper->unlisted = FALSE;
      return;
    }
}

void
kex_keepers_note_absent (KexKeepers *self, const char *key)
{
  Keeper *keeper = find (self, key);

  if (keeper != NULL && !is_host (self, keeper))
    keeper->strike_at = g_get_monotonic_time () + STRIKE_TIME;
}

gboolean
kex_keepers_grant_lease (KexKeepers *self, const char *key)
{
  Keeper *keeper = find (self, key);
  g_autoptr (GPtrArray) cut_off = NULL;

  if (keeper == NULL || !is_listed_guest (self, keeper) || !keeper->willing || self->list->len != 2)
    return FALSE;

  cut_off = list_cut_off_guests (self, keeper);
  if (cut_off->len > 0)
    return FALSE;

  if (self->deputy != keeper)
    kex_changes_note (self->model->changes, KEX_CHANGE_PARTY, 0);
  self->deputy = keeper;
  self->lease_ends_at = g_get_monotonic_time () + (KEX_LEASE_SECONDS * G_TIME_SPAN_SECOND);
  return TRUE;
}

static void
end_lease (KexKeepers *self)
{
  self->deputy = NULL;
  kex_changes_note (self->model->changes, KEX_CHANGE_PARTY, 0);
}

static Keeper *
find_first_to_strike (KexKeepers *self)
{
  Keeper *first = NULL;

  for (guint i = 0; i < self->list->len; i++)
    {
      Keeper *keeper = self->list->pdata[i];

      if (keeper->strike_at != 0 && (first == NULL || keeper->strike_at < first->strike_at))
        first = keeper;
    }
  return first;
}

gboolean
kex_keepers_need_review (KexKeepers *self)
{
  return self->deputy != NULL || find_first_to_strike (self) != NULL;
}

/* One at a time, each once the list before it is safe: then any majority of one list shares a
 * computer with any majority of the next, and two hosts cannot both be elected. */
void
kex_keepers_review (KexKeepers *self, guint64 stored)
{
  const gint64 now = g_get_monotonic_time ();
  Keeper *absent = find_first_to_strike (self);
  KexSafety safety;

  if (self->deputy != NULL && now >= self->lease_ends_at)
    end_lease (self);

  safety = kex_keepers_assess (self);
  if (absent != NULL && absent != self->deputy && now >= absent->strike_at && !safety.stalled
      && MIN (safety.serial, stored) >= self->listed_at)
    strike (self, absent);
}

static GPtrArray *
encode (KexKeepers *self, JsonObject *documents, gboolean whole)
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

      json_object_set_int_member (message, "serial", (gint64) self->model->serial);
      json_object_set_boolean_member (message, "reset", whole && lines->len == 0);
      json_object_set_boolean_member (message, "more", left > 0);
      json_object_set_object_member (message, "documents", part);
      g_ptr_array_add (lines, kex_message_encode (message));
    }
  return lines;
}

static void
send_lines (const KexGuest *guest, const GPtrArray *lines)
{
  for (guint i = 0; i < lines->len; i++)
    kex_channel_send_line (kex_guest_get_channel (guest), lines->pdata[i]);
}

/* Takes `documents`. */
static GPtrArray *
encode_with_list (KexKeepers *self, JsonObject *documents, gboolean whole)
{
  GPtrArray *lines = encode (self, kex_keepers_add_list (self, documents), whole);

  json_object_unref (documents);
  return lines;
}

void
kex_keepers_send (KexKeepers *self, JsonObject *documents)
{
  g_autoptr (GPtrArray) patched = NULL;
  g_autoptr (GPtrArray) unpatched = NULL;

  for (guint i = 0; i < self->list->len; i++)
    {
      Keeper *keeper = self->list->pdata[i];
      const KexGuest *guest = get_guest (self, keeper);

      if (guest == NULL || !(keeper->needs_copy || keeper->has_copy))
        continue;

      if (keeper->needs_copy)
        {
          g_autoptr (GPtrArray) copy =
              encode_with_list (self, kex_documents_dup_all (self->model), TRUE);

          send_lines (guest, copy);
          keeper->needs_copy = FALSE;
          keeper->has_copy = TRUE;
        }
      else if (kex_guest_get_computer (guest)->features & KEX_FEATURE_PATCHES)
        {
          if (patched == NULL)
            patched = encode (self, documents, FALSE);
          send_lines (guest, patched);
        }
      else
        {
          if (unpatched == NULL)
            unpatched =
                encode_with_list (self, kex_documents_dup_changes (self->model, FALSE), FALSE);
          send_lines (guest, unpatched);
        }
    }
}

void
kex_keepers_note_kept (KexKeepers *self, const char *key, gint64 serial)
{
  Keeper *keeper = find (self, key);

  if (keeper != NULL && serial > 0 && (guint64) serial <= self->model->serial)
    keeper->kept = MAX (keeper->kept, (guint64) serial);

  /* A deputy gives up its lease when it sees a third keeper on the list. */
  if (self->deputy != NULL && count_listed_guests (self) > 1
      && self->deputy->kept >= self->listed_at)
    end_lease (self);
}

static int
compare_latest_first (const void *a, const void *b)
{
  const guint64 x = *(const guint64 *) a, y = *(const guint64 *) b;

  return (x < y) - (x > y);
}

/* `members` has NULL for a keeper that is no longer listed. */
static KexSafety
assess (KexKeepers *self, const Keeper *const *members, guint n_members, guint needed)
{
  guint64 kept[KEX_MAX_KEEPERS];
  guint connected = 0;

  if (needed == 0)
    return (KexSafety){ .serial = G_MAXUINT64 };

  for (guint i = 0; i < n_members; i++)
    {
      kept[i] = members[i] != NULL ? members[i]->kept : 0;
      connected += connected < needed && members[i] != NULL && get_guest (self, members[i]) != NULL;
    }
  qsort (kept, n_members, sizeof kept[0], compare_latest_first);
  return (KexSafety){ .serial = kept[needed - 1], .stalled = connected < needed };
}

static KexSafety
assess_former (KexKeepers *self, const Quorum *former)
{
  const Keeper *members[KEX_MAX_KEEPERS];

  for (guint i = 0; i < former->keys->len; i++)
    members[i] = find (self, former->keys->pdata[i]);
  return assess (self, members, former->keys->len, former->needed);
}

/* This runs for every message, so it neither copies the keys nor searches for them. */
static KexSafety
assess_present (KexKeepers *self)
{
  const Keeper *members[KEX_MAX_KEEPERS];
  guint n_members = 0;

  for (guint i = 0; i < self->list->len; i++)
    if (is_listed_guest (self, self->list->pdata[i]))
      members[n_members++] = self->list->pdata[i];
  return assess (self, members, n_members, count_needed (n_members));
}

KexSafety
kex_keepers_assess (KexKeepers *self)
{
  KexSafety safety = assess_present (self);

  if (self->deputy != NULL)
    safety.serial = MIN (safety.serial, self->deputy->kept);
  for (guint i = self->former_quorums->len; i > 0; i--)
    {
      const Quorum *former = self->former_quorums->pdata[i - 1];
      const KexSafety former_safety = assess_former (self, former);

      if (former_safety.serial >= former->replaced_at)
        g_ptr_array_remove_index (self->former_quorums, i - 1);
      else
        {
          safety.serial = MIN (safety.serial, former_safety.serial);
          safety.stalled |= former_safety.stalled;
        }
    }
  return safety;
}

GPtrArray *
kex_keepers_list_laggards (KexKeepers *self, guint64 serial)
{
  GPtrArray *laggards = g_ptr_array_new ();

  for (guint i = 0; i < self->list->len; i++)
    {
      const Keeper *keeper = self->list->pdata[i];
      KexGuest *guest = get_guest (self, keeper);

      if (guest != NULL && !is_host (self, keeper) && keeper->kept < serial)
        g_ptr_array_add (laggards, guest);
    }
  return laggards;
}

/* The first in line of those whom the most can reach, if that is a majority. */
static const Keeper *
choose_successor (KexKeepers *self)
{
  g_autoptr (JsonObject) documents =
      kex_keepers_add_list (self, kex_documents_dup_party (self->model));
  g_autoptr (GPtrArray) successors =
      kex_succession_list (kex_message_get_object (documents, KEX_DOCUMENT_PARTY));
  const Keeper *best = NULL;
  guint fewest = (self->list->len + 1) / 2;

  for (guint i = 0; i < successors->len; i++)
    {
      const Keeper *keeper = find (self, kex_message_get_string (successors->pdata[i], "key", ""));

      /* A deputy that missed the handover would take over beside any other successor. */
      if (get_guest (self, keeper) != NULL && (self->deputy == NULL || self->deputy == keeper)
          && count_cut_off (self, keeper) < fewest)
        {
          best = keeper;
          fewest = count_cut_off (self, keeper);
        }
    }
  return best;
}

const char *
kex_keepers_abdicate (KexKeepers *self)
{
  const Keeper *successor = choose_successor (self);

  if (successor == NULL)
    return NULL;

  g_ptr_array_remove (self->list, find (self, self->model->host));
  kex_changes_note (self->model->changes, KEX_CHANGE_PARTY, 0);
  return successor->key;
}

void
kex_keepers_dismiss_cut_off (KexKeepers *self, const char *successor)
{
  g_autoptr (GPtrArray) guests = list_cut_off_guests (self, find (self, successor));

  for (guint i = 0; i < guests->len; i++)
    kex_guests_drop (self->guests, guests->pdata[i], "closed");
}

static int
compare_by_reach (gconstpointer a, gconstpointer b, gpointer self)
{
  return (int) count_cut_off (self, *(const Keeper *const *) a)
         - (int) count_cut_off (self, *(const Keeper *const *) b);
}

/* Those with the party's features come first, since the first release claims the party in the order
 * of the list, and knows nothing of features. Among equals, so do those whom more can reach. */
static JsonArray *
describe (KexKeepers *self, JsonObject *party)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (GPtrArray) sorted = g_ptr_array_new ();
  JsonArray *list = json_array_new ();

  g_ptr_array_extend (sorted, self->list, NULL, NULL);
  g_ptr_array_sort_with_data (sorted, compare_by_reach, self);
  for (guint i = 0; i < sorted->len; i++)
    {
      const Keeper *keeper = sorted->pdata[i];
      JsonObject *object;

      if (keeper->unlisted)
        continue;

      object = json_object_new ();
      json_object_set_string_member (object, "key", keeper->key);
      json_object_set_boolean_member (object, "willing", keeper->willing);
      json_object_set_int_member (object, "port", keeper->port);
      json_object_set_array_member (object, "addresses", kex_list_strings (keeper->addresses));
      json_object_set_array_member (object, "features", kex_list_strings (keeper->features));
      if (kex_features_cover (object, party))
        json_array_add_object_element (list, object);
      else
        g_ptr_array_add (others, object);
    }
  for (guint i = 0; i < others->len; i++)
    json_array_add_object_element (list, others->pdata[i]);
  return list;
}

JsonObject *
kex_keepers_add_list (KexKeepers *self, JsonObject *documents)
{
  JsonObject *party = kex_message_get_object (documents, KEX_DOCUMENT_PARTY);

  if (party != NULL)
    json_object_set_array_member (party, "keepers", describe (self, party));
  if (party != NULL && self->deputy != NULL)
    json_object_set_string_member (party, "deputy", self->deputy->key);
  return documents;
}

/* By the host just before this one, as its successor or its deputy. */
static gboolean
was_appointed (KexKeepers *self, JsonObject *party, gboolean abdicated)
{
  return self->model->epoch == kex_read_count (party, "epoch") + 1
         && (abdicated
             || g_str_equal (kex_message_get_string (party, "deputy", ""), self->model->host));
}

void
kex_keepers_restore (KexKeepers *self, JsonObject *party)
{
  JsonArray *list = kex_message_get_array (party, "keepers");
  Keeper *lost_host;
  gboolean lists_host = FALSE;

  for (guint i = 0; i < kex_array_get_length (list); i++)
    {
      JsonObject *object = kex_array_get_object (list, i);
      const char *key = kex_message_get_string (object, "key", NULL);
      Keeper *keeper = kex_key_is_valid (key) ? ensure (self, key) : NULL;

      if (keeper == NULL)
        continue;
      read_offer (keeper, object, NULL);
      kex_keepers_note_absent (self, key);
      lists_host |= is_host (self, keeper);
    }

  self->listed_at = self->model->serial + 1;
  lost_host = find (self, kex_message_get_string (party, "host", ""));
  if (lost_host != NULL && !is_host (self, lost_host))
    lost_host->strike_at = g_get_monotonic_time ();

  /* A host that had left the party changes the list by coming back. Until they hear of it, the
   * others elect by a list without it, and this many are in each majority of that one. An elected
   * host needs as many, a majority of its own list: until they hold its copy, they could elect by a
   * longer list that an earlier host never got confirmed. */
  if (self->list->len > 1 && (!lists_host || !was_appointed (self, party, lost_host == NULL)))
    {
      Quorum *former = dup_quorum (self);

      former->needed = (former->keys->len + 1) / 2;
      former->replaced_at = self->listed_at;
      g_ptr_array_add (self->former_quorums, former);
    }
}
