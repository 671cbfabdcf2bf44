#include "server/kex-relay.h"

#include "core/kex-text.h"
#include "server/kex-guest.h"
#include "server/kex-lobby.h"
#include "server/kex-roster.h"

#include <glib/gi18n.h>

/* One line, as it is sent now and as it is sent again later. */
typedef struct
{
  GBytes *live;
  GBytes *past;
} Line;

static void
line_clear (Line *line)
{
  g_clear_pointer (&line->live, g_bytes_unref);
  g_clear_pointer (&line->past, g_bytes_unref);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Line, line_clear)

static JsonObject *
new_message (const char *kind, guint player, const char *name, const char *text)
{
  JsonObject *message = kex_message_new ("chat");

  json_object_set_string_member (message, "kind", kind);
  json_object_set_int_member (message, "player", player);
  json_object_set_string_member (message, "name", name);
  if (text != NULL)
    json_object_set_string_member (message, "text", text);
  return message;
}

static Line
encode (KexServer *server, JsonObject *message, const char *scope)
{
  const gint64 now = g_get_real_time ();
  Line line;

  /* Taken from the clock, so that a new or restarted host does not use an id again. */
  server->last_chat_id = MAX (server->last_chat_id + 1, now);
  json_object_set_int_member (message, "id", server->last_chat_id);
  json_object_set_int_member (message, "time", now / G_USEC_PER_SEC);
  json_object_set_string_member (message, "scope", scope);

  line.live = kex_message_encode (message);
  json_object_set_boolean_member (message, "past", TRUE);
  line.past = kex_message_encode (message);
  return line;
}

static void
remember (GQueue *history, const Line *line)
{
  g_queue_push_tail (history, g_bytes_ref (line->past));
  if (history->length > KEX_MAX_CHAT_HISTORY)
    g_bytes_unref (g_queue_pop_head (history));
}

static void
tell_party (KexServer *server, JsonObject *message)
{
  g_auto (Line) line = encode (server, message, "party");

  kex_guests_send_line (server, line.live);
  remember (&server->chat, &line);
}

static void
tell_table (KexHostTable *table, JsonObject *message)
{
  g_auto (Line) line = { NULL };

  json_object_set_int_member (message, "table", table->id);
  line = encode (table->server, message, "table");
  kex_lobby_send_to_table (table, line.live);
  remember (&table->chat, &line);
}

static void
tell_computer (KexComputer *computer, const Line *line)
{
  kex_guest_send_line (computer->guest, line->live);
  remember (&computer->private_chat, line);
}

static void
tell_player (KexComputer *from, const KexHostPlayer *to, JsonObject *message)
{
  g_auto (Line) line = { NULL };

  json_object_set_int_member (message, "to", to->id);
  json_object_set_string_member (message, "to_name", to->name);
  line = encode (from->server, message, "private");
  tell_computer (from, &line);
  if (to->computer != from)
    tell_computer (to->computer, &line);
}

static gboolean
deliver (KexRequest *request, JsonObject *message, GError **error)
{
  const char *scope = kex_message_get_string (request->message, "scope", "");

  if (g_str_equal (scope, "party"))
    tell_party (request->server, message);
  else if (g_str_equal (scope, "table"))
    {
      if (!kex_request_find_table (request, error) || !kex_request_check_visitor (request, error))
        return FALSE;
      tell_table (request->table, message);
    }
  else if (g_str_equal (scope, "private"))
    {
      const KexHostPlayer *to = kex_request_find_player (request, "to", error);

      if (to == NULL)
        return FALSE;
      tell_player (request->computer, to, message);
    }
  else
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such chat"));
  return TRUE;
}

gboolean
kex_relay_handle_chat (KexRequest *request, GError **error)
{
  g_autofree char *text = kex_text_dup_clean (kex_message_get_string (request->message, "text", ""),
                                              KEX_MAX_CHAT_CHARS + 2);
  const gboolean emote = kex_message_get_bool (request->message, "emote", FALSE);
  g_autoptr (JsonObject) message = NULL;

  if (*text == '\0')
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("The message is empty"));
  if (g_utf8_strlen (text, -1) > KEX_MAX_CHAT_CHARS)
    return kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("The message is too long"));
  if (!kex_request_charge_chat (request, error))
    return FALSE;

  message = new_message (emote ? "emote" : "say", request->player->id, request->player->name, text);
  return deliver (request, message, error);
}

void
kex_relay_party_event (const KexHostPlayer *player, const char *kind, const char *text)
{
  g_autoptr (JsonObject) message = new_message (kind, player->id, player->name, text);

  tell_party (player->computer->server, message);
}

void
kex_relay_table_event (KexHostTable *table, const KexHostSeat *seat, const char *kind)
{
  g_autoptr (JsonObject) message =
      seat->player != NULL ? new_message (kind, seat->player->id, seat->player->name, NULL)
                           : new_message (kind, seat->bot_id, "", NULL);

  tell_table (table, message);
}

void
kex_relay_send_history (const GQueue *history, KexGuest *guest)
{
  for (const GList *link = history->head; link != NULL; link = link->next)
    kex_guest_send_line (guest, link->data);
}

void
kex_relay_clear_history (GQueue *history)
{
  g_queue_clear_full (history, (GDestroyNotify) g_bytes_unref);
}
