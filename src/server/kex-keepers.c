#include "server/kex-keepers.h"

#include "core/kex-limits.h"
#include "net/kex-identity.h"
#include "server/kex-documents.h"
#include "server/kex-guest.h"
#include "server/kex-roster.h"

#define MAX_ADDRESSES 8
#define MAX_ADDRESS_BYTES 64

/* So many of the largest documents still fit KEX_MAX_MESSAGE_BYTES. */
#define DOCUMENTS_PER_MESSAGE 8

typedef struct
{
  char *key;
  gboolean willing;
  guint port;
  GPtrArray *addresses;
  gboolean needs_copy;
  gboolean has_copy; /* only the host can be listed without having asked for one */
  guint64 kept;
} Keeper;

/* The keepers besides the host, and how many of them must hold a change so that every majority
 * without the host includes one that does. */
typedef struct
{
  GPtrArray *keys;
  guint needed;
  guint64 replaced_at; /* for a former list: the serial of the change that ended it */
} Quorum;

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
  g_free (keeper->key);
  g_free (keeper);
}

static Keeper *
find (KexServer *server, const char *key)
{
  for (guint i = 0; i < server->keepers->len; i++)
    if (g_str_equal (((Keeper *) server->keepers->pdata[i])->key, key))
      return server->keepers->pdata[i];
  return NULL;
}

/* NULL if the party takes no more keepers. */
static Keeper *
ensure (KexServer *server, const char *key)
{
  Keeper *keeper = find (server, key);

  if (keeper == NULL && !server->dedicated && server->keepers->len < KEX_MAX_KEEPERS)
    {
      keeper = g_new0 (Keeper, 1);
      keeper->key = g_strdup (key);
      keeper->addresses = g_ptr_array_new_with_free_func (g_free);
      g_ptr_array_add (server->keepers, keeper);
    }
  return keeper;
}

static gboolean
is_host (KexServer *server, const Keeper *keeper)
{
  return g_str_equal (keeper->key, server->key);
}

static guint
count_needed (guint keepers_besides_host)
{
  return keepers_besides_host / 2;
}

static Quorum *
dup_quorum (KexServer *server)
{
  Quorum *quorum = g_new0 (Quorum, 1);

  quorum->keys = g_ptr_array_new_with_free_func (g_free);
  for (guint i = 0; i < server->keepers->len; i++)
    if (!is_host (server, server->keepers->pdata[i]))
      g_ptr_array_add (quorum->keys, g_strdup (((const Keeper *) server->keepers->pdata[i])->key));
  quorum->needed = count_needed (quorum->keys->len);
  return quorum;
}

/* Keepers that have not heard of a new list would elect by the old one, so that one binds the host
 * too, until enough of them have. */
static void
begin_list_change (KexServer *server)
{
  Quorum *former = dup_quorum (server);

  former->replaced_at = server->serial + 1;
  g_ptr_array_add (server->former_quorums, former);
  kex_documents_touch (server, KEX_DOCUMENT_PARTY);
}

static KexGuest *
get_guest (KexServer *server, const Keeper *keeper)
{
  const KexComputer *computer = g_hash_table_lookup (server->computers, keeper->key);

  return computer != NULL ? computer->guest : NULL;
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
read_offer (Keeper *keeper, JsonObject *offer, const char *seen_address)
{
  JsonArray *addresses = kex_message_get_array (offer, "addresses");
  const guint port = kex_document_get_count (offer, "port");

  keeper->willing = kex_message_get_bool (offer, "willing", FALSE);
  keeper->port = port <= G_MAXUINT16 ? port : 0;
  g_ptr_array_set_size (keeper->addresses, 0);
  add_address (keeper, seen_address);
  for (guint i = 0; i < kex_array_get_length (addresses); i++)
    add_address (keeper, kex_array_get_string (addresses, i, NULL));
}

void
kex_keepers_init (KexServer *server)
{
  server->keepers = g_ptr_array_new_with_free_func ((GDestroyNotify) keeper_free);
  server->former_quorums = g_ptr_array_new_with_free_func ((GDestroyNotify) quorum_free);
  ensure (server, server->key);
}

void
kex_keepers_update (KexComputer *computer, JsonObject *offer)
{
  Keeper *keeper = find (computer->server, computer->key);

  if (keeper == NULL)
    return;

  read_offer (keeper, offer, kex_channel_get_peer_address (computer->guest->channel));
  kex_documents_touch (computer->server, KEX_DOCUMENT_PARTY);
}

void
kex_keepers_enrol (KexComputer *computer, JsonObject *offer)
{
  KexServer *server = computer->server;
  Keeper *keeper;

  if (offer == NULL || server->dedicated)
    {
      kex_keepers_release (server, computer->key);
      return;
    }

  if (find (server, computer->key) == NULL)
    begin_list_change (server);
  keeper = ensure (server, computer->key);
  if (keeper != NULL)
    keeper->needs_copy = TRUE;
  kex_keepers_update (computer, offer);
}

void
kex_keepers_remove (KexServer *server, const char *key)
{
  Keeper *keeper = find (server, key);

  if (keeper == NULL || is_host (server, keeper))
    return;

  begin_list_change (server);
  g_ptr_array_remove (server->keepers, keeper);
}

void
kex_keepers_release (KexServer *server, const char *key)
{
  kex_keepers_remove (server, key);
  for (guint i = 0; i < server->former_quorums->len; i++)
    {
      Quorum *former = server->former_quorums->pdata[i];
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
kex_keepers_remove_absent (KexServer *server)
{
  for (guint i = server->keepers->len; i > 0; i--)
    {
      const Keeper *keeper = server->keepers->pdata[i - 1];

      if (get_guest (server, keeper) == NULL)
        kex_keepers_remove (server, keeper->key);
    }
  g_ptr_array_set_size (server->former_quorums, 0);
}

static GPtrArray *
encode (KexServer *server, JsonObject *documents, gboolean whole)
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

      json_object_set_int_member (message, "serial", (gint64) server->serial);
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
    kex_channel_send_line (guest->channel, lines->pdata[i]);
}

void
kex_keepers_send (KexServer *server, JsonObject *documents)
{
  g_autoptr (GPtrArray) change = NULL;

  for (guint i = 0; i < server->keepers->len; i++)
    {
      Keeper *keeper = server->keepers->pdata[i];
      const KexGuest *guest = get_guest (server, keeper);

      if (guest != NULL && keeper->needs_copy)
        {
          g_autoptr (JsonObject) all = kex_documents_dup_all (server);
          g_autoptr (GPtrArray) copy = encode (server, all, TRUE);

          send_lines (guest, copy);
          keeper->needs_copy = FALSE;
          keeper->has_copy = TRUE;
        }
      else if (guest != NULL && keeper->has_copy && documents != NULL)
        {
          if (change == NULL)
            change = encode (server, documents, FALSE);
          send_lines (guest, change);
        }
    }
}

void
kex_keepers_note_kept (KexComputer *computer, gint64 serial)
{
  Keeper *keeper = find (computer->server, computer->key);

  if (keeper != NULL && serial > 0 && (guint64) serial <= computer->server->serial)
    keeper->kept = MAX (keeper->kept, (guint64) serial);
}

static int
compare_latest_first (const void *a, const void *b)
{
  const guint64 x = *(const guint64 *) a, y = *(const guint64 *) b;

  return (x < y) - (x > y);
}

/* `members` has NULL for a keeper that is no longer listed. */
static KexSafety
assess (KexServer *server, const Keeper *const *members, guint n_members, guint needed)
{
  guint64 kept[KEX_MAX_KEEPERS];
  guint connected = 0;

  if (needed == 0)
    return (KexSafety){ .serial = G_MAXUINT64 };

  for (guint i = 0; i < n_members; i++)
    {
      kept[i] = members[i] != NULL ? members[i]->kept : 0;
      connected +=
          connected < needed && members[i] != NULL && get_guest (server, members[i]) != NULL;
    }
  qsort (kept, n_members, sizeof kept[0], compare_latest_first);
  return (KexSafety){ .serial = kept[needed - 1], .stalled = connected < needed };
}

static KexSafety
assess_former (KexServer *server, const Quorum *former)
{
  const Keeper *members[KEX_MAX_KEEPERS];

  for (guint i = 0; i < former->keys->len; i++)
    members[i] = find (server, former->keys->pdata[i]);
  return assess (server, members, former->keys->len, former->needed);
}

/* This runs for every message, so it neither copies the keys nor searches for them. */
static KexSafety
assess_present (KexServer *server)
{
  const Keeper *members[KEX_MAX_KEEPERS];
  guint n_members = 0;

  for (guint i = 0; i < server->keepers->len; i++)
    if (!is_host (server, server->keepers->pdata[i]))
      members[n_members++] = server->keepers->pdata[i];
  return assess (server, members, n_members, count_needed (n_members));
}

KexSafety
kex_keepers_assess (KexServer *server)
{
  KexSafety safety = assess_present (server);

  for (guint i = server->former_quorums->len; i > 0; i--)
    {
      const Quorum *former = server->former_quorums->pdata[i - 1];
      const KexSafety former_safety = assess_former (server, former);

      if (former_safety.serial >= former->replaced_at)
        g_ptr_array_remove_index (server->former_quorums, i - 1);
      else
        {
          safety.serial = MIN (safety.serial, former_safety.serial);
          safety.stalled |= former_safety.stalled;
        }
    }
  return safety;
}

void
kex_keepers_drop_laggards (KexServer *server, guint64 serial)
{
  for (guint i = 0; i < server->keepers->len; i++)
    {
      const Keeper *keeper = server->keepers->pdata[i];
      KexGuest *guest = get_guest (server, keeper);

      if (guest != NULL && !is_host (server, keeper) && keeper->kept < serial)
        kex_guest_lose (guest);
    }
}

const char *
kex_keepers_abdicate (KexServer *server)
{
  for (guint i = 0; i < server->keepers->len; i++)
    {
      const Keeper *keeper = server->keepers->pdata[i];

      if (keeper->willing && !is_host (server, keeper) && get_guest (server, keeper) != NULL)
        {
          g_ptr_array_remove (server->keepers, find (server, server->key));
          kex_documents_touch (server, KEX_DOCUMENT_PARTY);
          return keeper->key;
        }
    }
  return NULL;
}

JsonArray *
kex_keepers_describe (KexServer *server)
{
  JsonArray *list = json_array_new ();

  for (guint i = 0; i < server->keepers->len; i++)
    {
      const Keeper *keeper = server->keepers->pdata[i];
      JsonObject *object = json_object_new ();

      json_object_set_string_member (object, "key", keeper->key);
      json_object_set_boolean_member (object, "willing", keeper->willing);
      json_object_set_int_member (object, "port", keeper->port);
      json_object_set_array_member (object, "addresses",
                                    kex_document_list_strings (keeper->addresses));
      json_array_add_object_element (list, object);
    }
  return list;
}

void
kex_keepers_restore (KexServer *server, JsonArray *list)
{
  gboolean lists_host = FALSE;

  for (guint i = 0; i < kex_array_get_length (list); i++)
    {
      JsonObject *object = kex_array_get_object (list, i);
      const char *key = kex_message_get_string (object, "key", NULL);
      Keeper *keeper = kex_key_is_valid (key) ? ensure (server, key) : NULL;

      if (keeper == NULL)
        continue;
      read_offer (keeper, object, NULL);
      lists_host |= is_host (server, keeper);
    }

  /* A host that had left the party changes the list by coming back. Until they hear of it, the
   * others elect by a list without it, and this many are in each majority of that one. */
  if (!lists_host && server->keepers->len > 1)
    {
      Quorum *former = dup_quorum (server);

      former->needed = (former->keys->len + 1) / 2;
      former->replaced_at = server->serial + 1;
      g_ptr_array_add (server->former_quorums, former);
    }
}
