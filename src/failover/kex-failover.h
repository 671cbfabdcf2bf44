#pragma once

#include "failover/kex-command.h"
#include "failover/kex-keeper.h"

/* Who hosts the party next, as one computer works it out. An event and the time go in, and commands
 * come out; it has no clock, connection or file of its own. docs/protocol.md, "Changing host", has
 * the rules, and docs/architecture.md a diagram of the states. */
typedef struct KexFailover KexFailover;

#define KEX_FAILOVER_TICK_MS 500

typedef enum
{
  KEX_FAILOVER_IDLE,      /* not in a party yet, waiting for a password, or out of it */
  KEX_FAILOVER_JOINING,   /* connected to a host that is not ready yet, or is stalled */
  KEX_FAILOVER_FOLLOWING, /* the guest of a steady host */
  KEX_FAILOVER_SEEKING,   /* without a host */
  KEX_FAILOVER_CLAIMING,  /* counting votes */
  KEX_FAILOVER_HOSTING,
  KEX_FAILOVER_STALLED, /* hosting, with too few keepers to confirm anything */
} KexFailoverState;

typedef enum
{
  KEX_EVENT_TICK,          /* every KEX_FAILOVER_TICK_MS, while kex_failover_needs_ticks() */
  KEX_EVENT_RESTORED,      /* the keeper has a saved party, which is to go on */
  KEX_EVENT_CONTINUE_HERE, /* a person's say-so */
  KEX_EVENT_STOPPED,
  KEX_EVENT_KEEPER_CHANGED, /* by another hand than this machine's */
  KEX_EVENT_VOTE_SAVED,     /* `key` and `message`, as in KEX_COMMAND_SAVE_VOTE */
  KEX_EVENT_SERVING,        /* this computer's server has started */

  /* On the connection to another computer's server */
  KEX_EVENT_HOST_JOINING, /* `key` has welcomed this computer, or has stalled */
  KEX_EVENT_HOST_READY,
  KEX_EVENT_HOST_LOST,
  KEX_EVENT_HOST_HANDED_OVER, /* to this computer */
  KEX_EVENT_HOST_REFUSED,     /* the answer to KEX_COMMAND_PROBE_HOST, if the port is closed */
  KEX_EVENT_LEASE_GRANTED,
  KEX_EVENT_LEASE_REFUSED,

  /* Between peers. A contact was dialled from here; a caller has dialled this computer. */
  KEX_EVENT_CONTACT_REACHED, /* `key` */
  KEX_EVENT_CONTACT_MESSAGE, /* `key`, `message` */
  KEX_EVENT_CALLER_MESSAGE,  /* `key`, `address`, `message` */
  KEX_EVENT_CALLER_GONE,     /* `key` */
} KexEventKind;

typedef struct
{
  KexEventKind kind;
  const char *key;
  const char *address;
  JsonObject *message;

  /* With every event, how things stand here */
  gboolean willing;   /* to host, and listening */
  gboolean may_lease; /* the host grants leases, and this computer's disk takes what it sends */
  gboolean stalled;   /* this computer's server */
  gboolean alone;     /* that server has no other computer as a guest */
} KexEvent;

/* Borrows `keeper`, and changes it. */
KexFailover *kex_failover_new (KexKeeper *keeper, guint32 seed);
void kex_failover_free (KexFailover *self);

/* `now` is in microseconds, above 0, on a clock that goes on while the computer sleeps. */
void kex_failover_handle (KexFailover *self, const KexEvent *event, gint64 now);
/* The next thing to do, or NULL. Doing it may cause more events. */
KexCommand *kex_failover_pop_command (KexFailover *self);

KexFailoverState kex_failover_get_state (KexFailover *self);
gboolean kex_failover_needs_ticks (KexFailover *self);
/* NULL unless Continue Here is on offer. Then it is the key of the computer, of those in touch with
 * this one, where it is best pressed. */
const char *kex_failover_get_suggested_host (KexFailover *self);
