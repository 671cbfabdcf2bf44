#pragma once

#include "net/discovery/kex-avahi.h"
#include "net/discovery/kex-txt.h"

/* The nearby list's job on Avahi's thread: it keeps every Kex service resolved. */

/* One service on one interface and protocol. */
typedef struct
{
  char *service;                 /* tells it from the others */
  KexAnnouncement *announcement; /* NULL if it is gone, or no longer well-formed */
  char *host;                    /* an IP address, with its interface if that is needed */
} KexSighting;

/* `on_sighting` gets the owner and a KexSighting, on the main thread. */
KexAvahi *kex_resolver_start (GObject *owner, KexAvahiStateChanged state_changed,
                              KexAvahiCall on_sighting);
