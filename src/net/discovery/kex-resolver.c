#include "net/discovery/kex-resolver.h"

#include "core/kex-limits.h"

#include <avahi-client/lookup.h>
#include <gio/gio.h>

typedef struct
{
  KexAvahi *avahi;
  KexAvahiCall on_sighting;
  AvahiServiceBrowser *browser;
  GHashTable *services; /* id to Service */
} Resolver;

typedef struct
{
  Resolver *resolver;
  char *id;
  AvahiServiceResolver *service_resolver; /* kept open, so that it reports changes */
} Service;

static void
sighting_free (gpointer data)
{
  KexSighting *sighting = data;

  g_clear_pointer (&sighting->announcement, kex_announcement_free);
  g_free (sighting->service);
  g_free (sighting->host);
  g_free (sighting);
}

/* Takes both. */
static void
report (const Service *service, KexAnnouncement *announcement, char *host)
{
  KexSighting *sighting = g_new (KexSighting, 1);

  sighting->service = g_strdup (service->id);
  sighting->announcement = announcement;
  sighting->host = host;
  kex_avahi_tell_owner (service->resolver->avahi, service->resolver->on_sighting, sighting,
                        sighting_free);
}

static void
service_free (gpointer data)
{
  Service *service = data;

  report (service, NULL, NULL);
  g_clear_pointer (&service->service_resolver, avahi_service_resolver_free);
  g_free (service->id);
  g_free (service);
}

/* A stranger's record must not point us at this computer's own private services. */
static char *
dup_host (const AvahiAddress *found, AvahiIfIndex interface, AvahiLookupResultFlags flags)
{
  const gboolean is_ipv6 = found->proto == AVAHI_PROTO_INET6;
  g_autoptr (GInetAddress) address = g_inet_address_new_from_bytes (
      (const guint8 *) &found->data, is_ipv6 ? G_SOCKET_FAMILY_IPV6 : G_SOCKET_FAMILY_IPV4);
  g_autofree char *text = g_inet_address_to_string (address);

  if (g_inet_address_get_is_any (address) || g_inet_address_get_is_multicast (address)
      || g_str_has_prefix (text, "::ffff:")
      || (g_inet_address_get_is_loopback (address) && (flags & AVAHI_LOOKUP_RESULT_LOCAL) == 0))
    return NULL;
  if (is_ipv6 && g_inet_address_get_is_link_local (address))
    return g_strdup_printf ("%s%%%d", text, interface);
  return g_steal_pointer (&text);
}

/* A failure is only a time-out: the resolver goes on, and the list checks who is alive. */
static void
on_resolved (AvahiServiceResolver *service_resolver, AvahiIfIndex interface, AvahiProtocol protocol,
             AvahiResolverEvent event, const char *name, const char *type, const char *domain,
             const char *host_name, const AvahiAddress *address, guint16 port, AvahiStringList *txt,
             AvahiLookupResultFlags flags, void *user_data)
{
  char *host;

  if (event != AVAHI_RESOLVER_FOUND || address == NULL)
    return;
  host = dup_host (address, interface, flags);
  report (user_data, host != NULL ? kex_txt_decode (txt, name, port) : NULL, host);
}

static void
on_browsed (AvahiServiceBrowser *browser, AvahiIfIndex interface, AvahiProtocol protocol,
            AvahiBrowserEvent event, const char *name, const char *type, const char *domain,
            AvahiLookupResultFlags flags, void *user_data)
{
  Resolver *resolver = user_data;
  g_autofree char *id = NULL;
  Service *service;

  if (event == AVAHI_BROWSER_FAILURE)
    kex_avahi_restart (resolver->avahi);
  if (event != AVAHI_BROWSER_NEW && event != AVAHI_BROWSER_REMOVE)
    return;

  id = g_strdup_printf ("%d/%d/%s", interface, protocol, name);
  g_hash_table_remove (resolver->services, id);
  if (event == AVAHI_BROWSER_REMOVE
      || g_hash_table_size (resolver->services) == KEX_MAX_DISCOVERY_RECORDS)
    return;

  service = g_new (Service, 1);
  *service = (Service){ .resolver = resolver, .id = g_steal_pointer (&id) };
  g_hash_table_insert (resolver->services, service->id, service);
  service->service_resolver =
      avahi_service_resolver_new (avahi_service_browser_get_client (browser), interface, protocol,
                                  name, type, domain, protocol, 0, on_resolved, service);
}

static void
resolver_begin (gpointer job, KexAvahi *avahi, AvahiClient *client)
{
  Resolver *resolver = job;

  resolver->avahi = avahi;
  resolver->browser = avahi_service_browser_new (client, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC,
                                                 KEX_SERVICE_TYPE, NULL, 0, on_browsed, resolver);
  if (resolver->browser != NULL)
    kex_avahi_report_state (avahi, KEX_DISCOVERY_RUNNING);
  else
    kex_avahi_restart (avahi);
}

static void
resolver_end (gpointer job)
{
  Resolver *resolver = job;

  g_hash_table_remove_all (resolver->services);
  g_clear_pointer (&resolver->browser, avahi_service_browser_free);
}

static void
resolver_free (gpointer job)
{
  Resolver *resolver = job;

  g_hash_table_unref (resolver->services);
  g_free (resolver);
}

KexAvahi *
kex_resolver_start (GObject *owner, KexAvahiStateChanged state_changed, KexAvahiCall on_sighting)
{
  static const KexAvahiFuncs funcs = { resolver_begin, resolver_end, resolver_free };
  Resolver *resolver = g_new0 (Resolver, 1);

  resolver->on_sighting = on_sighting;
  resolver->services = g_hash_table_new_full (g_str_hash, g_str_equal, NULL, service_free);
  return kex_avahi_start (owner, state_changed, &funcs, resolver);
}
