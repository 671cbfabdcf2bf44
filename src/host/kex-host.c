#include "host/kex-host.h"

#include "host/kex-address-monitor.h"
#include "host/kex-password-gate.h"
#include "host/kex-saver.h"
#include "net/discovery/kex-announcer.h"
#include "net/kex-address.h"
#include "net/kex-invite-message.h"
#include "net/kex-party-code.h"

/* The lists come first, and index `lists` too. */
typedef enum
{
  PROP_ADDRESSES = 1,
  PROP_INVITE_LINKS,
  PROP_BROWSER_LINKS,
  PROP_LISTING,
  PROP_PORT_MAPPER,
  N_PROPS
} KexHostProperty;

struct _KexHost
{
  GObject parent_instance;

  KexIdentity *identity;
  KexListener *listener;
  KexServer *server;
  KexSaver *saver;
  KexAnnouncer *announcer;
  KexPasswordGate *gate;
  KexPortMapper *mapper;
  GHashTable *guests; /* of KexChannel */
  GStrv lists[PROP_LISTING];
  GPtrArray *proxies;
  char *public_url;
  gboolean announced;
  gboolean serves_browsers;
  gboolean outside_browsers;
};

static GParamSpec *properties[N_PROPS];
static guint channel_signal;

G_DEFINE_FINAL_TYPE (KexHost, kex_host, G_TYPE_OBJECT)

/* At once, even if one of its own calls still holds it. */
static void
dispose_part (gpointer part)
{
  g_object_run_dispose (part);
  g_object_unref (part);
}

static void
notify_listing (KexHost *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_LISTING]);
}

static void
notify_port_mapper (KexHost *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_PORT_MAPPER]);
}

static void
announce (KexHost *self)
{
  if (self->server == NULL || self->listener == NULL || !self->announced)
    {
      if (self->announcer == NULL)
        return;
      g_clear_pointer (&self->announcer, dispose_part);
      notify_listing (self);
      return;
    }
  if (self->announcer == NULL)
    {
      self->announcer = kex_announcer_new ();
      g_signal_connect_swapped (self->announcer, "state-changed", G_CALLBACK (notify_listing),
                                self);
    }
  kex_announcer_update (self->announcer,
                        &(KexAnnouncement){
                            .name = kex_server_get_name (self->server),
                            .party_id = kex_server_get_party_id (self->server),
                            .key = kex_identity_get_key (self->identity),
                            .epoch = kex_server_get_epoch (self->server),
                            .players = kex_server_get_n_players (self->server),
                            .free_seats = kex_server_get_n_free_seats (self->server),
                            .port = kex_host_get_port (self),
                            .needs_password = kex_password_gate_has_password (self->gate),
                        });
}

static char *
format_entry (KexHost *self, KexHostProperty list, const char *address)
{
  const guint16 port = kex_host_get_port (self);

  if (list == PROP_ADDRESSES)
    return kex_address_format (address, port);
  if (list == PROP_INVITE_LINKS)
    return kex_address_format_link (address, port, kex_identity_get_key (self->identity));
  if (self->public_url != NULL)
    return g_strconcat (self->public_url, "#", kex_server_get_code (self->server), NULL);
  return kex_party_code_format_link (kex_server_get_code (self->server), address, port);
}

static void
update_list (KexHost *self, KexHostProperty list, GStrv addresses)
{
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) old = self->lists[list];

  for (char **address = addresses; address != NULL && *address != NULL; address++)
    {
      g_autofree char *entry = format_entry (self, list, *address);

      g_strv_builder_add (builder, entry);
      if (list == PROP_BROWSER_LINKS && self->public_url != NULL)
        break;
    }
  self->lists[list] = g_strv_builder_end (builder);
  if (!g_strv_equal ((const char *const *) old, (const char *const *) self->lists[list]))
    g_object_notify_by_pspec (G_OBJECT (self), properties[list]);
}

static void
configure_listener (KexHost *self)
{
  const KexBrowserAccess reach = self->outside_browsers ? KEX_BROWSERS_ANY : KEX_BROWSERS_LOCAL;

  kex_listener_set_browser_access (self->listener,
                                   self->serves_browsers ? reach : KEX_BROWSERS_NONE);
  kex_listener_set_trusted_proxies (self->listener, self->proxies);
}

static gboolean
may_map_port (KexHost *self)
{
  return self->listener != NULL && self->gate != NULL
         && kex_password_gate_has_password (self->gate);
}

static void
update (KexHost *self)
{
  g_auto (GStrv) all = self->listener != NULL ? kex_address_list_own () : NULL;
  g_auto (GStrv) networks = self->listener != NULL ? kex_address_list_networks () : NULL;

  if (self->listener != NULL)
    configure_listener (self);
  if (self->server != NULL)
    kex_server_set_serves_browsers (self->server, self->serves_browsers);

  g_object_freeze_notify (G_OBJECT (self));
  update_list (self, PROP_ADDRESSES, all);
  update_list (self, PROP_INVITE_LINKS, networks);
  update_list (self, PROP_BROWSER_LINKS,
               self->server != NULL && self->serves_browsers ? networks : NULL);
  announce (self);
  if (!may_map_port (self))
    kex_host_set_maps_port (self, FALSE);
  g_object_thaw_notify (G_OBJECT (self));
}

static void
drop_server (KexHost *self)
{
  g_clear_pointer (&self->gate, kex_password_gate_free);
  g_clear_pointer (&self->saver, dispose_part);
  g_clear_pointer (&self->server, dispose_part);
}

static void
kex_host_dispose (GObject *object)
{
  KexHost *self = KEX_HOST (object);

  g_clear_pointer (&self->mapper, dispose_part);
  g_clear_pointer (&self->announcer, dispose_part);
  g_clear_pointer (&self->listener, dispose_part);
  drop_server (self);
  g_hash_table_remove_all (self->guests);

  G_OBJECT_CLASS (kex_host_parent_class)->dispose (object);
}

static void
kex_host_finalize (GObject *object)
{
  KexHost *self = KEX_HOST (object);

  for (guint list = PROP_ADDRESSES; list < PROP_LISTING; list++)
    g_strfreev (self->lists[list]);
  g_clear_pointer (&self->proxies, g_ptr_array_unref);
  g_free (self->public_url);
  g_hash_table_unref (self->guests);
  g_object_unref (self->identity);

  G_OBJECT_CLASS (kex_host_parent_class)->finalize (object);
}

static void
kex_host_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  KexHost *self = KEX_HOST (object);

  if (prop_id == PROP_LISTING)
    g_value_set_uint (value, kex_host_get_listing (self));
  else if (prop_id == PROP_PORT_MAPPER)
    g_value_set_object (value, self->mapper);
  else
    g_value_set_boxed (value, self->lists[prop_id]);
}

static void
kex_host_class_init (KexHostClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  const GParamFlags flags = G_PARAM_READABLE | G_PARAM_STATIC_STRINGS;

  object_class->dispose = kex_host_dispose;
  object_class->finalize = kex_host_finalize;
  object_class->get_property = kex_host_get_property;

  properties[PROP_ADDRESSES] = g_param_spec_boxed ("addresses", NULL, NULL, G_TYPE_STRV, flags);
  properties[PROP_INVITE_LINKS] =
      g_param_spec_boxed ("invite-links", NULL, NULL, G_TYPE_STRV, flags);
  properties[PROP_BROWSER_LINKS] =
      g_param_spec_boxed ("browser-links", NULL, NULL, G_TYPE_STRV, flags);
  properties[PROP_LISTING] = g_param_spec_uint ("listing", NULL, NULL, 0, G_MAXUINT, 0, flags);
  properties[PROP_PORT_MAPPER] =
      g_param_spec_object ("port-mapper", NULL, NULL, KEX_TYPE_PORT_MAPPER, flags);
  g_object_class_install_properties (object_class, N_PROPS, properties);

  channel_signal = g_signal_new ("channel", KEX_TYPE_HOST, G_SIGNAL_RUN_LAST, 0,
                                 g_signal_accumulator_true_handled, NULL, NULL, G_TYPE_BOOLEAN, 1,
                                 KEX_TYPE_CHANNEL);
}

static void
kex_host_init (KexHost *self)
{
  self->guests = g_hash_table_new_full (NULL, NULL, g_object_unref, NULL);
  self->announced = TRUE;
  self->serves_browsers = TRUE;
  for (guint list = PROP_ADDRESSES; list < PROP_LISTING; list++)
    self->lists[list] = g_new0 (char *, 1);
}

KexHost *
kex_host_new (KexIdentity *identity)
{
  KexHost *self;

  g_return_val_if_fail (KEX_IS_IDENTITY (identity), NULL);

  self = g_object_new (KEX_TYPE_HOST, NULL);
  self->identity = g_object_ref (identity);
  g_signal_connect_object (kex_address_monitor_get_default (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  return self;
}

static void
on_channel (KexHost *self, KexChannel *channel)
{
  gboolean taken = FALSE;

  if (self->mapper != NULL)
    kex_port_mapper_note_guest (self->mapper, channel);
  g_signal_emit (self, channel_signal, 0, channel, &taken);
  if (!taken)
    kex_host_admit (self, channel, NULL);
}

gboolean
kex_host_listen (KexHost *self, guint16 port, KexPortChoice choice, GError **error)
{
  g_return_val_if_fail (KEX_IS_HOST (self), FALSE);

  if (self->listener != NULL)
    return TRUE;
  self->listener = kex_listener_new (self->identity, port, choice, error);
  if (self->listener == NULL)
    return FALSE;

  g_signal_connect_swapped (self->listener, "channel", G_CALLBACK (on_channel), self);
  update (self);
  return TRUE;
}

void
kex_host_stop_listening (KexHost *self)
{
  g_return_if_fail (KEX_IS_HOST (self));

  g_clear_pointer (&self->listener, dispose_part);
  update (self);
}

guint16
kex_host_get_port (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), 0);

  return self->listener != NULL ? kex_listener_get_port (self->listener) : 0;
}

void
kex_host_serve (KexHost *self, KexServer *server, KexJournal *journal)
{
  g_return_if_fail (KEX_IS_HOST (self) && self->server == NULL);
  g_return_if_fail (KEX_IS_SERVER (server));

  self->server = g_object_ref (server);
  self->gate = kex_password_gate_new (server, (KexGateOpened) kex_host_admit, self);
  self->saver = journal != NULL ? kex_saver_new (server, journal) : NULL;
  g_signal_connect_swapped (server, "notify", G_CALLBACK (announce), self);
  g_signal_connect_swapped (server, "notify::code", G_CALLBACK (update), self);
  if (self->public_url != NULL)
    kex_server_set_public_url (server, self->public_url);
  update (self);
}

void
kex_host_withdraw (KexHost *self)
{
  g_return_if_fail (KEX_IS_HOST (self));

  drop_server (self);
  update (self);
}

KexServer *
kex_host_get_server (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  return self->server;
}

static void
on_guest_closed (KexChannel *channel, const GError *error, KexHost *self)
{
  g_hash_table_remove (self->guests, channel);
}

void
kex_host_admit (KexHost *self, KexChannel *channel, JsonObject *first)
{
  g_return_if_fail (KEX_IS_HOST (self));
  g_return_if_fail (KEX_IS_CHANNEL (channel));

  if (self->server == NULL)
    {
      kex_channel_send_bye (channel, "not-hosting");
      kex_channel_close (channel);
    }
  else if (kex_channel_is_open (channel) && !kex_password_gate_hold (self->gate, channel, first))
    {
      g_hash_table_add (self->guests, g_object_ref (channel));
      g_signal_connect_object (channel, "closed", G_CALLBACK (on_guest_closed), self, 0);
      kex_server_add_guest (self->server, channel, first);
    }
}

GPtrArray *
kex_host_dup_guests (KexHost *self)
{
  GPtrArray *guests;
  GHashTableIter iter;
  gpointer channel;

  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  guests = g_ptr_array_new_with_free_func (g_object_unref);
  g_hash_table_iter_init (&iter, self->guests);
  while (g_hash_table_iter_next (&iter, &channel, NULL))
    g_ptr_array_add (guests, g_object_ref (channel));
  return guests;
}

void
kex_host_set_password (KexHost *self, const char *password)
{
  g_return_if_fail (KEX_IS_HOST (self) && self->server != NULL);

  kex_password_gate_set (self->gate, password != NULL && *password != '\0' ? password : NULL);
  update (self);
  notify_port_mapper (self);
}

const char *
kex_host_get_generated_password (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  return self->gate != NULL && kex_password_gate_is_generated (self->gate)
             ? kex_password_gate_get (self->gate)
             : NULL;
}

void
kex_host_set_maps_port (KexHost *self, gboolean maps_port)
{
  g_return_if_fail (KEX_IS_HOST (self) && (!maps_port || may_map_port (self)));

  if (!maps_port == (self->mapper == NULL))
    return;

  g_clear_pointer (&self->mapper, dispose_part);
  if (maps_port)
    {
      self->mapper =
          kex_port_mapper_new (kex_host_get_port (self), kex_identity_get_key (self->identity));
      g_signal_connect_swapped (self->mapper, "changed", G_CALLBACK (notify_port_mapper), self);
    }
  notify_port_mapper (self);
}

void
kex_host_invite_over_internet (KexHost *self)
{
  g_return_if_fail (KEX_IS_HOST (self) && self->server != NULL && self->listener != NULL);

  if (kex_password_gate_get (self->gate) == NULL)
    kex_password_gate_generate (self->gate);
  announce (self);
  kex_host_set_maps_port (self, TRUE);
}

KexPortMapper *
kex_host_get_port_mapper (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  return self->mapper;
}

char *
kex_host_dup_invitation (KexHost *self)
{
  const char *const *links;

  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  links = self->mapper != NULL ? kex_port_mapper_get_links (self->mapper) : NULL;
  if (links == NULL || *links == NULL || kex_password_gate_get (self->gate) == NULL)
    return NULL;
  return kex_invite_message_format (
      kex_server_get_name (self->server), links,
      self->serves_browsers && self->outside_browsers ? kex_server_get_code (self->server) : NULL,
      kex_password_gate_get (self->gate));
}

void
kex_host_set_announced (KexHost *self, gboolean announced)
{
  g_return_if_fail (KEX_IS_HOST (self));

  self->announced = announced;
  announce (self);
}

void
kex_host_set_serves_browsers (KexHost *self, gboolean serves_browsers)
{
  g_return_if_fail (KEX_IS_HOST (self));

  self->serves_browsers = serves_browsers;
  update (self);
}

void
kex_host_set_outside_browsers (KexHost *self, gboolean allowed)
{
  g_return_if_fail (KEX_IS_HOST (self));

  self->outside_browsers = allowed;
  update (self);
  notify_port_mapper (self);
}

gboolean
kex_host_get_outside_browsers (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), FALSE);

  return self->outside_browsers;
}

void
kex_host_set_public_url (KexHost *self, const char *url)
{
  g_return_if_fail (KEX_IS_HOST (self) && self->public_url == NULL);
  g_return_if_fail (url == NULL || g_str_has_suffix (url, "/"));

  self->public_url = g_strdup (url);
  if (self->server != NULL)
    kex_server_set_public_url (self->server, url);
  update (self);
}

void
kex_host_set_trusted_proxies (KexHost *self, GPtrArray *masks)
{
  g_return_if_fail (KEX_IS_HOST (self) && self->proxies == NULL);
  g_return_if_fail (masks != NULL);

  self->proxies = g_ptr_array_ref (masks);
  update (self);
}

KexDiscoveryState
kex_host_get_listing (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), KEX_DISCOVERY_STARTING);

  return self->announcer != NULL ? kex_announcer_get_state (self->announcer)
                                 : KEX_DISCOVERY_STARTING;
}

const char *const *
kex_host_get_addresses (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  return (const char *const *) self->lists[PROP_ADDRESSES];
}

const char *const *
kex_host_get_invite_links (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  return (const char *const *) self->lists[PROP_INVITE_LINKS];
}

const char *const *
kex_host_get_browser_links (KexHost *self)
{
  g_return_val_if_fail (KEX_IS_HOST (self), NULL);

  return (const char *const *) self->lists[PROP_BROWSER_LINKS];
}
