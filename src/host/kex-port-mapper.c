#include "host/kex-port-mapper.h"

#include "host/kex-address-monitor.h"
#include "host/kex-mapping.h"
#include "net/kex-address.h"
#include "net/kex-browser-access.h"
#include "store/kex-worker.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* Far more often than the mapping needs, since this is also how a router's restart is noticed. */
#define RENEW_SECONDS 15
#define REQUEST_TIME (9 * G_TIME_SPAN_SECOND)
#define RELEASE_TIME (2 * G_TIME_SPAN_SECOND)

struct _KexPortMapper
{
  GObject parent_instance;

  char *key;
  KexMapping mapping;  /* the last outcome */
  KexMapping *granted; /* the worker's, which outlasts the mapper: what there is to give back */
  GCancellable *cancellable;
  guint renewal;
  gboolean reached;
  GStrv links;
  char *status;
};

G_DEFINE_FINAL_TYPE (KexPortMapper, kex_port_mapper, G_TYPE_OBJECT)

/* With one worker, a port is given back before it is asked for again. */
static KexWorker *worker;

static void request (gpointer user_data);

static void
wait_for_worker (void)
{
  kex_worker_wait (worker);
}

static KexMapping
ask_router (KexMapping mapping, GCancellable *cancellable)
{
  KexMapping by_upnp;

  mapping.deadline = g_get_monotonic_time () + REQUEST_TIME;
  mapping.state = KEX_MAPPING_NO_ROUTER;
  if (!kex_natpmp_find_gateway (&mapping) || kex_address_is_public (mapping.own_address))
    return mapping;

  by_upnp = mapping;
  mapping.state = kex_natpmp_request (&mapping);
  if (mapping.state != KEX_MAPPING_GRANTED)
    by_upnp.state = kex_upnp_request (&by_upnp, cancellable);
  return by_upnp.state > mapping.state ? by_upnp : mapping;
}

static void
request_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexMapping *granted = data;
  const KexMapping mapping = ask_router (
      (KexMapping){ .port = granted->port, .public_port = granted->public_port }, cancellable);

  if (mapping.state == KEX_MAPPING_GRANTED)
    *granted = mapping;
  g_task_return_pointer (task, g_memdup2 (&mapping, sizeof mapping), g_free);
}

static void
release_in_thread (GTask *task, gpointer source, gpointer data, GCancellable *cancellable)
{
  KexMapping *granted = data;

  granted->deadline = g_get_monotonic_time () + RELEASE_TIME;
  if (granted->state == KEX_MAPPING_GRANTED && *granted->upnp_url != '\0')
    kex_upnp_release (granted);
  else if (granted->state == KEX_MAPPING_GRANTED)
    kex_natpmp_release (granted);
  g_task_return_boolean (task, TRUE);
}

static void
run (KexPortMapper *self, GTaskThreadFunc func, GAsyncReadyCallback callback)
{
  g_autoptr (GTask) task = g_task_new (NULL, self->cancellable, callback, self);

  g_task_set_task_data (task, g_atomic_rc_box_acquire (self->granted), g_atomic_rc_box_release);
  kex_worker_run (worker, task, func);
}

/* The first of this computer's own addresses of that family which the internet could reach. */
static char *
dup_own_public_address (gboolean ipv6)
{
  g_auto (GStrv) own = kex_address_list_own ();

  for (char **address = own; *address != NULL; address++)
    if ((strchr (*address, ':') != NULL) == ipv6 && kex_address_is_public (*address))
      return g_strdup (*address);
  return NULL;
}

static char *
explain_failure (const KexMapping *mapping)
{
  g_auto (GStrv) own = kex_address_list_networks ();
  const char *address = *mapping->own_address != '\0' ? mapping->own_address : own[0];
  g_autofree char *forward =
      mapping->state == KEX_MAPPING_SECOND_NAT
          ? g_strdup_printf (_ ("If the second router is yours too, forward TCP port %u through "
                                "both to %s."),
                             mapping->port, address)
          : g_strdup_printf (_ ("Or forward TCP port %u on the router to %s."), mapping->port,
                             address);
  const char *cause = _ ("No router answered. Its UPnP and NAT-PMP may be switched off.");

  if (mapping->state == KEX_MAPPING_REFUSED)
    cause = _ ("The router refused to open the port.");
  else if (mapping->state == KEX_MAPPING_SECOND_NAT)
    cause =
        _ ("The router has no public address: it is behind a second NAT, usually the provider’s.");
  return g_strjoin (" ", cause,
                    _ ("Let your friend host, since only one side must be reachable, or meet on a "
                       "kex-server."),
                    forward, NULL);
}

static char *
dup_status (KexPortMapper *self, gboolean has_ipv4, gboolean has_ipv6)
{
  g_autofree char *failure = NULL;

  if (self->mapping.state == KEX_MAPPING_ASKING)
    return g_strdup (_ ("Asking the router to open the port…"));
  if (self->reached)
    return g_strdup (_ ("Someone has come from outside, so the way in works."));
  if (has_ipv4)
    return g_strdup (
        _ ("The invitation is ready. Whether it works shows when the first friend comes."));

  failure = explain_failure (&self->mapping);
  return g_strjoin (
      " ", failure,
      has_ipv6 ? _ ("The invitation may still work for friends who have IPv6.") : NULL, NULL);
}

static void
add_link (KexPortMapper *self, GStrvBuilder *links, const char *address, guint16 port)
{
  g_autofree char *link = NULL;

  if (address == NULL || self->mapping.state == KEX_MAPPING_ASKING)
    return;
  link = kex_address_format_link (address, port, self->key);
  g_strv_builder_add (links, link);
}

static void
update (KexPortMapper *self)
{
  const KexMapping *mapping = &self->mapping;
  const gboolean granted = mapping->state == KEX_MAPPING_GRANTED;
  g_autofree char *ipv4 =
      granted ? g_strdup (mapping->public_address) : dup_own_public_address (FALSE);
  g_autofree char *ipv6 = dup_own_public_address (TRUE);
  g_autoptr (GStrvBuilder) links = g_strv_builder_new ();
  g_auto (GStrv) old_links = self->links;
  g_autofree char *old_status = self->status;
  gboolean moved;

  add_link (self, links, ipv4, granted ? mapping->public_port : mapping->port);
  add_link (self, links, ipv6, mapping->port);
  self->links = g_strv_builder_end (links);
  moved = !g_strv_equal ((const char *const *) old_links, (const char *const *) self->links);
  self->reached &= !moved;
  self->status = dup_status (self, ipv4 != NULL, ipv6 != NULL);
  if (moved || g_strcmp0 (old_status, self->status) != 0)
    g_signal_emit_by_name (self, "changed");
}

static void
on_answered (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autofree KexMapping *mapping = g_task_propagate_pointer (G_TASK (result), NULL);
  KexPortMapper *self = user_data;

  /* Only cancelling fails, and then the mapper is gone. */
  if (mapping == NULL)
    return;

  self->mapping = *mapping;
  self->renewal = g_timeout_add_once (1000
                                          * (mapping->state == KEX_MAPPING_GRANTED
                                                 ? CLAMP (mapping->seconds / 2, 1, RENEW_SECONDS)
                                                 : RENEW_SECONDS),
                                      request, self);
  update (self);
}

static void
request (gpointer user_data)
{
  KexPortMapper *self = user_data;

  self->renewal = 0;
  run (self, request_in_thread, on_answered);
}

static void
kex_port_mapper_dispose (GObject *object)
{
  KexPortMapper *self = KEX_PORT_MAPPER (object);

  g_clear_handle_id (&self->renewal, g_source_remove);
  g_cancellable_cancel (self->cancellable);
  g_clear_object (&self->cancellable);
  if (self->granted != NULL)
    run (self, release_in_thread, NULL);
  g_clear_pointer (&self->granted, g_atomic_rc_box_release);

  G_OBJECT_CLASS (kex_port_mapper_parent_class)->dispose (object);
}

static void
kex_port_mapper_finalize (GObject *object)
{
  KexPortMapper *self = KEX_PORT_MAPPER (object);

  g_strfreev (self->links);
  g_free (self->status);
  g_free (self->key);

  G_OBJECT_CLASS (kex_port_mapper_parent_class)->finalize (object);
}

static void
kex_port_mapper_class_init (KexPortMapperClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_port_mapper_dispose;
  G_OBJECT_CLASS (klass)->finalize = kex_port_mapper_finalize;

  g_signal_new ("changed", KEX_TYPE_PORT_MAPPER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);

  worker = kex_worker_new ();
  atexit (wait_for_worker);
}

static void
kex_port_mapper_init (KexPortMapper *self)
{
  self->granted = g_atomic_rc_box_new0 (KexMapping);
  self->cancellable = g_cancellable_new ();
  self->links = g_new0 (char *, 1);
}

KexPortMapper *
kex_port_mapper_new (guint16 port, const char *key)
{
  KexPortMapper *self;

  g_return_val_if_fail (port != 0 && key != NULL, NULL);

  self = g_object_new (KEX_TYPE_PORT_MAPPER, NULL);
  self->key = g_strdup (key);
  self->granted->port = self->granted->public_port = port;
  g_signal_connect_object (kex_address_monitor_get_default (), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  request (self);
  return self;
}

gboolean
kex_port_mapper_is_asking (KexPortMapper *self)
{
  g_return_val_if_fail (KEX_IS_PORT_MAPPER (self), FALSE);

  return self->mapping.state == KEX_MAPPING_ASKING;
}

const char *const *
kex_port_mapper_get_links (KexPortMapper *self)
{
  g_return_val_if_fail (KEX_IS_PORT_MAPPER (self), NULL);

  return (const char *const *) self->links;
}

const char *
kex_port_mapper_get_status (KexPortMapper *self)
{
  g_return_val_if_fail (KEX_IS_PORT_MAPPER (self), NULL);

  return self->status;
}

void
kex_port_mapper_note_guest (KexPortMapper *self, KexChannel *channel)
{
  g_autoptr (GInetAddress) peer = NULL;

  g_return_if_fail (KEX_IS_PORT_MAPPER (self) && KEX_IS_CHANNEL (channel));

  /* A browser may have come through a proxy instead. */
  if (self->reached || kex_channel_is_browser (channel)
      || !kex_address_is_public (kex_channel_get_peer_address (channel)))
    return;
  peer = g_inet_address_new_from_string (kex_channel_get_peer_address (channel));
  self->reached = !kex_is_on_own_network (peer);
  update (self);
}
