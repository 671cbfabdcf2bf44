#include "net/discovery/kex-announcer.h"

#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "net/discovery/kex-avahi.h"
#include "net/discovery/kex-txt.h"

#include <avahi-client/lookup.h>
#include <avahi-client/publish.h>
#include <avahi-common/error.h>

/* A service's name has 63 bytes, and one that is cut inside a character aborts the process. */
#define MAX_LABEL_BYTES 63
#define MAX_RENAMES 100
/* A new party seats its host a moment later, and a first record of "0 players" would stand for
 * seconds. */
#define SETTLE_MS 50
/* Avahi delays a record that changes more often. */
#define UPDATE_MS 1000

/* On Avahi's thread. */
typedef struct
{
  KexAvahi *avahi;
  AvahiEntryGroup *group;
  AvahiServiceResolver *check;
  KexAnnouncement *announcement;
  char *label; /* set while the service is in the group */
  guint collisions;
} Publisher;

struct _KexAnnouncer
{
  GObject parent_instance;

  KexAvahi *avahi;
  KexAnnouncement *latest;
  guint pause;
  gboolean unsent;
};

G_DEFINE_FINAL_TYPE (KexAnnouncer, kex_announcer, G_TYPE_OBJECT)

static char *
dup_label (const Publisher *publisher)
{
  g_autofree char *suffix = publisher->collisions > 0
                                ? g_strdup_printf (" #%u", publisher->collisions + 1)
                                : g_strdup ("");
  g_autofree char *name =
      kex_text_dup_clean (publisher->announcement->name, KEX_MAX_PARTY_NAME_CHARS);
  g_autofree char *start = kex_text_dup_cut (name, MAX_LABEL_BYTES - strlen (suffix));

  return g_strconcat (*start != '\0' ? start : "Kex", suffix, NULL);
}

static void
on_checked (AvahiServiceResolver *resolver, AvahiIfIndex interface, AvahiProtocol protocol,
            AvahiResolverEvent event, const char *name, const char *type, const char *domain,
            const char *host_name, const AvahiAddress *address, guint16 port, AvahiStringList *txt,
            AvahiLookupResultFlags flags, void *avahi)
{
  kex_avahi_report_state (avahi, event == AVAHI_RESOLVER_FOUND ? KEX_DISCOVERY_RUNNING
                                                               : KEX_DISCOVERY_NOT_LISTED);
}

/* With `disable-publishing` or without `publish-addresses`, Avahi takes a service that no guest
 * will find. The only way to tell is to look for it as a guest does. */
static int
commit_and_check (Publisher *publisher)
{
  AvahiClient *client = avahi_entry_group_get_client (publisher->group);
  const int status = avahi_entry_group_commit (publisher->group);

  if (status < 0)
    return status;
  publisher->check = avahi_service_resolver_new (
      client, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, publisher->label, KEX_SERVICE_TYPE, NULL,
      AVAHI_PROTO_UNSPEC, 0, on_checked, publisher->avahi);
  return publisher->check != NULL ? AVAHI_OK : avahi_client_errno (client);
}

/* A refusal stands until the daemon is restarted, which begins the job again anyway. */
static void
fail (Publisher *publisher, int status)
{
  kex_avahi_report_state (publisher->avahi, KEX_DISCOVERY_NOT_LISTED);
  if (status != AVAHI_ERR_NOT_PERMITTED)
    kex_avahi_restart (publisher->avahi);
}

static int
add_service (Publisher *publisher, AvahiStringList *txt)
{
  int status = AVAHI_ERR_COLLISION;

  /* A collision on this computer is an error at once; one on the network comes by callback. */
  for (guint i = 0; i < MAX_RENAMES && status == AVAHI_ERR_COLLISION; i++)
    {
      g_free (publisher->label);
      publisher->label = dup_label (publisher);
      status = avahi_entry_group_add_service_strlst (
          publisher->group, AVAHI_IF_UNSPEC, AVAHI_PROTO_UNSPEC, 0, publisher->label,
          KEX_SERVICE_TYPE, NULL, NULL, publisher->announcement->port, txt);
      publisher->collisions += status == AVAHI_ERR_COLLISION;
    }
  return status < 0 ? status : commit_and_check (publisher);
}

static void
publish (Publisher *publisher)
{
  AvahiStringList *txt;
  int status;

  if (publisher->group == NULL || publisher->announcement == NULL)
    return;

  txt = kex_txt_encode (publisher->announcement);
  if (publisher->label == NULL)
    status = add_service (publisher, txt);
  else
    status = avahi_entry_group_update_service_txt_strlst (publisher->group, AVAHI_IF_UNSPEC,
                                                          AVAHI_PROTO_UNSPEC, 0, publisher->label,
                                                          KEX_SERVICE_TYPE, NULL, txt);
  avahi_string_list_free (txt);
  if (status < 0)
    fail (publisher, status);
}

static void
withdraw (Publisher *publisher)
{
  g_clear_pointer (&publisher->check, avahi_service_resolver_free);
  if (publisher->label != NULL)
    avahi_entry_group_reset (publisher->group);
  g_clear_pointer (&publisher->label, g_free);
}

static void
on_group_state (AvahiEntryGroup *group, AvahiEntryGroupState state, void *user_data)
{
  Publisher *publisher = user_data;

  if (state == AVAHI_ENTRY_GROUP_FAILURE)
    fail (publisher, AVAHI_ERR_FAILURE);
  else if (state == AVAHI_ENTRY_GROUP_COLLISION)
    {
      publisher->collisions++;
      withdraw (publisher);
      publish (publisher);
    }
}

static void
publisher_update (gpointer job, gpointer payload)
{
  Publisher *publisher = job;
  const KexAnnouncement *announcement = payload;
  g_autoptr (KexAnnouncement) old = publisher->announcement;

  publisher->announcement = kex_announcement_copy (announcement);
  if (old != NULL
      && (old->port != announcement->port || !g_str_equal (old->name, announcement->name)))
    {
      publisher->collisions = 0;
      withdraw (publisher);
    }
  publish (publisher);
}

static void
publisher_begin (gpointer job, KexAvahi *avahi, AvahiClient *client)
{
  Publisher *publisher = job;

  publisher->avahi = avahi;
  publisher->group = avahi_entry_group_new (client, on_group_state, publisher);
  if (publisher->group != NULL)
    publish (publisher);
  else
    fail (publisher, avahi_client_errno (client));
}

static void
publisher_end (gpointer job)
{
  Publisher *publisher = job;

  g_clear_pointer (&publisher->check, avahi_service_resolver_free);
  g_clear_pointer (&publisher->group, avahi_entry_group_free);
  g_clear_pointer (&publisher->label, g_free);
}

static void
publisher_free (gpointer job)
{
  Publisher *publisher = job;

  g_clear_pointer (&publisher->announcement, kex_announcement_free);
  g_free (publisher);
}

static gboolean
send_latest (gpointer user_data)
{
  KexAnnouncer *self = user_data;

  self->pause = 0;
  if (self->unsent)
    {
      self->unsent = FALSE;
      self->pause = g_timeout_add (UPDATE_MS, send_latest, self);
      kex_avahi_tell_job (self->avahi, publisher_update, kex_announcement_copy (self->latest),
                          (GDestroyNotify) kex_announcement_free);
    }
  return G_SOURCE_REMOVE;
}

static void
on_state_changed (GObject *owner)
{
  g_signal_emit_by_name (owner, "state-changed");
}

static void
kex_announcer_dispose (GObject *object)
{
  KexAnnouncer *self = KEX_ANNOUNCER (object);

  g_clear_handle_id (&self->pause, g_source_remove);
  g_clear_pointer (&self->avahi, kex_avahi_stop);
  g_clear_pointer (&self->latest, kex_announcement_free);

  G_OBJECT_CLASS (kex_announcer_parent_class)->dispose (object);
}

static void
kex_announcer_class_init (KexAnnouncerClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_announcer_dispose;

  g_signal_new ("state-changed", KEX_TYPE_ANNOUNCER, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                G_TYPE_NONE, 0);
}

static void
kex_announcer_init (KexAnnouncer *self)
{
  static const KexAvahiFuncs funcs = { publisher_begin, publisher_end, publisher_free };

  self->avahi = kex_avahi_start (G_OBJECT (self), on_state_changed, &funcs, g_new0 (Publisher, 1));
}

KexAnnouncer *
kex_announcer_new (void)
{
  return g_object_new (KEX_TYPE_ANNOUNCER, NULL);
}

void
kex_announcer_update (KexAnnouncer *self, const KexAnnouncement *announcement)
{
  g_return_if_fail (KEX_IS_ANNOUNCER (self));

  if (self->latest != NULL && kex_announcement_equal (self->latest, announcement))
    return;

  g_clear_pointer (&self->latest, kex_announcement_free);
  self->latest = kex_announcement_copy (announcement);
  self->unsent = TRUE;
  if (self->pause == 0)
    self->pause = g_timeout_add (SETTLE_MS, send_latest, self);
}

KexDiscoveryState
kex_announcer_get_state (KexAnnouncer *self)
{
  g_return_val_if_fail (KEX_IS_ANNOUNCER (self), KEX_DISCOVERY_STARTING);

  return kex_avahi_get_state (self->avahi);
}
