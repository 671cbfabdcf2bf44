#pragma once

#include "failover/kex-failover.h"
#include "host/kex-host.h"
#include "net/discovery/kex-nearby-list.h"
#include "session/kex-keeper-store.h"

/* Runs the failover machine: it gives it the clock and the other computers' messages, and carries
 * out its commands to the network and the disk. Disposing of it hangs up on all of them. */
#define KEX_TYPE_PEERS (kex_peers_get_type ())
G_DECLARE_FINAL_TYPE (KexPeers, kex_peers, KEX, PEERS, GObject)

typedef struct
{
  /* Fills in how things stand here. */
  void (*describe) (gpointer owner, KexEvent *event);
  /* For the commands to the server and the host. `channel` comes with KEX_COMMAND_FOLLOW. */
  void (*obey) (gpointer owner, const KexCommand *command, KexChannel *channel);
  /* kex_peers_get_suggested_host() has a new answer. */
  void (*changed) (gpointer owner);
} KexPeersFuncs;

/* `owner` is a GObject that lends `keeper` and outlives this. `nearby` may be NULL. */
KexPeers *kex_peers_new (KexIdentity *identity, KexNearbyList *nearby, KexHost *host,
                         KexKeeper *keeper, KexKeeperStore *store, const KexPeersFuncs *funcs,
                         gpointer owner);

void kex_peers_tell (KexPeers *self, KexEventKind kind);
/* KEX_EVENT_HOST_JOINING, for the host at the other end of `channel`. */
void kex_peers_tell_joining (KexPeers *self, KexChannel *channel);

/* As kex_failover_get_suggested_host(). */
const char *kex_peers_get_suggested_host (KexPeers *self);
