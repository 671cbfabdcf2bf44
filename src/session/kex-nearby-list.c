#include "client/kex-values.h"
#include "net/discovery/kex-discovery.h"
#include "session/kex-nearby-private.h"

struct _KexNearbyList
{
  GObject parent_instance;

  char *own_key;
  KexDiscovery *discovery;
  GListStore *parties;
};

static GParamSpec *problem_property;

static GType
get_item_type (GListModel *model)
{
  return KEX_TYPE_NEARBY_PARTY;
}

static guint
get_n_items (GListModel *model)
{
  return g_list_model_get_n_items (G_LIST_MODEL (KEX_NEARBY_LIST (model)->parties));
}

static gpointer
get_item (GListModel *model, guint position)
{
  return g_list_model_get_item (G_LIST_MODEL (KEX_NEARBY_LIST (model)->parties), position);
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (KexNearbyList, kex_nearby_list, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
kex_nearby_list_finalize (GObject *object)
{
  KexNearbyList *self = KEX_NEARBY_LIST (object);

  g_clear_object (&self->parties);
  g_clear_object (&self->discovery);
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
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = kex_nearby_list_finalize;
  object_class->get_property = kex_nearby_list_get_property;

  problem_property = g_param_spec_string ("problem", NULL, NULL, NULL, KEX_READ_ONLY);
  g_object_class_install_property (object_class, 1, problem_property);
}

static void
kex_nearby_list_init (KexNearbyList *self)
{
  self->parties = g_list_store_new (KEX_TYPE_NEARBY_PARTY);
  g_signal_connect_swapped (self->parties, "items-changed", G_CALLBACK (g_list_model_items_changed),
                            self);
}

static KexNearbyParty *
dup_listed (KexNearbyList *self, const char *key)
{
  for (guint i = 0; i < get_n_items (G_LIST_MODEL (self)); i++)
    {
      g_autoptr (KexNearbyParty) party = get_item (G_LIST_MODEL (self), i);

      if (g_str_equal (kex_nearby_get_announcement (kex_nearby_party_get_found (party))->key, key))
        return g_steal_pointer (&party);
    }
  return NULL;
}

static void
on_hosts_changed (KexNearbyList *self)
{
  g_autoptr (GPtrArray) parties = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = 0; i < g_list_model_get_n_items (G_LIST_MODEL (self->discovery)); i++)
    {
      g_autoptr (KexNearby) found = g_list_model_get_item (G_LIST_MODEL (self->discovery), i);
      const char *key = kex_nearby_get_announcement (found)->key;

      if (kex_nearby_list_find (self, key) == found)
        g_ptr_array_add (parties, dup_listed (self, key));
      else if (!g_str_equal (key, self->own_key))
        g_ptr_array_add (parties, kex_nearby_party_new (found));
    }
  kex_update_store (self->parties, parties);
}

static void
on_state_changed (KexNearbyList *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), problem_property);
}

KexNearbyList *
kex_nearby_list_new (KexProfile *profile)
{
  KexNearbyList *self = g_object_new (KEX_TYPE_NEARBY_LIST, NULL);

  self->own_key = g_strdup (kex_profile_get_key (profile));
  self->discovery = kex_discovery_new ();
  g_signal_connect_object (self->discovery, "items-changed", G_CALLBACK (on_hosts_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->discovery, "state-changed", G_CALLBACK (on_state_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}

const char *
kex_nearby_list_get_problem (KexNearbyList *self)
{
  return kex_discovery_state_explain (kex_discovery_get_state (self->discovery));
}

KexNearby *
kex_nearby_list_find (KexNearbyList *self, const char *key)
{
  g_autoptr (KexNearbyParty) party = self != NULL ? dup_listed (self, key) : NULL;

  return party != NULL ? kex_nearby_party_get_found (party) : NULL;
}
