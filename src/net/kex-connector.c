#include "net/kex-connector.h"

#include "core/kex-limits.h"
#include "net/discovery/kex-local-name.h"
#include "net/kex-address.h"
#include "net/tls/kex-tls-channel.h"

#include <errno.h>
#include <glib/gi18n.h>
#include <sys/socket.h>

#define STAGGER_MS 250
#define DEADLINE_MS 4500
/* glibc waits 5 s for each dead name server before it asks the next, and knows up to three. */
#define LOOKUP_MS 15000
#define DIALLED_KEY "kex-dialled"

/* The data of one task. */
typedef struct
{
  GTask *task; /* NULL once it has returned */
  KexIdentity *identity;
  char *key;
  GQueue waiting;     /* of Attempt */
  GPtrArray *started; /* of Attempt */
  GCancellable *lookups;
  GSource *cancellation;
  GError *failure; /* the most telling so far */
  char *unresolved;
  guint n_lookups;
  guint n_attempts;
  guint stagger;
  guint deadline;
} Race;

typedef struct
{
  Race *race;
  char *host; /* as the person knows it */
  GSocketAddress *address;
  KexTlsStream *stream;
} Attempt;

typedef struct
{
  GTask *task;
  char *name;
  guint16 port;
} Lookup;

static void advance (Race *race);

static void
attempt_free (gpointer data)
{
  Attempt *attempt = data;

  g_clear_object (&attempt->stream);
  g_object_unref (attempt->address);
  g_free (attempt->host);
  g_free (attempt);
}

static void
race_free (gpointer data)
{
  Race *race = data;

  g_object_unref (race->identity);
  g_object_unref (race->lookups);
  g_ptr_array_unref (race->started);
  g_clear_error (&race->failure);
  g_free (race->unresolved);
  g_free (race->key);
  g_free (race);
}

static void
finish (Race *race, KexChannel *channel)
{
  g_autoptr (GTask) task = g_steal_pointer (&race->task);

  g_clear_handle_id (&race->stagger, g_source_remove);
  g_clear_handle_id (&race->deadline, g_source_remove);
  g_source_destroy (race->cancellation);
  g_source_unref (race->cancellation);
  g_cancellable_cancel (race->lookups);
  g_queue_clear_full (&race->waiting, attempt_free);
  g_ptr_array_set_size (race->started, 0);

  if (channel != NULL)
    g_task_return_pointer (task, channel, g_object_unref);
  else if (!g_task_return_error_if_cancelled (task))
    g_task_return_error (task, g_steal_pointer (&race->failure));
}

/* The codes rise with how far an attempt got. */
static void
note_failure (Race *race, GError *error)
{
  if (race->failure != NULL && race->failure->code >= error->code)
    {
      g_error_free (error);
      return;
    }
  g_clear_error (&race->failure);
  race->failure = error;
}

/* For NAME.local there is no name server: silence is how the network says no. */
static void
note_failed_lookup (Race *race, const char *name, gboolean answered)
{
  if (answered || kex_name_is_local (name))
    note_failure (race, g_error_new (KEX_NET_ERROR, KEX_NET_ERROR_UNKNOWN_NAME,
                                     _ ("No computer named “%s” was found. Check the spelling, or "
                                        "use its IP address."),
                                     name));
  else
    note_failure (
        race, g_error_new (
                  KEX_NET_ERROR, KEX_NET_ERROR_NO_NAME_SERVER,
                  _ ("“%s” could not be looked up, because the name server does not answer. Check "
                     "the network connection, or use its IP address."),
                  name));
}

static GError *
explain (const Attempt *attempt, int cause)
{
  const guint port = g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (attempt->address));

  if (cause == ECONNREFUSED)
    return g_error_new (KEX_NET_ERROR, KEX_NET_ERROR_REFUSED,
                        _ ("%s refused the connection. Nobody is hosting there on port %u."),
                        attempt->host, port);
  if (cause == EPROTO || cause == ECONNRESET || cause == EPIPE)
    return g_error_new (KEX_NET_ERROR, KEX_NET_ERROR_NOT_KEX,
                        _ ("%s answered on port %u, but it is overloaded or is not running Kex."),
                        attempt->host, port);
  if (cause == ENETUNREACH)
    return g_error_new (KEX_NET_ERROR, KEX_NET_ERROR_NO_ANSWER,
                        _ ("There is no route to %s. Check this computer’s network connection."),
                        attempt->host);
  return g_error_new (KEX_NET_ERROR, KEX_NET_ERROR_NO_ANSWER,
                      _ ("%s did not answer on port %u. Check that it is on, and that its firewall "
                         "lets that TCP port through."),
                      attempt->host, port);
}

static void
fail_attempt (Attempt *attempt, GError *error)
{
  Race *race = attempt->race;

  note_failure (race, error);
  g_ptr_array_remove (race->started, attempt);
  g_clear_handle_id (&race->stagger, g_source_remove);
  advance (race);
}

static KexChannel *
new_channel (const Attempt *attempt)
{
  GInetSocketAddress *peer = G_INET_SOCKET_ADDRESS (attempt->address);
  g_autofree char *address = g_inet_address_to_string (g_inet_socket_address_get_address (peer));
  KexChannel *channel = kex_tls_channel_new (attempt->stream, address);

  g_object_set_data_full (G_OBJECT (channel), DIALLED_KEY,
                          g_socket_connectable_to_string (G_SOCKET_CONNECTABLE (peer)), g_free);
  return channel;
}

static void
on_established (gpointer owner, KexTlsStream *stream)
{
  Attempt *attempt = owner;
  g_autofree char *key = kex_tls_stream_dup_peer_key (stream);

  if (attempt->race->key == NULL || g_str_equal (key, attempt->race->key))
    finish (attempt->race, new_channel (attempt));
  else
    fail_attempt (attempt, g_error_new (KEX_NET_ERROR, KEX_NET_ERROR_WRONG_KEY,
                                        _ ("The computer at %s is not the expected host: it has "
                                           "another fingerprint."),
                                        attempt->host));
}

static void
on_ended (gpointer owner, KexTlsStream *stream, int cause)
{
  fail_attempt (owner, explain (owner, cause));
}

/* GSocketClient would hide the errno, and send the game through the desktop's web proxy. */
static void
start_attempt (Attempt *attempt)
{
  static const KexTlsStreamFuncs funcs = { .established = on_established, .ended = on_ended };
  g_autoptr (GSocket) socket = g_socket_new (g_socket_address_get_family (attempt->address),
                                             G_SOCKET_TYPE_STREAM, G_SOCKET_PROTOCOL_TCP, NULL);
  const gssize size = g_socket_address_get_native_size (attempt->address);
  struct sockaddr_storage native;

  g_ptr_array_add (attempt->race->started, attempt);
  g_socket_address_to_native (attempt->address, &native, sizeof native, NULL);
  if (socket != NULL
      && (connect (g_socket_get_fd (socket), (struct sockaddr *) &native, (socklen_t) size) == 0
          || errno == EINPROGRESS))
    attempt->stream = kex_tls_stream_new (socket, attempt->race->identity, KEX_ROLE_GUEST);

  if (attempt->stream != NULL)
    kex_tls_stream_set_owner (attempt->stream, &funcs, attempt);
  else
    fail_attempt (attempt, explain (attempt, errno));
}

static void
on_stagger (gpointer user_data)
{
  Race *race = user_data;

  race->stagger = 0;
  advance (race);
}

static void
advance (Race *race)
{
  if (race->waiting.length > 0 && race->stagger == 0)
    {
      race->stagger = g_timeout_add_once (STAGGER_MS, on_stagger, race);
      start_attempt (g_queue_pop_head (&race->waiting));
    }
  else if (race->waiting.length == 0 && race->started->len == 0 && race->n_lookups == 0)
    finish (race, NULL);
}

static gboolean
on_deadline (gpointer user_data)
{
  Race *race = user_data;

  if (race->n_lookups > 0)
    note_failed_lookup (race, race->unresolved, FALSE);
  if (race->started->len > 0)
    note_failure (race, explain (g_ptr_array_index (race->started, 0), ETIMEDOUT));
  finish (race, NULL);
  return G_SOURCE_REMOVE;
}

static gboolean
on_cancelled (GCancellable *cancellable, gpointer user_data)
{
  finish (user_data, NULL);
  return G_SOURCE_REMOVE;
}

static void
add_attempt (Race *race, const char *host, GSocketAddress *address)
{
  Attempt *attempt;

  if (race->n_attempts++ >= KEX_MAX_HOST_ADDRESSES)
    return;
  if (race->n_attempts == 1)
    {
      g_source_remove (race->deadline);
      race->deadline = g_timeout_add (DEADLINE_MS, on_deadline, race);
    }
  attempt = g_new (Attempt, 1);
  *attempt = (Attempt){ .race = race, .host = g_strdup (host), .address = g_object_ref (address) };
  g_queue_push_tail (&race->waiting, attempt);
}

static Lookup *
begin_lookup (Race *race, const KexAddress *address)
{
  const Lookup lookup = { g_object_ref (race->task), g_strdup (address->host), address->port };

  if (race->n_lookups++ == 0)
    race->unresolved = g_strdup (address->host);
  return g_memdup2 (&lookup, sizeof lookup);
}

/* `found` is of GSocketAddress. */
static void
end_lookup (Lookup *lookup, const GList *found, gboolean answered)
{
  Race *race = g_task_get_task_data (lookup->task);

  if (race->task != NULL)
    {
      race->n_lookups--;
      if (found == NULL)
        note_failed_lookup (race, lookup->name, answered);
      for (const GList *link = found; link != NULL; link = link->next)
        add_attempt (race, lookup->name, link->data);
      advance (race);
    }
  g_object_unref (lookup->task);
  g_free (lookup->name);
  g_free (lookup);
}

static void
on_resolved (GObject *resolver, GAsyncResult *result, gpointer user_data)
{
  Lookup *lookup = user_data;
  g_autoptr (GError) error = NULL;
  g_autolist (GInetAddress) found =
      g_resolver_lookup_by_name_finish (G_RESOLVER (resolver), result, &error);
  g_autolist (GSocketAddress) targets = NULL;

  for (const GList *link = found; link != NULL; link = link->next)
    targets = g_list_append (targets, g_inet_socket_address_new (link->data, lookup->port));
  end_lookup (lookup, targets,
              !g_error_matches (error, G_RESOLVER_ERROR, G_RESOLVER_ERROR_TEMPORARY_FAILURE));
}

static void
on_resolved_locally (GObject *source, GAsyncResult *result, gpointer user_data)
{
  Lookup *lookup = user_data;
  g_autofree char *found = kex_local_name_look_up_finish (result);
  g_autoptr (GSocketAddress) target =
      found != NULL ? g_inet_socket_address_new_from_string (found, lookup->port) : NULL;

  end_lookup (lookup, target != NULL ? &(GList){ target } : NULL, TRUE);
}

static void
look_up (Race *race, const KexAddress *address)
{
  g_autoptr (GResolver) resolver = g_resolver_get_default ();

  g_resolver_lookup_by_name_async (resolver, address->host, race->lookups, on_resolved,
                                   begin_lookup (race, address));
  if (kex_name_is_local (address->host))
    kex_local_name_look_up_async (address->host, race->lookups, on_resolved_locally,
                                  begin_lookup (race, address));
}

static void
add_address (Race *race, const char *text)
{
  GError *error = NULL;
  g_autoptr (KexAddress) address = kex_address_parse (text, &error);
  g_autoptr (GSocketAddress) literal = NULL;

  if (address == NULL)
    {
      note_failure (race, error);
      return;
    }
  if (race->key == NULL)
    race->key = g_strdup (address->key);

  literal = g_inet_socket_address_new_from_string (address->host, address->port);
  if (literal != NULL)
    add_attempt (race, address->host, literal);
  else if (strchr (address->host, ':') != NULL)
    note_failed_lookup (race, address->host, TRUE);
  else
    look_up (race, address);
}

void
kex_connect_async (KexIdentity *identity, const char *const *addresses, const char *key,
                   GCancellable *cancellable, GAsyncReadyCallback callback, gpointer user_data)
{
  Race *race = g_new0 (Race, 1);

  g_return_if_fail (KEX_IS_IDENTITY (identity) && addresses != NULL);

  race->task = g_task_new (NULL, cancellable, callback, user_data);
  race->identity = g_object_ref (identity);
  race->key = g_strdup (key);
  race->started = g_ptr_array_new_with_free_func (attempt_free);
  race->lookups = g_cancellable_new ();
  race->deadline = g_timeout_add (LOOKUP_MS, on_deadline, race);
  race->cancellation = g_cancellable_source_new (cancellable);
  g_source_set_callback (race->cancellation, G_SOURCE_FUNC (on_cancelled), race, NULL);
  g_source_attach (race->cancellation, NULL);
  g_task_set_task_data (race->task, race, race_free);

  if (addresses[0] == NULL)
    add_address (race, "");
  for (guint i = 0; i < KEX_MAX_HOST_ADDRESSES && addresses[i] != NULL; i++)
    add_address (race, addresses[i]);
  advance (race);
}

KexChannel *
kex_connect_finish (GAsyncResult *result, GError **error)
{
  g_return_val_if_fail (G_IS_TASK (result), NULL);

  return g_task_propagate_pointer (G_TASK (result), error);
}

const char *
kex_connect_get_address (KexChannel *channel)
{
  g_return_val_if_fail (KEX_IS_CHANNEL (channel), NULL);

  return g_object_get_data (G_OBJECT (channel), DIALLED_KEY);
}
