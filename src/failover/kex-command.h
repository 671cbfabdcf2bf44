#pragma once

#include <json-glib/json-glib.h>

/* What the failover machine wants done. */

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

/* Appends one to `commands`, and returns it. Takes `message`; that and `key` are optional. */
KexCommand *kex_command_push (GQueue *commands, KexCommandKind kind, const char *key,
                              JsonObject *message);
