/* Each line of the input is a message from the host, to the guest whose key is all "b". After each,
 * everything that a window shows is read; at the end the guest takes over from its copy. */

#include "client/kex-party-connection.h"
#include "failover/kex-replica.h"
#include "fuzz.h"
#include "net/kex-identity.h"
#include "server/kex-server.h"
#include "session/kex-host-connection.h"
#include "support/wait.h"

typedef struct
{
  KexParty *party;
  KexReplica *copy;
} Guest;

static void
check_text (const char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  for (; *text != '\0'; text = g_utf8_next_char (text))
    {
      const gunichar c = g_utf8_get_char (text);

      g_assert_false (g_unichar_iscntrl (c) || (c >= 0x202A && c <= 0x202E));
    }
}

static void
read_each (GListModel *list, void (*read) (gpointer item))
{
  for (guint i = 0; i < g_list_model_get_n_items (list); i++)
    {
      g_autoptr (GObject) item = g_list_model_get_item (list, i);

      read (item);
    }
}

static void
read_player (gpointer player)
{
  check_text (kex_player_get_display_name (player));
}

static void
read_seat (gpointer seat)
{
  check_text (kex_seat_get_display_name (seat));
  if (kex_seat_get_holder (seat) == KEX_HOLDER_PERSON)
    read_player (kex_seat_get_player (seat));
}

static void
read_line (gpointer line)
{
  check_text (kex_chat_line_get_name (line));
  check_text (kex_chat_line_get_text (line));
  g_assert_nonnull (kex_chat_line_get_time (line));
}

static void
read_chat (gpointer chat)
{
  read_each (chat, read_line);
}

static void
read_table (gpointer table)
{
  const KexMatch *match = kex_table_get_match (table);

  g_assert_cmpuint (g_list_model_get_n_items (kex_table_get_seats (table)), ==,
                    kex_table_get_setup (table)->seats);
  g_assert_true (match == NULL
                 || kex_setup_equal (kex_match_get_setup (match), kex_table_get_setup (table)));
  read_each (kex_table_get_seats (table), read_seat);
  read_each (kex_table_get_spectators (table), read_player);
  read_chat (kex_table_get_chat (table));
}

static void
use_table (gpointer table)
{
  if (kex_table_can_move (table))
    kex_table_move (table, "b1", NULL);
  if (kex_table_can_answer (table))
    kex_table_answer (table, TRUE);
  if (kex_table_can_offer (table, KEX_PROPOSAL_UNDO))
    kex_table_offer (table, KEX_PROPOSAL_UNDO);
  if (kex_table_can_rematch (table))
    kex_table_rematch (table);
}

static void
on_message (KexHostConnection *link, JsonObject *message, Guest *guest)
{
  if (kex_message_is (message, "keep"))
    {
      kex_replica_receive (guest->copy, message, NULL);
      return;
    }
  if (kex_message_is (message, "welcome"))
    kex_party_attach (guest->party, kex_host_connection_get_channel (link));
  kex_party_receive (guest->party, message);

  check_text (kex_party_get_name (guest->party));
  read_each (kex_party_get_players (guest->party), read_player);
  read_each (kex_party_get_standings (guest->party), read_player);
  read_each (kex_party_get_tables (guest->party), read_table);
  read_each (kex_party_get_private_chats (guest->party), read_chat);
  read_chat (kex_party_get_chat (guest->party));
}

static void
use_party (Guest *guest)
{
  run_pending ();
  read_each (kex_party_get_tables (guest->party), use_table);
  run_pending ();
  kex_party_detach (guest->party);
}

static KexHostConnection *
new_link (Guest *guest, KexChannel *channel)
{
  g_autoptr (JsonObject) hello = kex_party_new_hello (guest->party);
  KexHostConnection *link = kex_host_connection_new (channel, hello, NULL);

  g_signal_connect (link, "message", G_CALLBACK (on_message), guest);
  return link;
}

static void
listen_to_host (Guest *guest, const char *key, GStrv lines)
{
  g_autofree char *host_key = g_strnfill (KEX_KEY_LENGTH, 'a');
  g_autoptr (KexChannel) near_end = NULL;
  g_autoptr (KexChannel) far_end = NULL;
  g_autoptr (KexHostConnection) link = NULL;

  kex_channel_new_pair (key, host_key, &near_end, &far_end);
  link = new_link (guest, near_end);
  for (guint i = 0; lines[i] != NULL && *lines[i] != '\0'; i++)
    {
      g_autoptr (GBytes) line = g_bytes_new (lines[i], strlen (lines[i]));

      kex_channel_send_line (far_end, line);
    }
  use_party (guest);
}

static void
take_over (Guest *guest, const char *key)
{
  const KexServerConfig config = { .key = key, .seed = 1 };
  g_autoptr (KexServer) server =
      kex_server_new_from_documents (&config, kex_replica_get_documents (guest->copy), 0, NULL);
  g_autoptr (KexChannel) near_end = NULL;
  g_autoptr (KexChannel) far_end = NULL;
  g_autoptr (KexHostConnection) link = NULL;

  if (server == NULL)
    return;

  kex_channel_new_pair (key, key, &near_end, &far_end);
  link = new_link (guest, near_end);
  kex_server_add_guest (server, far_end, NULL);
  kex_server_drop_absent_keepers (server);
  use_party (guest);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_auto (GStrv) lines = split_lines (data, size);
  g_autofree char *key = g_strnfill (KEX_KEY_LENGTH, 'b');
  Guest guest = { .party = kex_party_new (key, "Bob"), .copy = kex_replica_new () };

  listen_to_host (&guest, key, lines);
  if (kex_replica_obeys_rules (guest.copy))
    take_over (&guest, key);

  g_object_unref (guest.party);
  kex_replica_free (guest.copy);
  run_pending ();
  return 0;
}
