#pragma once

#include <glib.h>

/* What a host tells the local network about its party. */
typedef struct
{
  const char *name;
  const char *party_id;
  const char *key;
  guint epoch;
  guint players;
  guint free_seats;
  guint protocol; /* the announcer ignores this, and says KEX_PROTOCOL_VERSION */
  guint16 port;
  gboolean needs_password;
} KexAnnouncement;

KexAnnouncement *kex_announcement_copy (const KexAnnouncement *self);
gboolean kex_announcement_equal (const KexAnnouncement *a, const KexAnnouncement *b);
void kex_announcement_free (KexAnnouncement *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexAnnouncement, kex_announcement_free)

typedef enum
{
  KEX_DISCOVERY_STARTING,
  KEX_DISCOVERY_RUNNING,
  KEX_DISCOVERY_NO_BUS,     /* there is no system bus */
  KEX_DISCOVERY_NO_DAEMON,  /* Avahi is not running, or a sandbox hides it */
  KEX_DISCOVERY_NOT_LISTED, /* Avahi runs, but does not publish this computer's party */
} KexDiscoveryState;

/* A translated sentence that says why discovery does not work; NULL if nothing is wrong. */
const char *kex_discovery_state_explain (KexDiscoveryState state);
