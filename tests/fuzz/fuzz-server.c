/* Each line of the input is one step, chosen by its first character:
 *
 *   0 to 4   that guest sends the rest, connecting first if need be; guest 0 is a moderator, and
 *            guest 4 a browser, for which CODE stands for the party's code
 *   x        the guest whose digit follows loses its connection
 *   t        so many seconds pass
 *   r, d     the party is made anew from its documents; after `d`, as a dedicated one
 *   p        the party gets a password */

#include "fuzz.h"
#include "net/kex-identity.h"
#include "server/kex-server.h"
#include "store/kex-patch.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

#define N_GUESTS 5
#define BROWSER 4
#define MAX_SECONDS 700

typedef struct
{
  KexServer *server;
  JsonObject *documents;
  KexChannel *guests[N_GUESTS];
} Party;

static char *
dup_key (guint guest)
{
  return g_strnfill (KEX_KEY_LENGTH, (char) ('a' + guest));
}

static void
keep_document (JsonObject *change, const char *name, JsonNode *node, gpointer documents)
{
  JsonArray *patch = kex_patch_from_node (node);
  gboolean fits = TRUE;

  if (patch != NULL)
    json_object_set_object_member (
        documents, name,
        kex_patch_apply (patch, kex_message_get_object (documents, name), &fits, NULL));
  else
    json_object_set_member (documents, name, json_node_copy (node));
  g_assert_true (fits);
}

static void
on_changed (Party *party, JsonObject *change)
{
  json_object_foreach_member (change, keep_document, party->documents);
}

/* Whatever the guests did, the documents must make a whole party. */
static void
restart (Party *party, gboolean dedicated)
{
  g_autofree char *key = dup_key (0);
  const KexServerConfig config = { .name = "Fuzz", .key = key, .dedicated = dedicated, .seed = 1 };
  g_autoptr (JsonObject) documents = g_steal_pointer (&party->documents);
  g_autoptr (GError) error = NULL;

  g_clear_object (&party->server);
  party->server = documents != NULL ? kex_server_new_from_documents (&config, documents, 0, &error)
                                    : kex_server_new (&config);
  g_assert_no_error (error);
  g_assert_cmpstr (kex_server_get_damage (party->server), ==, NULL);

  party->documents = json_object_new ();
  g_signal_connect_swapped (party->server, "changed", G_CALLBACK (on_changed), party);
}

/* The server itself must never send a bad line. */
static void
on_closed (KexChannel *channel, const GError *error)
{
  g_assert_error (error, KEX_NET_ERROR, KEX_NET_ERROR_CLOSED);
}

static void
say (Party *party, guint guest, const char *text)
{
  GString *filled = g_string_new (text);
  g_autoptr (GBytes) line = NULL;
  KexChannel **channel = &party->guests[guest];

  if (*channel == NULL || !kex_channel_is_open (*channel))
    {
      g_autofree char *key = dup_key (guest);
      g_autofree char *host_key = dup_key (0);
      g_autoptr (KexChannel) far_end = NULL;

      g_clear_object (channel);
      if (guest == BROWSER)
        kex_channel_new_browser_pair ("10.0.0.9", &far_end, channel);
      else
        kex_channel_new_pair (key, host_key, channel, &far_end);
      g_signal_connect (*channel, "closed", G_CALLBACK (on_closed), NULL);
      kex_server_add_guest (party->server, far_end, NULL);
    }
  g_string_replace (filled, "CODE", kex_server_get_code (party->server), 1);
  line = g_string_free_to_bytes (filled);
  kex_channel_send_line (*channel, line);
}

static void
step (Party *party, const char *line)
{
  static KexVerifier *verifier;

  if (verifier == NULL)
    verifier = kex_verifier_new ("secret");

  if (line[0] >= '0' && line[0] < '0' + N_GUESTS)
    say (party, (guint) (line[0] - '0'), line + 1);
  else if (line[0] == 'x')
    g_clear_object (&party->guests[(guchar) (line[1] - '0') % N_GUESTS]);
  else if (line[0] == 't')
    virtual_clock_advance (1000 * (guint) MIN (g_ascii_strtoull (line + 1, NULL, 10), MAX_SECONDS));
  else if (line[0] == 'r' || line[0] == 'd')
    restart (party, line[0] == 'd');
  else if (line[0] == 'p')
    kex_server_set_verifier (party->server, verifier);
  run_pending ();
}

static void
check_log (const char *domain, GLogLevelFlags level, const char *message, gpointer user_data)
{
  g_assert_null (strpbrk (message, "\n\r\033"));
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = split_lines (data, size);
  Party party = { NULL };
  const guint handler = g_log_set_handler (G_LOG_DOMAIN, G_LOG_LEVEL_MESSAGE, check_log, NULL);

  restart (&party, FALSE);
  run_pending ();
  for (guint i = 0; lines[i] != NULL; i++)
    step (&party, lines[i]);

  kex_server_stop (party.server, TRUE);
  g_object_unref (party.server);
  run_pending ();
  for (guint i = 0; i < N_GUESTS; i++)
    g_clear_object (&party.guests[i]);
  json_object_unref (party.documents);
  g_log_remove_handler (G_LOG_DOMAIN, handler);
  return 0;
}
