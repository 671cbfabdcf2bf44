#include "net/discovery/kex-avahi.h"

#include <avahi-glib/glib-watch.h>

#define RETRY_MS 1000

struct _KexAvahi
{
  GMainContext *context;
  int stopping; /* atomic */

  /* The main thread's */
  GObject *owner;
  KexAvahiStateChanged state_changed;
  KexDiscoveryState state;

  /* The worker's */
  const KexAvahiFuncs *funcs;
  gpointer job;
  AvahiGLibPoll *poll;
  AvahiClient *client;
  GSource *retry;
  gboolean begun;
};

typedef struct
{
  KexAvahi *avahi;
  KexAvahiCall call;
  gpointer payload;
  GDestroyNotify destroy;
} Errand;

static void
clear (gpointer data)
{
  KexAvahi *self = data;

  g_main_context_unref (self->context);
}

static void
errand_free (gpointer data)
{
  Errand *errand = data;

  if (errand->destroy != NULL)
    errand->destroy (errand->payload);
  g_atomic_rc_box_release_full (errand->avahi, clear);
  g_free (errand);
}

static void
send_errand (GMainContext *context, GSourceFunc run, Errand errand)
{
  g_autoptr (GSource) source = g_idle_source_new ();

  g_atomic_rc_box_acquire (errand.avahi);
  g_source_set_priority (source, G_PRIORITY_DEFAULT);
  g_source_set_callback (source, run, g_memdup2 (&errand, sizeof errand), errand_free);
  g_source_attach (source, context);
}

static gboolean
run_for_owner (gpointer data)
{
  const Errand *errand = data;

  if (errand->avahi->owner != NULL)
    {
      g_autoptr (GObject) owner = g_object_ref (errand->avahi->owner);

      errand->call (owner, errand->payload);
    }
  return G_SOURCE_REMOVE;
}

static gboolean
run_for_job (gpointer data)
{
  const Errand *errand = data;

  errand->call (errand->avahi->job, errand->payload);
  return G_SOURCE_REMOVE;
}

static gboolean
change_state (gpointer data)
{
  const Errand *errand = data;
  const KexDiscoveryState state = *(const KexDiscoveryState *) errand->payload;

  if (errand->avahi->owner != NULL && state != errand->avahi->state)
    {
      errand->avahi->state = state;
      errand->avahi->state_changed (errand->avahi->owner);
    }
  return G_SOURCE_REMOVE;
}

void
kex_avahi_report_state (KexAvahi *self, KexDiscoveryState state)
{
  send_errand (NULL, change_state,
               (Errand){ self, NULL, g_memdup2 (&state, sizeof state), g_free });
}

static void
end_job (KexAvahi *self)
{
  if (self->begun)
    self->funcs->end (self->job);
  self->begun = FALSE;
}

/* The first call comes before avahi_client_new() has returned. */
static void
on_client_state (AvahiClient *client, AvahiClientState state, void *user_data)
{
  KexAvahi *self = user_data;

  if (state == AVAHI_CLIENT_FAILURE)
    {
      kex_avahi_report_state (self, KEX_DISCOVERY_NO_DAEMON);
      kex_avahi_restart (self);
    }
  else if (state == AVAHI_CLIENT_CONNECTING)
    kex_avahi_report_state (self, KEX_DISCOVERY_NO_DAEMON);
  else if (state != AVAHI_CLIENT_S_RUNNING)
    end_job (self); /* the computer's name is changing, and every record with it */
  else if (!self->begun)
    {
      self->begun = TRUE;
      self->funcs->begin (self->job, self, client);
    }
}

static void
disconnect (KexAvahi *self)
{
  end_job (self);
  g_clear_pointer (&self->client, avahi_client_free);
  if (self->retry != NULL)
    g_source_destroy (self->retry);
  g_clear_pointer (&self->retry, g_source_unref);
}

static gboolean
reconnect (gpointer user_data)
{
  KexAvahi *self = user_data;

  disconnect (self);
  /* NO_FAIL waits for a missing daemon, but not for a missing bus. */
  self->client = avahi_client_new (avahi_glib_poll_get (self->poll), AVAHI_CLIENT_NO_FAIL,
                                   on_client_state, self, NULL);
  if (self->client == NULL)
    {
      kex_avahi_report_state (self, KEX_DISCOVERY_NO_BUS);
      kex_avahi_restart (self);
    }
  return G_SOURCE_REMOVE;
}

static gpointer
work (gpointer data)
{
  KexAvahi *self = data;

  self->poll = avahi_glib_poll_new (self->context, G_PRIORITY_DEFAULT);
  reconnect (self);
  while (!g_atomic_int_get (&self->stopping))
    g_main_context_iteration (self->context, TRUE);

  disconnect (self);
  while (g_main_context_iteration (self->context, FALSE))
    continue;
  avahi_glib_poll_free (self->poll);
  self->funcs->free (self->job);
  g_atomic_rc_box_release_full (self, clear);
  return NULL;
}

KexAvahi *
kex_avahi_start (GObject *owner, KexAvahiStateChanged state_changed, const KexAvahiFuncs *funcs,
                 gpointer job)
{
  KexAvahi *self = g_atomic_rc_box_new0 (KexAvahi);

  self->context = g_main_context_new ();
  self->owner = owner;
  self->state_changed = state_changed;
  self->funcs = funcs;
  self->job = job;
  g_thread_unref (g_thread_new ("avahi", work, g_atomic_rc_box_acquire (self)));
  return self;
}

void
kex_avahi_stop (KexAvahi *self)
{
  self->owner = NULL;
  g_atomic_int_set (&self->stopping, TRUE);
  g_main_context_wakeup (self->context);
  g_atomic_rc_box_release_full (self, clear);
}

KexDiscoveryState
kex_avahi_get_state (KexAvahi *self)
{
  return self->state;
}

void
kex_avahi_tell_job (KexAvahi *self, KexAvahiCall call, gpointer payload, GDestroyNotify destroy)
{
  send_errand (self->context, run_for_job, (Errand){ self, call, payload, destroy });
}

void
kex_avahi_tell_owner (KexAvahi *self, KexAvahiCall call, gpointer payload, GDestroyNotify destroy)
{
  send_errand (NULL, run_for_owner, (Errand){ self, call, payload, destroy });
}

/* Later, because a client may not be freed inside its own callback. */
void
kex_avahi_restart (KexAvahi *self)
{
  if (self->retry != NULL)
    return;
  self->retry = g_timeout_source_new (RETRY_MS);
  g_source_set_callback (self->retry, reconnect, self, NULL);
  g_source_attach (self->retry, self->context);
}
