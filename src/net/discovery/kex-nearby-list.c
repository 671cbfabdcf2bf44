#include "net/discovery/kex-nearby-list.h"

#include "net/discovery/kex-probe.h"
#include "net/discovery/kex-resolver.h"
#include "net/kex-address.h"

/* The last sighting of one service. A host has one for each interface and protocol. */
typedef struct
{
  KexNearbyList *list;
  KexAnnouncement *announcement;
  char *address;
  KexProbe *probe;
  guint64 order;
} Record;

struct _KexNearbyList
{
  GObject parent_instance;

  char *own_key;
  KexAvahi *avahi;
  GHashTable *records; /* service to Record */
  GPtrArray *listed;   /* of KexNearbyParty */
  guint64 n_sightings;
};

static void list_model_init (GListModelInterface *iface);

G_DEFINE_FINAL_TYPE_WITH_CODE (KexNearbyList, kex_nearby_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
record_free (gpointer data)
{
  Record *record = data;

  kex_announcement_free (record->announcement);
  kex_probe_free (record->probe);
  g_free (record->address);
  g_free (record);
}

/* Those that answer first, then IPv4, which needs no interface and can be passed on. */
static int
compare_addresses (gconstpointer a, gconstpointer b)
{
  const Record *first = *(const Record *const *) a;
  const Record *second = *(const Record *const *) b;
  const int by_state =
      (int) kex_probe_get_state (first->probe) - (int) kex_probe_get_state (second->probe);

  return by_state != 0 ? by_state : strcmp (first->address, second->address);
}

/* An address that never answered must not keep listed a host that was seen to go. */
static GPtrArray *
find_live_records (KexNearbyList *self, const char *key)
{
  GPtrArray *found = g_ptr_array_new ();
  gboolean some_alive = FALSE;
  gboolean some_dead = FALSE;
  GHashTableIter iter;
  Record *record;

  g_hash_table_iter_init (&iter, self->records);
  while (g_hash_table_iter_next (&iter, NULL, (gpointer *) &record))
    if (g_str_equal (record->announcement->key, key))
      {
        const KexProbeState state = kex_probe_get_state (record->probe);

        some_alive |= state == KEX_PROBE_ALIVE;
        some_dead |= state == KEX_PROBE_DEAD;
        if (state != KEX_PROBE_DEAD)
          g_ptr_array_add (found, record);
      }

  if (some_dead && !some_alive)
    g_ptr_array_set_size (found, 0);
  g_ptr_array_sort (found, compare_addresses);
  return found;
}

static gboolean
has_key (gconstpointer nearby, gconstpointer key)
{
  return g_str_equal (kex_nearby_party_get_announcement ((KexNearbyParty *) nearby)->key, key);
}

static void
list_host (KexNearbyList *self, const GPtrArray *records)
{
  g_autoptr (GPtrArray) addresses = g_ptr_array_new_null_terminated (records->len, NULL, TRUE);
  const Record *newest = g_ptr_array_index (records, 0);
  guint position;

  for (guint i = 0; i < records->len; i++)
    {
      const Record *record = g_ptr_array_index (records, i);

      if (!g_ptr_array_find_with_equal_func (addresses, record->address, g_str_equal, NULL))
        g_ptr_array_add (addresses, record->address);
      if (record->order > newest->order)
        newest = record;
    }

  if (g_ptr_array_find_with_equal_func (self->listed, newest->announcement->key, has_key,
                                        &position))
    {
      kex_nearby_party_update (g_ptr_array_index (self->listed, position), newest->announcement,
                               (const char *const *) addresses->pdata);
      return;
    }
  g_ptr_array_add (self->listed, kex_nearby_party_new (newest->announcement,
                                                       (const char *const *) addresses->pdata));
  g_list_model_items_changed (G_LIST_MODEL (self), self->listed->len - 1, 0, 1);
}

static void
refresh_host (KexNearbyList *self, const char *key)
{
  g_autoptr (GPtrArray) records = find_live_records (self, key);
  guint position;

  if (records->len > 0 && g_strcmp0 (key, self->own_key) != 0)
    list_host (self, records);
  else if (g_ptr_array_find_with_equal_func (self->listed, key, has_key, &position))
    {
      g_ptr_array_remove_index (self->listed, position);
      g_list_model_items_changed (G_LIST_MODEL (self), position, 1, 0);
    }
}

static void
on_probe_changed (gpointer owner)
{
  const Record *record = owner;
  g_autoptr (KexNearbyList) self = g_object_ref (record->list);

  refresh_host (self, record->announcement->key);
}

static void
remember (KexNearbyList *self, const KexSighting *sighting)
{
  const guint16 port = sighting->announcement->port;
  g_autofree char *address = kex_address_format (sighting->host, port);
  Record *record = g_hash_table_lookup (self->records, sighting->service);

  if (record == NULL || !g_str_equal (record->address, address))
    {
      record = g_new0 (Record, 1);
      record->list = self;
      record->address = g_steal_pointer (&address);
      record->probe = kex_probe_new (sighting->host, port, on_probe_changed, record);
      g_hash_table_insert (self->records, g_strdup (sighting->service), record);
    }
  g_clear_pointer (&record->announcement, kex_announcement_free);
  record->announcement = kex_announcement_copy (sighting->announcement);
  record->order = ++self->n_sightings;
}

static void
on_sighting (gpointer owner, gpointer payload)
{
  KexNearbyList *self = owner;
  const KexSighting *sighting = payload;
  const Record *old = g_hash_table_lookup (self->records, sighting->service);
  g_autofree char *old_key = old != NULL ? g_strdup (old->announcement->key) : NULL;

  if (sighting->announcement != NULL)
    {
      remember (self, sighting);
      refresh_host (self, sighting->announcement->key);
    }
  else
    g_hash_table_remove (self->records, sighting->service);

  if (old_key != NULL)
    refresh_host (self, old_key);
}

static void
on_state_changed (GObject *owner)
{
  g_object_notify (owner, "problem");
}

static GType
get_item_type (GListModel *model)
{
  return KEX_TYPE_NEARBY_PARTY;
}

static guint
get_n_items (GListModel *model)
{
  return KEX_NEARBY_LIST (model)->listed->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *listed = KEX_NEARBY_LIST (model)->listed;

  return position < listed->len ? g_object_ref (g_ptr_array_index (listed, position)) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

static void
kex_nearby_list_dispose (GObject *object)
{
  KexNearbyList *self = KEX_NEARBY_LIST (object);

  g_clear_pointer (&self->avahi, kex_avahi_stop);
  g_hash_table_remove_all (self->records);

  G_OBJECT_CLASS (kex_nearby_list_parent_class)->dispose (object);
}

static void
kex_nearby_list_finalize (GObject *object)
{
  KexNearbyList *self = KEX_NEARBY_LIST (object);

  g_hash_table_unref (self->records);
  g_ptr_array_unref (self->listed);
  g_free (self->own_key);

  G_OBJECT_CLASS (kex_nearby_list_parent_class)->finalize (object);
}

static void
kex_nearby_list_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, kex_nearby_list_get_problem (KEX_NEARBY_LIST (object)));
}

static void
kex_nearby_list_class_init (KexNearbyListClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_nearby_list_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_nearby_list_finalize;
  G_OBJECT_CLASS (klass)->get_property = kex_nearby_list_get_property;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), 1,
      g_param_spec_string ("problem", NULL, NULL, NULL, G_PARAM_READABLE | G_PARAM_STATIC_STRINGS));
}

static void
kex_nearby_list_init (KexNearbyList *self)
{
  self->records = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, record_free);
  self->listed = g_ptr_array_new_with_free_func (g_object_unref);
  self->avahi = kex_resolver_start (G_OBJECT (self), on_state_changed, on_sighting);
}

KexNearbyList *
kex_nearby_list_new (const char *own_key)
{
  KexNearbyList *self = g_object_new (KEX_TYPE_NEARBY_LIST, NULL);

  self->own_key = g_strdup (own_key);
  return self;
}

const char *
kex_nearby_list_get_problem (KexNearbyList *self)
{
  g_return_val_if_fail (KEX_IS_NEARBY_LIST (self), NULL);

  return kex_discovery_state_explain (kex_avahi_get_state (self->avahi));
}

KexNearbyParty *
kex_nearby_list_find (KexNearbyList *self, const char *key)
{
  guint position;

  g_return_val_if_fail (key != NULL, NULL);

  if (self == NULL || !g_ptr_array_find_with_equal_func (self->listed, key, has_key, &position))
    return NULL;
  return g_ptr_array_index (self->listed, position);
}
