#include "server/kex-lobby.h"

#include "server/kex-documents.h"
#include "server/kex-guest.h"
#include "server/kex-referee.h"
#include "server/kex-roster.h"
#include "server/kex-table-json.h"

/* A dedicated server gathers the news that nobody is waiting for, so that the cost of a busy table
 * does not grow with the number of guests elsewhere. */
#define GATHER_MS 250

/* Stamps the computers at the table, sending each the line if there is one. */
static void
stamp_audience (KexHostTable *table, GBytes *line)
{
  g_autoptr (GPtrArray) people = kex_host_table_list_people (table);
  const guint64 stamp = ++table->server->audience_stamp;

  for (guint i = 0; i < people->len; i++)
    {
      KexComputer *computer = ((KexHostPlayer *) people->pdata[i])->computer;

      if (computer->audience_stamp != stamp && line != NULL)
        kex_guest_send_line (computer->guest, line);
      computer->audience_stamp = stamp;
    }
}

void
kex_lobby_send_to_table (KexHostTable *table, GBytes *line)
{
  stamp_audience (table, line);
}

static void
tell_outsiders (KexHostTable *table)
{
  g_autoptr (GBytes) line = kex_table_json_encode (table, FALSE);
  GHashTableIter iter;
  gpointer value;

  table->stale = FALSE;
  stamp_audience (table, NULL);
  g_hash_table_iter_init (&iter, table->server->computers);
  while (g_hash_table_iter_next (&iter, NULL, &value))
    {
      const KexComputer *computer = value;

      if (computer->audience_stamp != table->server->audience_stamp)
        kex_guest_send_line (computer->guest, line);
    }
}

static void
tell_everyone (KexHostPlayer *player)
{
  player->stale = FALSE;
  kex_guests_send_line (player->computer->server, player->line);
}

static void
send_gathered (KexServer *server)
{
  g_clear_handle_id (&server->lobby_timer, g_source_remove);

  for (guint i = 0; i < server->players->len; i++)
    if (((KexHostPlayer *) server->players->pdata[i])->stale)
      tell_everyone (server->players->pdata[i]);
  for (guint i = 0; i < server->tables->len; i++)
    if (((KexHostTable *) server->tables->pdata[i])->stale)
      tell_outsiders (server->tables->pdata[i]);
}

static void
on_gathered (gpointer user_data)
{
  KexServer *server = user_data;

  server->lobby_timer = 0;
  send_gathered (server);
  kex_server_commit (server);
}

static void
send_soon (KexServer *server)
{
  if (!server->dedicated)
    send_gathered (server);
  else if (server->lobby_timer == 0)
    server->lobby_timer = g_timeout_add_once (GATHER_MS, on_gathered, server);
}

static void
note_player (KexHostPlayer *player)
{
  kex_host_player_encode (player);
  kex_documents_touch_player (player);
}

void
kex_lobby_publish_player (KexHostPlayer *player)
{
  note_player (player);
  tell_everyone (player);
}

void
kex_lobby_publish_standings (KexHostPlayer *player)
{
  note_player (player);
  player->stale = TRUE;
  send_soon (player->computer->server);
}

static void
send_gone (KexServer *server, const char *type, guint id)
{
  g_autoptr (JsonObject) message = kex_message_new (type);
  g_autoptr (GBytes) line = NULL;

  json_object_set_int_member (message, "id", id);
  line = kex_message_encode (message);
  kex_guests_send_line (server, line);
}

void
kex_lobby_publish_player_gone (KexHostPlayer *player)
{
  /* Some guests may still see the player at a table. */
  send_gathered (player->computer->server);
  send_gone (player->computer->server, "player-gone", player->id);
  kex_documents_touch_player (player);
}

void
kex_lobby_publish_table (KexHostTable *table)
{
  g_autoptr (GBytes) line = NULL;

  kex_referee_update (table->referee);
  line = kex_table_json_encode (table, TRUE);
  kex_lobby_send_to_table (table, line);
  kex_documents_touch_table (table);
  table->stale = TRUE;
  send_soon (table->server);
}

void
kex_lobby_close_table (KexHostTable *table)
{
  send_gone (table->server, "table-gone", table->id);
  kex_documents_touch_table (table);
  g_ptr_array_remove (table->server->tables, table);
}

void
kex_lobby_send_table (KexHostTable *table, KexComputer *computer)
{
  g_autoptr (GBytes) line =
      kex_table_json_encode (table, kex_host_table_is_visited_by (table, computer));

  kex_guest_send_line (computer->guest, line);
}

void
kex_lobby_send_all (KexComputer *computer)
{
  const KexServer *server = computer->server;

  for (guint i = 0; i < server->players->len; i++)
    kex_guest_send_line (computer->guest, ((KexHostPlayer *) server->players->pdata[i])->line);
  for (guint i = 0; i < server->tables->len; i++)
    kex_lobby_send_table (server->tables->pdata[i], computer);
}
