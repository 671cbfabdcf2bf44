/* miniupnpc reads the router's XML. Its own discovery and HTTP are not used: they believe any
 * computer on the network, and read an answer of any size for as long as it keeps coming. */

#include "host/kex-mapping.h"

#include "core/kex-limits.h"
#include "net/kex-address.h"

#include <miniupnpc/miniupnpc.h>
#include <miniupnpc/upnpreplyparse.h>

#define SSDP_GROUP "239.255.255.250"
#define SSDP_PORT 1900
#define SEARCHES 4
#define SEARCH_PAUSE (600 * G_TIME_SPAN_MILLISECOND)
#define PORTS_TO_TRY 8
#define ERROR_PORT_TAKEN "718"

static gboolean
wait_for (GSocket *socket, GIOCondition condition, gint64 deadline, GCancellable *cancellable)
{
  const gint64 left = deadline - g_get_monotonic_time ();

  return left > 0 && g_socket_condition_timed_wait (socket, condition, left, cancellable, NULL);
}

static GSocket *
new_socket (GSocketType type)
{
  GSocket *socket = g_socket_new (G_SOCKET_FAMILY_IPV4, type, G_SOCKET_PROTOCOL_DEFAULT, NULL);

  if (socket != NULL)
    g_socket_set_blocking (socket, FALSE);
  return socket;
}

/* The address in an answer to a search, if that came from the gateway. */
static char *
receive_location (GSocket *socket, const KexMapping *mapping)
{
  g_autoptr (GRegex) header = g_regex_new (
      "^location:[ \t]*([!-~]+)", G_REGEX_CASELESS | G_REGEX_MULTILINE | G_REGEX_RAW, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autoptr (GSocketAddress) sender = NULL;
  g_autofree char *host = NULL;
  char answer[1500] = "";

  if (g_socket_receive_from (socket, &sender, answer, sizeof answer - 1, NULL, NULL) <= 0)
    return NULL;
  host =
      g_inet_address_to_string (g_inet_socket_address_get_address (G_INET_SOCKET_ADDRESS (sender)));
  if (!g_str_equal (host, mapping->gateway) || !g_regex_match (header, answer, 0, &match))
    return NULL;
  return g_match_info_fetch (match, 1);
}

/* A firewall on this computer lets in the answer to a search of the gateway itself, but not every
 * router takes those. So every second search goes to the whole network. */
static char *
search (const KexMapping *mapping, GCancellable *cancellable)
{
  g_autoptr (GSocket) socket = new_socket (G_SOCKET_TYPE_DATAGRAM);
  char *location = NULL;

  for (guint i = 0; socket != NULL && location == NULL && i < SEARCHES; i++)
    {
      const char *host = i % 2 == 0 ? mapping->gateway : SSDP_GROUP;
      const gint64 until = g_get_monotonic_time () + SEARCH_PAUSE * (i + 1 < SEARCHES ? 1 : 2);
      g_autoptr (GSocketAddress) target = g_inet_socket_address_new_from_string (host, SSDP_PORT);
      g_autofree char *request = g_strdup_printf (
          "M-SEARCH * HTTP/1.1\r\nHOST: %s:%d\r\nMAN: \"ssdp:discover\"\r\nMX: 1\r\n"
          "ST: urn:schemas-upnp-org:device:InternetGatewayDevice:1\r\n\r\n",
          host, SSDP_PORT);

      g_socket_send_to (socket, target, request, strlen (request), cancellable, NULL);
      while (location == NULL && wait_for (socket, G_IO_IN, until, cancellable))
        location = receive_location (socket, mapping);
    }
  return location;
}

/* Some routers leave the connection open, so the document's last tag also ends the answer. */
static char *
receive_answer (GSocket *socket, gint64 deadline, GCancellable *cancellable)
{
  g_autofree char *answer = g_malloc0 (KEX_MAX_ROUTER_ANSWER_BYTES + 1);
  gsize length = 0;
  gssize count = 1;

  while (count > 0 && strstr (answer, "</root>") == NULL && strstr (answer, ":Envelope>") == NULL)
    {
      if (length == KEX_MAX_ROUTER_ANSWER_BYTES
          || !wait_for (socket, G_IO_IN, deadline, cancellable))
        return NULL;
      count = g_socket_receive (socket, answer + length, KEX_MAX_ROUTER_ANSWER_BYTES - length, NULL,
                                NULL);
      length += (gsize) MAX (count, 0);
    }
  return g_steal_pointer (&answer);
}

/* `rest` follows the Host header. In HTTP/1.0, the answer comes without chunks. It is returned
 * with its headers, which the XML readers pass over. */
static char *
ask (const KexMapping *mapping, const char *method, const char *url, const char *rest,
     GCancellable *cancellable)
{
  g_autoptr (GUri) uri = g_uri_parse (url, G_URI_FLAGS_ENCODED, NULL);
  g_autoptr (GSocket) socket = new_socket (G_SOCKET_TYPE_STREAM);
  g_autoptr (GSocketAddress) address = NULL;
  g_autofree char *target = NULL;
  g_autofree char *request = NULL;
  guint port;

  if (socket == NULL || uri == NULL || g_strcmp0 (g_uri_get_host (uri), mapping->gateway) != 0)
    return NULL;

  port = g_uri_get_port (uri) > 0 ? (guint) g_uri_get_port (uri) : 80;
  address = g_inet_socket_address_new_from_string (mapping->gateway, port);
  target = g_uri_join (G_URI_FLAGS_ENCODED, NULL, NULL, NULL, -1, g_uri_get_path (uri),
                       g_uri_get_query (uri), NULL);
  request = g_strdup_printf ("%s %s HTTP/1.0\r\nHost: %s:%u\r\n%s", method,
                             *target != '\0' ? target : "/", mapping->gateway, port, rest);
  g_socket_connect (socket, address, NULL, NULL);
  if (!wait_for (socket, G_IO_OUT, mapping->deadline, cancellable)
      || g_socket_send (socket, request, strlen (request), NULL, NULL) < 0)
    return NULL;
  return receive_answer (socket, mapping->deadline, cancellable);
}

/* Not to be cancelled: what the router did must be known, to be undone. */
static char *
call (const KexMapping *mapping, const char *action, const char *arguments)
{
  /* untranslated: SOAP */
  g_autofree char *body = g_markup_printf_escaped (
      "<?xml version=\"1.0\"?><s:Envelope xmlns:s=\"http://schemas.xmlsoap.org/soap/envelope/\" "
      "s:encodingStyle=\"http://schemas.xmlsoap.org/soap/encoding/\"><s:Body><u:%s xmlns:u=\"%s\">",
      action, mapping->upnp_service);
  g_autofree char *whole =
      g_strconcat (body, arguments, "</u:", action, "></s:Body></s:Envelope>", NULL);
  g_autofree char *rest =
      g_strdup_printf ("Content-Type: text/xml; charset=\"utf-8\"\r\nContent-Length: "
                       "%zu\r\nSOAPAction: \"%s#%s\"\r\n\r\n%s",
                       strlen (whole), mapping->upnp_service, action, whole);

  return ask (mapping, "POST", mapping->upnp_url, rest, NULL);
}

static gboolean
succeeded (const char *answer)
{
  return answer != NULL && g_pattern_match_simple ("HTTP/1.? 200*", answer);
}

/* Empty if the answer has no such value. */
static char *
dup_value (const char *answer, const char *name)
{
  struct NameValueParserData values;
  const char *found;
  char *value;

  ParseNameValue (answer, (int) strlen (answer), &values);
  found = GetValueFromNameValueList (&values, name);
  value = g_strdup (found != NULL ? found : "");
  ClearNameValueList (&values);
  return g_strstrip (value);
}

static KexMappingState
ask_for_address (KexMapping *mapping, const char *location, struct IGDdatas *device)
{
  g_autofree char *answer = NULL;
  g_autofree char *address = NULL;
  struct UPNPUrls urls = { 0 };

  if (*device->first.servicetype == '\0')
    return KEX_MAPPING_NO_ROUTER;
  GetUPNPUrls (&urls, device, location, 0);
  g_strlcpy (mapping->upnp_url, urls.controlURL, sizeof mapping->upnp_url);
  g_strlcpy (mapping->upnp_service, device->first.servicetype, sizeof mapping->upnp_service);
  FreeUPNPUrls (&urls);

  answer = call (mapping, "GetExternalIPAddress", "");
  if (answer == NULL)
    return KEX_MAPPING_NO_ROUTER;
  address = dup_value (answer, "NewExternalIPAddress");
  g_strlcpy (mapping->public_address, address, sizeof mapping->public_address);
  if (strchr (address, ':') == NULL && kex_address_is_public (address))
    return KEX_MAPPING_GRANTED;

  /* Without a public address, a router gives none, or error 501. */
  g_free (address);
  address = dup_value (answer, "errorCode");
  return succeeded (answer) || g_str_equal (address, "501") ? KEX_MAPPING_SECOND_NAT
                                                            : KEX_MAPPING_REFUSED;
}

static char *
dup_port_arguments (const KexMapping *mapping)
{
  return g_strdup_printf ("<NewRemoteHost></NewRemoteHost><NewExternalPort>%u</NewExternalPort>"
                          "<NewProtocol>TCP</NewProtocol>",
                          mapping->public_port);
}

static KexMappingState
ask_for_port (KexMapping *mapping)
{
  for (guint i = 0; i < PORTS_TO_TRY && mapping->public_port != 0; i++, mapping->public_port++)
    {
      g_autofree char *port = dup_port_arguments (mapping);
      g_autofree char *arguments = g_strdup_printf (
          "%s<NewInternalPort>%u</NewInternalPort><NewInternalClient>%s</NewInternalClient>"
          "<NewEnabled>1</NewEnabled><NewPortMappingDescription>Kex</NewPortMappingDescription>"
          "<NewLeaseDuration>%d</NewLeaseDuration>",
          port, mapping->port, mapping->own_address, KEX_MAPPING_SECONDS);
      g_autofree char *answer = call (mapping, "AddPortMapping", arguments);
      g_autofree char *code = answer != NULL ? dup_value (answer, "errorCode") : NULL;

      if (g_strcmp0 (code, ERROR_PORT_TAKEN) != 0)
        return succeeded (answer) ? KEX_MAPPING_GRANTED : KEX_MAPPING_REFUSED;
    }
  return KEX_MAPPING_REFUSED;
}

KexMappingState
kex_upnp_request (KexMapping *mapping, GCancellable *cancellable)
{
  g_autofree char *location = search (mapping, cancellable);
  g_autofree char *description =
      location != NULL ? ask (mapping, "GET", location, "\r\n", cancellable) : NULL;
  struct IGDdatas device = { 0 };
  KexMappingState state;

  if (!succeeded (description))
    return KEX_MAPPING_NO_ROUTER;
  parserootdesc (description, (int) strlen (description), &device);

  /* A router with both an IP and a PPP connection uses only one of them. */
  state = ask_for_address (mapping, location, &device);
  device.first = device.second;
  if (state != KEX_MAPPING_GRANTED
      && ask_for_address (mapping, location, &device) != KEX_MAPPING_GRANTED)
    return state;

  mapping->seconds = KEX_MAPPING_SECONDS;
  return ask_for_port (mapping);
}

void
kex_upnp_release (const KexMapping *mapping)
{
  g_autofree char *arguments = dup_port_arguments (mapping);

  g_free (call (mapping, "DeletePortMapping", arguments));
}
