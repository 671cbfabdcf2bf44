#include "server/model/kex-chat-history.h"

#include "core/kex-limits.h"

void
kex_chat_history_add (GQueue *history, GBytes *line)
{
  g_queue_push_tail (history, g_bytes_ref (line));
  if (history->length > KEX_MAX_CHAT_HISTORY)
    g_bytes_unref (g_queue_pop_head (history));
}

void
kex_chat_history_clear (GQueue *history)
{
  g_queue_clear_full (history, (GDestroyNotify) g_bytes_unref);
}

JsonObject *
kex_chat_message_new (const char *scope, const char *kind, guint player, const char *name,
                      const char *text)
{
  JsonObject *message = kex_message_new ("chat");

  json_object_set_string_member (message, "scope", scope);
  json_object_set_string_member (message, "kind", kind);
  json_object_set_int_member (message, "player", player);
  json_object_set_string_member (message, "name", name);
  if (text != NULL)
    json_object_set_string_member (message, "text", text);
  return message;
}
