#include "host/kex-password-gate.h"

#include "net/kex-invite-message.h"

struct KexPasswordGate
{
  KexServer *server;
  KexGateOpened opened;
  gpointer owner;
  char *password;
  gboolean generated;
  GCancellable *hashing;
  GQueue waiting; /* of Arrival */
};

typedef struct
{
  KexChannel *channel;
  JsonObject *first;
} Arrival;

static void
arrival_free (gpointer data)
{
  Arrival *arrival = data;

  g_signal_handlers_disconnect_by_data (arrival->channel, arrival);
  g_object_unref (arrival->channel);
  g_clear_pointer (&arrival->first, json_object_unref);
  g_free (arrival);
}

static void
stop_hashing (KexPasswordGate *self)
{
  g_cancellable_cancel (self->hashing);
  g_clear_object (&self->hashing);
}

KexPasswordGate *
kex_password_gate_new (KexServer *server, KexGateOpened opened, gpointer owner)
{
  return g_memdup2 (&(KexPasswordGate){ server, opened, owner }, sizeof (KexPasswordGate));
}

void
kex_password_gate_free (KexPasswordGate *self)
{
  stop_hashing (self);
  g_queue_clear_full (&self->waiting, arrival_free);
  g_free (self->password);
  g_free (self);
}

/* Admitting a guest may end the server, and this gate with it. */
static void
use_verifier (KexPasswordGate *self, KexVerifier *verifier)
{
  const KexPasswordGate gate = *self;

  stop_hashing (self);
  g_queue_init (&self->waiting);
  if (self->generated)
    kex_server_set_verifier_for_newcomers (self->server, verifier);
  else
    kex_server_set_verifier (self->server, verifier);
  for (const GList *link = gate.waiting.head; link != NULL; link = link->next)
    gate.opened (gate.owner, ((Arrival *) link->data)->channel, ((Arrival *) link->data)->first);
  g_list_free_full (gate.waiting.head, arrival_free);
}

static void
on_hashed (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (KexVerifier) verifier = kex_verifier_new_finish (result, NULL);

  /* Only cancelling fails, and then the gate may be gone. */
  if (verifier != NULL)
    use_verifier (user_data, verifier);
}

void
kex_password_gate_set (KexPasswordGate *self, const char *password)
{
  g_autofree char *old = self->password;

  self->password = g_strdup (password);
  self->generated = FALSE;
  if (password == NULL)
    {
      use_verifier (self, NULL);
      return;
    }
  stop_hashing (self);
  self->hashing = g_cancellable_new ();
  kex_verifier_new_async (password, self->hashing, on_hashed, self);
}

void
kex_password_gate_generate (KexPasswordGate *self)
{
  g_autofree char *password = kex_invite_message_new_password ();

  kex_password_gate_set (self, password);
  self->generated = TRUE;
}

gboolean
kex_password_gate_is_generated (const KexPasswordGate *self)
{
  return self->generated;
}

const char *
kex_password_gate_get (const KexPasswordGate *self)
{
  return self->password;
}

gboolean
kex_password_gate_has_password (const KexPasswordGate *self)
{
  return self->hashing != NULL || kex_server_has_password (self->server);
}

static void
keep_first (Arrival *arrival, JsonObject *message)
{
  if (arrival->first == NULL && message != NULL)
    arrival->first = json_object_ref (message);
}

gboolean
kex_password_gate_hold (KexPasswordGate *self, KexChannel *channel, JsonObject *first)
{
  Arrival *arrival;

  if (self->hashing == NULL)
    return FALSE;

  arrival = g_new0 (Arrival, 1);
  arrival->channel = g_object_ref (channel);
  keep_first (arrival, first);
  g_signal_connect_swapped (channel, "message", G_CALLBACK (keep_first), arrival);
  g_queue_push_tail (&self->waiting, arrival);
  return TRUE;
}
