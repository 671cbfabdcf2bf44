#pragma once

#include "net/kex-listener.h"

/* One end of a connection, and all that has happened to it. */
typedef struct
{
  KexChannel *channel; /* NULL while connecting, and after a failure to */
  GPtrArray *messages;
  GError *error;
  guint times_closed;
} End;

/* A listener on a free port, and the ends that it has accepted. */
typedef struct
{
  KexIdentity *identity;
  KexListener *listener;
  GPtrArray *ends;
  char *address;
} Host;

/* Takes the channel. */
End *end_new (KexChannel *channel);
/* Starts connecting with a new identity. */
End *end_connect (const char *const *addresses, const char *key, GCancellable *cancellable);
void end_wait_for_outcome (End *end);
void end_free (End *end);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (End, end_free)

Host *host_new (void);
/* Connects a guest, and waits until both ends are there. */
End *host_add_guest (Host *host);
void host_free (Host *host);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Host, host_free)

/* A plain TCP connection to a port on loopback, from `source` if that is not NULL. */
GSocket *connect_plainly (guint16 port, const char *source);
