#include "failover/kex-command.h"

void
kex_command_free (KexCommand *command)
{
  g_clear_pointer (&command->message, json_object_unref);
  g_free (command->key);
  g_free (command);
}

KexCommand *
kex_command_push (GQueue *commands, KexCommandKind kind, const char *key, JsonObject *message)
{
  g_return_val_if_fail (commands != NULL, NULL);

  const KexCommand command = { .kind = kind, .key = g_strdup (key), .message = message };

  g_queue_push_tail (commands, g_memdup2 (&command, sizeof command));
  return g_queue_peek_tail (commands);
}
