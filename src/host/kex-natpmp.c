#include "host/kex-mapping.h"

#include "net/kex-address.h"

#include <arpa/inet.h>
#include <errno.h>
#include <natpmp.h>
#include <poll.h>

/* Time for three tries, where the library would go on for two minutes. */
#define PATIENCE (1750 * G_TIME_SPAN_MILLISECOND)
#define POLL_MS 50
#define ADDRESS_ANSWER_BYTES 12
#define MAPPING_ANSWER_BYTES 16

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (natpmp_t, closenatpmp)

gboolean
kex_natpmp_find_gateway (KexMapping *mapping)
{
  g_auto (natpmp_t) client = { .s = -1 };
  struct sockaddr_in own = { 0 };
  socklen_t size = sizeof own;

  if (initnatpmp (&client, FALSE, 0) < 0
      || getsockname (client.s, (struct sockaddr *) &own, &size) != 0)
    return FALSE;
  inet_ntop (AF_INET, &client.gateway, mapping->gateway, sizeof mapping->gateway);
  inet_ntop (AF_INET, &own.sin_addr, mapping->own_address, sizeof mapping->own_address);
  return TRUE;
}

/* The socket is connected, so only the gateway is heard. The library does not check that an answer
 * is whole, nor that it is to this question. */
static int
wait_for_answer (natpmp_t *client, guint type, natpmpresp_t *answer)
{
  const gssize whole =
      type == NATPMP_RESPTYPE_PUBLICADDRESS ? ADDRESS_ANSWER_BYTES : MAPPING_ANSWER_BYTES;
  const gint64 deadline = g_get_monotonic_time () + PATIENCE;
  int status = NATPMP_TRYAGAIN;

  while (status == NATPMP_TRYAGAIN && g_get_monotonic_time () < deadline)
    {
      guint8 bytes[MAPPING_ANSWER_BYTES];
      gssize length;

      poll (&(struct pollfd){ .fd = client->s, .events = POLLIN }, 1, POLL_MS);
      length = recv (client->s, bytes, sizeof bytes, MSG_PEEK);
      if (length < 0 && errno != EAGAIN)
        return NATPMP_ERR_NOGATEWAYSUPPORT;
      if (length >= 0 && (length < whole || bytes[1] != (0x80 | type)))
        recv (client->s, bytes, sizeof bytes, 0);
      else
        status = readnatpmpresponseorretry (client, answer);
    }
  return status;
}

static int
ask_for_port (natpmp_t *client, guint16 port, guint16 public_port, guint seconds,
              natpmpresp_t *answer)
{
  sendnewportmappingrequest (client, NATPMP_PROTOCOL_TCP, port, public_port, seconds);
  return wait_for_answer (client, NATPMP_RESPTYPE_TCPPORTMAPPING, answer);
}

KexMappingState
kex_natpmp_request (KexMapping *mapping)
{
  g_auto (natpmp_t) client = { .s = -1 };
  natpmpresp_t answer = { 0 };
  int status;

  if (initnatpmp (&client, TRUE, inet_addr (mapping->gateway)) < 0
      || sendpublicaddressrequest (&client) < 0)
    return KEX_MAPPING_NO_ROUTER;

  status = wait_for_answer (&client, NATPMP_RESPTYPE_PUBLICADDRESS, &answer);
  if (status == NATPMP_ERR_NOTAUTHORIZED)
    return KEX_MAPPING_REFUSED;
  /* "Network failure" is what a router says that has no public address of its own. */
  if (status == NATPMP_ERR_NETWORKFAILURE)
    return KEX_MAPPING_SECOND_NAT;
  if (status != 0)
    return KEX_MAPPING_NO_ROUTER;
  inet_ntop (AF_INET, &answer.pnu.publicaddress.addr, mapping->public_address,
             sizeof mapping->public_address);
  if (!kex_address_is_public (mapping->public_address))
    return KEX_MAPPING_SECOND_NAT;

  if (ask_for_port (&client, mapping->port, mapping->public_port, KEX_MAPPING_SECONDS, &answer) != 0
      || answer.pnu.newportmapping.privateport != mapping->port
      || answer.pnu.newportmapping.mappedpublicport == 0 || answer.pnu.newportmapping.lifetime == 0)
    return KEX_MAPPING_REFUSED;
  mapping->public_port = answer.pnu.newportmapping.mappedpublicport;
  mapping->seconds = answer.pnu.newportmapping.lifetime;
  return KEX_MAPPING_GRANTED;
}

void
kex_natpmp_release (const KexMapping *mapping)
{
  g_auto (natpmp_t) client = { .s = -1 };
  natpmpresp_t answer;

  if (initnatpmp (&client, TRUE, inet_addr (mapping->gateway)) == 0)
    ask_for_port (&client, mapping->port, 0, 0, &answer);
}
