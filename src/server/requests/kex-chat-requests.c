#include "server/requests/kex-chat-requests.h"

#include "core/kex-text.h"
#include "server/model/kex-chat-history.h"
#include "server/requests/kex-team-requests.h"

#include <glib/gi18n.h>

static gboolean
address (KexRequest *request, const char *scope, JsonObject *line, GError **error)
{
  if (g_str_equal (scope, "table"))
    {
      if (!kex_request_find_table (request, error) || !kex_request_check_visitor (request, error))
        return FALSE;
      json_object_set_int_member (line, "table", request->table->id);
    }
  else if (g_str_equal (scope, "team"))
    {
      const KexModelTeam *team = kex_request_find_table (request, error)
                                     ? kex_request_find_own_team (request, error)
                                     : NULL;

      if (team == NULL)
        return FALSE;
      json_object_set_int_member (line, "table", request->table->id);
      json_object_set_int_member (line, "team", team->id);
    }
  else if (g_str_equal (scope, "private"))
    {
      const KexModelPlayer *to = kex_request_find_player (request, "to", error);

      if (to == NULL)
        return FALSE;
      json_object_set_int_member (line, "to", to->id);
      json_object_set_string_member (line, "to_name", to->name);
    }
  else if (!g_str_equal (scope, "party"))
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such chat"));
  return TRUE;
}

gboolean
kex_handle_chat (KexRequest *request, GError **error)
{
  g_autofree char *text = kex_text_dup_clean (kex_message_get_string (request->message, "text", ""),
                                              KEX_MAX_CHAT_CHARS + 2);
  const char *scope = kex_message_get_string (request->message, "scope", "");
  const char *kind = kex_message_get_bool (request->message, "emote", FALSE) ? "emote" : "say";
  g_autoptr (JsonObject) line =
      kex_chat_message_new (scope, kind, request->player->id, request->player->name, text);

  if (*text == '\0')
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The message is empty"));
  if (g_utf8_strlen (text, -1) > KEX_MAX_CHAT_CHARS)
    return kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("The message is too long"));
  if (!address (request, scope, line, error) || !kex_request_charge_chat (request, error))
    return FALSE;

  kex_changes_add (request->model->changes, KEX_CHANGE_CHAT, 0, request->computer->key, line);
  return TRUE;
}
