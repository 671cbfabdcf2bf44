#include "net/web/kex-http.h"

#include <glib/gi18n.h>

/* From RFC 6455 */
#define WEBSOCKET_VERSION "13"
#define WEBSOCKET_GUID "258EAFA5-E914-47DA-95CA-C5AB0DC85B11"
#define WEBSOCKET_KEY_LENGTH 24
#define SHA1_BYTES 20

/* A page may look for a host and connect anywhere, since the party can move to another computer. */
static const char policy[] =
    "default-src 'none'; script-src 'self'; style-src 'self'; "    /* untranslated */
    "img-src 'self' data:; connect-src 'self' http: ws: wss:; "    /* untranslated */
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"; /* untranslated */

typedef struct MHD_Response Response;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Response, MHD_destroy_response)

typedef struct
{
  const char *name;
  GStrvBuilder *items;
} Search;

static enum MHD_Result
collect_items (gpointer data, enum MHD_ValueKind kind, const char *name, const char *value)
{
  const Search *search = data;
  g_auto (GStrv) items = NULL;

  if (value == NULL || g_ascii_strcasecmp (name, search->name) != 0)
    return MHD_YES;

  items = g_strsplit (value, ",", -1);
  for (guint i = 0; items[i] != NULL; i++)
    g_strv_builder_add (search->items, g_strstrip (items[i]));
  return MHD_YES;
}

GStrv
kex_http_list_header (KexHttpRequest *request, const char *name)
{
  g_autoptr (GStrvBuilder) items = g_strv_builder_new ();

  g_return_val_if_fail (request != NULL && name != NULL, NULL);

  MHD_get_connection_values (request, MHD_HEADER_KIND, collect_items, &(Search){ name, items });
  return g_strv_builder_end (items);
}

static const char *
get_header (KexHttpRequest *request, const char *name)
{
  return MHD_lookup_connection_value (request, MHD_HEADER_KIND, name);
}

/* An item with a weight counts unless that is zero, as in "gzip;q=0". */
static gboolean
header_lists (KexHttpRequest *request, const char *name, const char *wanted)
{
  g_auto (GStrv) items = kex_http_list_header (request, name);

  for (guint i = 0; items[i] != NULL; i++)
    {
      const char *weight = strstr (items[i], "q=");

      if (strcspn (items[i], "; ") == strlen (wanted)
          && g_ascii_strncasecmp (items[i], wanted, strlen (wanted)) == 0)
        return weight == NULL || g_ascii_strtod (weight + strlen ("q="), NULL) > 0;
    }
  return FALSE;
}

gboolean
kex_http_has_body (KexHttpRequest *request)
{
  const char *length;

  g_return_val_if_fail (request != NULL, FALSE);

  length = get_header (request, MHD_HTTP_HEADER_CONTENT_LENGTH);
  return (length != NULL && !g_str_equal (length, "0"))
         || get_header (request, MHD_HTTP_HEADER_TRANSFER_ENCODING) != NULL;
}

/* A page is dozens of small files, so only a document carries the headers that only it needs. */
static void
describe (Response *response, const char *type, gboolean is_document)
{
  MHD_add_response_header (response, MHD_HTTP_HEADER_CONTENT_TYPE, type);
  MHD_add_response_header (response, MHD_HTTP_HEADER_CACHE_CONTROL, "no-cache");
  MHD_add_response_header (response, "X-Content-Type-Options", "nosniff");
  if (!is_document)
    return;
  MHD_add_response_header (response, "Content-Security-Policy", policy);
  MHD_add_response_header (response, "Referrer-Policy", "no-referrer");
  MHD_add_response_header (response, "X-Frame-Options", "DENY");
}

enum MHD_Result
kex_http_send_file (KexHttpRequest *request, const KexWebFile *file)
{
  g_autoptr (Response) response = NULL;
  gboolean gzip, unchanged;
  gconstpointer body;
  gsize size;

  g_return_val_if_fail (request != NULL && file != NULL, MHD_NO);

  gzip = header_lists (request, MHD_HTTP_HEADER_ACCEPT_ENCODING, "gzip");
  unchanged = header_lists (request, MHD_HTTP_HEADER_IF_NONE_MATCH, file->etag);
  body = g_bytes_get_data (gzip ? file->gzipped : file->plain, &size);
  /* libmicrohttpd leaves out the body for HEAD and for 304. */
  response = MHD_create_response_from_buffer (size, (gpointer) body, MHD_RESPMEM_PERSISTENT);
  if (response == NULL)
    return MHD_NO;

  describe (response, file->type, file->is_document);
  MHD_add_response_header (response, MHD_HTTP_HEADER_ETAG, file->etag);
  MHD_add_response_header (response, MHD_HTTP_HEADER_VARY, MHD_HTTP_HEADER_ACCEPT_ENCODING);
  if (gzip)
    MHD_add_response_header (response, MHD_HTTP_HEADER_CONTENT_ENCODING, "gzip");
  return MHD_queue_response (request, unchanged ? MHD_HTTP_NOT_MODIFIED : MHD_HTTP_OK, response);
}

enum MHD_Result
kex_http_refuse (KexHttpRequest *request, guint status, const char *sentence)
{
  g_autoptr (Response) response = NULL;
  g_autofree char *page = NULL;

  g_return_val_if_fail (request != NULL && sentence != NULL, MHD_NO);

  /* Not text/plain, which a phone shows too small to read. */
  page = g_markup_printf_escaped (
      "<!doctype html><meta name=viewport content=width=device-width>" /* untranslated */
      "<title>Kex</title><h1>Kex</h1><p>%s</p>\n",                     /* untranslated */
      sentence);
  response = MHD_create_response_from_buffer (strlen (page), page, MHD_RESPMEM_MUST_COPY);
  if (response == NULL)
    return MHD_NO;

  describe (response, "text/html;charset=utf-8", TRUE);
  if (status != MHD_HTTP_NOT_FOUND)
    MHD_add_response_header (response, MHD_HTTP_HEADER_CONNECTION, "close");
  if (status == MHD_HTTP_METHOD_NOT_ALLOWED)
    MHD_add_response_header (response, MHD_HTTP_HEADER_ALLOW, "GET, HEAD"); /* untranslated */
  if (status == MHD_HTTP_UPGRADE_REQUIRED)
    MHD_add_response_header (response, "Sec-WebSocket-Version", WEBSOCKET_VERSION);
  return MHD_queue_response (request, status, response);
}

static char *
answer_key (const char *key)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA1);
  guint8 digest[SHA1_BYTES];
  gsize size = sizeof digest;

  g_checksum_update (checksum, (const guint8 *) key, -1);
  g_checksum_update (checksum, (const guint8 *) WEBSOCKET_GUID, -1);
  g_checksum_get_digest (checksum, digest, &size);
  return g_base64_encode (digest, size);
}

/* Any Origin will do: the page may come from an earlier host, and a browser brings no cookie or
 * other right that a foreign page could borrow. Only the party's code lets it in. */
enum MHD_Result
kex_http_accept_websocket (KexHttpRequest *request, MHD_UpgradeHandler upgraded, gpointer user_data)
{
  g_autoptr (Response) response = NULL;
  g_autofree char *answer = NULL;
  const char *key;

  g_return_val_if_fail (request != NULL && upgraded != NULL, MHD_NO);

  key = get_header (request, "Sec-WebSocket-Key");
  if (key == NULL || strlen (key) != WEBSOCKET_KEY_LENGTH
      || !header_lists (request, MHD_HTTP_HEADER_CONNECTION, "upgrade")
      || !header_lists (request, MHD_HTTP_HEADER_UPGRADE, "websocket")
      || !header_lists (request, "Sec-WebSocket-Version", WEBSOCKET_VERSION))
    return kex_http_refuse (request, MHD_HTTP_UPGRADE_REQUIRED,
                            _ ("This address takes only a WebSocket."));

  response = MHD_create_response_for_upgrade (upgraded, user_data);
  if (response == NULL)
    return MHD_NO;

  answer = answer_key (key);
  MHD_add_response_header (response, MHD_HTTP_HEADER_UPGRADE, "websocket");
  MHD_add_response_header (response, "Sec-WebSocket-Accept", answer);
  return MHD_queue_response (request, MHD_HTTP_SWITCHING_PROTOCOLS, response);
}
