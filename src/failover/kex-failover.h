#pragma once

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

typedef enum
{
  /* To the network */
  KEX_COMMAND_SEEK, /* dial the contacts but `key` (optional); send `message` to all reached */
  KEX_COMMAND_STOP_SEEKING,
  KEX_COMMAND_TELL_CONTACT,   /* `key`, `message` */
  KEX_COMMAND_TELL_CALLER,    /* `key`, `message` */
  KEX_COMMAND_DISMISS_CALLER, /* `key` */
  KEX_COMMAND_PROBE_HOST,     /* dial the lost host once more, where it was */

  /* To the disk */
  KEX_COMMAND_SAVE_REPLICA,
  KEX_COMMAND_SAVE_VOTE, /* sync the keeper's notes; KEX_EVENT_VOTE_SAVED follows if that works */

  /* To this computer's server, and its connection to the host */
  KEX_COMMAND_WITHDRAW, /* drop both without a word */
  KEX_COMMAND_FOLLOW,   /* say hello to the contact `key` */
  KEX_COMMAND_ASK_FOR_LEASE,
  KEX_COMMAND_HOST, /* serve the replica: `epoch`, `appointed`; KEX_EVENT_SERVING follows */
  KEX_COMMAND_DROP_ABSENT_KEEPERS,
  KEX_COMMAND_NOT_FOUND, /* the saved party is nowhere, and this computer will not host it */
} KexCommandKind;

typedef struct
{
  KexCommandKind kind;
  char *key;
  JsonObject *message;
  guint epoch;
  gboolean appointed; /* by the last host, as its successor or its deputy */
} KexCommand;

void kex_command_free (KexCommand *command);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexCommand, kex_command_free)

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
