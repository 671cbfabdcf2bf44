/* Loads the real kex-server over loopback: bench-load KEX_SERVER [fan-out|scale|memory|keepers] */

#include "host/kex-host.h"
#include "load.h"

#include <gio/gnetworking.h>
#include <stdlib.h>

#define FAN_OUT 64
#define FAN_OUT_MOVES 3000
#define SEATS_AT_SCALE 10
#define ROUNDS_AT_SCALE 10
#define MOVES_PER_ROUND 2000
#define MATCHES 10000
#define KEEPER_MATCHES 10
#define LATE_MOVE 450
#define MOVES_PER_SAMPLE 20
#define SAMPLE_ACTION                                                                              \
  "{\"type\":\"action\",\"table\":1,\"revision\":1000,\"seat\":10,\"action\":\"c4\","              \
  "\"hash\":\"0123456789abcdef\"}\n"

/* The baseline: blocking GnuTLS with no protocol. Each record from the first guest syncs one line,
 * as long as an action, to the disk that the server uses, and sends it to all of them. */
static void
run_bare_host (void)
{
  static const char ready[] = "{\"type\":\"ready\"}\n";
  g_autoptr (KexIdentity) identity = kex_identity_new (NULL);
  g_autoptr (GSocket) listener = g_socket_new (G_SOCKET_FAMILY_IPV4, G_SOCKET_TYPE_STREAM, 0, NULL);
  g_autoptr (GSocketAddress) address = g_inet_socket_address_new_from_string ("127.0.0.1", 0);
  gnutls_session_t sessions[FAN_OUT];
  char request[256];
  g_autofree char *path = NULL;
  const int journal = g_file_open_tmp ("kex-load-XXXXXX", &path, NULL);

  unlink (path);
  g_socket_bind (listener, address, FALSE, NULL);
  g_socket_set_option (listener, IPPROTO_TCP, TCP_NODELAY, TRUE, NULL);
  g_socket_listen (listener, NULL);
  g_object_unref (address);
  address = g_socket_get_local_address (listener, NULL);
  g_printerr ("port %u\n", g_inet_socket_address_get_port (G_INET_SOCKET_ADDRESS (address)));

  for (guint i = 0; i < FAN_OUT; i++)
    {
      int descriptor;

      g_socket_condition_wait (listener, G_IO_IN, NULL, NULL);
      descriptor = accept (g_socket_get_fd (listener), NULL, NULL);
      gnutls_init (&sessions[i], GNUTLS_SERVER);
      kex_identity_apply (identity, sessions[i]);
      gnutls_transport_set_int (sessions[i], descriptor);
      gnutls_handshake (sessions[i]);
      gnutls_record_recv (sessions[i], request, sizeof request);
      gnutls_record_send (sessions[i], ready, strlen (ready));
    }
  while (gnutls_record_recv (sessions[0], request, sizeof request) > 0)
    {
      if (write (journal, SAMPLE_ACTION, strlen (SAMPLE_ACTION)) < 0 || fdatasync (journal) != 0)
        g_error ("The baseline cannot write to %s", path);
      for (guint i = 0; i < FAN_OUT; i++)
        gnutls_record_send (sessions[i], SAMPLE_ACTION, strlen (SAMPLE_ACTION));
    }
}

static void
measure_fan_out (void)
{
  g_autoptr (Crowd) bare = crowd_new ((const char *[]){ "/proc/self/exe", "bare", NULL }, FAN_OUT);
  g_autoptr (Crowd) crowd = start_server ("fan-out", FAN_OUT);
  Table table = open_table (crowd, 0, FAN_OUT, "16x16");
  gint64 bare_times[FAN_OUT_MOVES];
  gint64 times[FAN_OUT_MOVES];
  double bare_time;
  double time;

  for (guint i = 0; i < FAN_OUT_MOVES; i++)
    {
      const gint64 start = g_get_monotonic_time ();

      member_ask (bare->members->pdata[0], FAN_OUT, "{'type':'move'}");
      bare_times[i] = g_get_monotonic_time () - start;
      times[i] = play (&table);
    }
  bare_time = find_median (bare_times, FAN_OUT_MOVES);
  time = find_median (times, FAN_OUT_MOVES);
  g_print ("A move to %d players: %.0f us; bare TLS and a sync: %.0f us; ratio %.2f (target 2)\n",
           FAN_OUT, time, bare_time, time / bare_time);
  kex_match_free (table.match);
}

/* Each table is at another stage of its match, so that matches end evenly. */
static Table *
open_tables (Crowd *crowd)
{
  const guint count = crowd->members->len / SEATS_AT_SCALE;
  Table *tables = g_new (Table, count);

  for (guint i = 0; i < count; i++)
    {
      tables[i] = open_table (crowd, i * SEATS_AT_SCALE, SEATS_AT_SCALE, "8x8");
      for (guint move = 0; move < 120 * i / count; move++)
        play (&tables[i]);
    }
  return tables;
}

/* One move at a time, so that the larger party gains nothing by handling several at once. */
static double
time_round (Crowd *crowd, Table *tables)
{
  const double start = crowd_get_host_cpu_us (crowd);

  for (guint i = 0; i < MOVES_PER_ROUND; i++)
    play (&tables[i % (crowd->members->len / SEATS_AT_SCALE)]);
  return crowd_get_host_cpu_us (crowd) - start;
}

static void
free_tables (Crowd *crowd, Table *tables)
{
  for (guint i = 0; i < crowd->members->len / SEATS_AT_SCALE; i++)
    kex_match_free (tables[i].match);
  g_free (tables);
}

static void
measure_scale (void)
{
  g_autoptr (Crowd) small = start_server ("small", 100);
  g_autoptr (Crowd) large = start_server ("large", 1000);
  Table *small_tables = open_tables (small);
  Table *large_tables = open_tables (large);
  double small_cost = 0;
  double large_cost = 0;

  for (guint round = 0; round < ROUNDS_AT_SCALE; round++)
    {
      small_cost += time_round (small, small_tables) / (ROUNDS_AT_SCALE * MOVES_PER_ROUND);
      large_cost += time_round (large, large_tables) / (ROUNDS_AT_SCALE * MOVES_PER_ROUND);
    }
  g_print ("Memory at 1,000 connections and 100 tables: %.1f KB each, all included (target 100)\n",
           crowd_get_host_kb (large) / large->members->len);
  g_print ("Processor time a move: %.0f us; at 100 and 10: %.0f us; ratio %.2f (target 1.5)\n",
           large_cost, small_cost, large_cost / small_cost);
  free_tables (small, small_tables);
  free_tables (large, large_tables);
}

/* Many guests take turns, to stay within each one's rate of requests. */
static void
measure_memory (void)
{
  g_autoptr (Crowd) crowd = start_server ("memory", 100);

  g_print ("Memory in KB after each 1,000 matches at a new table:");
  for (guint i = 1; i <= MATCHES; i++)
    {
      Table table = open_table (crowd, i % (crowd->members->len - 1), 2, "2x2");

      while (!kex_match_is_over (table.match))
        play (&table);
      member_ask (table.members[0], 1, "{'type':'close','tag':1,'table':%d}", (int) table.id);
      kex_match_free (table.match);
      if (i % 1000 == 0)
        g_print (" %.0f", crowd_get_host_kb (crowd));
    }
  g_print (" (target: flat)\n");
}

/* A party as a player's computer hosts it: unlike kex-server's, it has keepers. */
static void
run_players_host (const char *folder)
{
  g_autoptr (KexIdentity) identity = kex_identity_new (NULL);
  const KexServerConfig config = { .key = kex_identity_get_key (identity),
                                   .wait_for_storage = TRUE };
  g_autoptr (KexServer) server = kex_server_new (&config);
  g_autoptr (KexJournal) journal = kex_journal_new (folder);
  g_autoptr (KexHost) host = kex_host_new (identity);

  kex_host_set_announced (host, FALSE);
  kex_host_serve (host, server, journal);
  kex_host_listen (host, 0, KEX_PORT_EXACT, NULL);
  g_printerr ("port %u\n", kex_host_get_port (host));
  for (;;)
    g_main_context_iteration (NULL, TRUE);
}

typedef struct
{
  double bytes; /* to each keeper */
  double cpu_us;
} Cost;

static void
add_sample (Crowd *crowd, Table *table, Cost *cost)
{
  const guint64 bytes = crowd->bytes;
  const double cpu_us = crowd_get_host_cpu_us (crowd);
  const double moves = KEEPER_MATCHES * MOVES_PER_SAMPLE;

  for (guint i = 0; i < MOVES_PER_SAMPLE; i++)
    play (table);
  cost->bytes += (double) (crowd->bytes - bytes) / FAN_OUT / moves;
  cost->cpu_us += (crowd_get_host_cpu_us (crowd) - cpu_us) / moves;
}

static void
measure_keepers (void)
{
  g_autofree char *state = dup_state_folder ("keepers");
  g_autoptr (Crowd) crowd =
      crowd_new ((const char *[]){ "/proc/self/exe", "host", state, NULL }, 0);
  Cost early = { 0 };
  Cost late = { 0 };
  Table table;

  crowd->hello = ",'features':['patches'],'keeper':{}";
  crowd_grow (crowd, FAN_OUT);
  table = open_table (crowd, 0, FAN_OUT, "16x16");
  for (guint i = 0; i < KEEPER_MATCHES; i++)
    {
      /* The first move may bring a rematch, which is no part of a move's cost. */
      play (&table);
      add_sample (crowd, &table, &early);
      for (guint move = 1 + MOVES_PER_SAMPLE; move < LATE_MOVE - MOVES_PER_SAMPLE / 2; move++)
        play (&table);
      add_sample (crowd, &table, &late);
      g_assert_cmpuint (kex_match_get_length (table.match), >, LATE_MOVE);
      while (!kex_match_is_over (table.match))
        play (&table);
    }
  g_print ("Bytes a move to each of %d keepers: %.0f at move %d (target 500); %.0f at the start; "
           "ratio %.2f (target 1.2)\n",
           FAN_OUT, late.bytes, LATE_MOVE, early.bytes, late.bytes / early.bytes);
  g_print ("Processor time for it: %.0f us; %.0f us at the start; ratio %.2f (target 1.2)\n",
           late.cpu_us, early.cpu_us, late.cpu_us / early.cpu_us);
  kex_match_free (table.match);
}

int
main (int argc, char **argv)
{
  if (argc < 2)
    {
      g_printerr ("Usage: bench-load KEX_SERVER [fan-out|scale|memory|keepers]\n");
      return EXIT_FAILURE;
    }
  if (argc == 3 && g_str_equal (argv[1], "host"))
    run_players_host (argv[2]);
  if (g_str_equal (argv[1], "bare"))
    {
      run_bare_host ();
      return EXIT_SUCCESS;
    }

  load_begin (argv[1]);
  if (argc < 3 || g_str_equal (argv[2], "fan-out"))
    measure_fan_out ();
  if (argc < 3 || g_str_equal (argv[2], "scale"))
    measure_scale ();
  if (argc < 3 || g_str_equal (argv[2], "memory"))
    measure_memory ();
  if (argc < 3 || g_str_equal (argv[2], "keepers"))
    measure_keepers ();
  load_end ();
  return EXIT_SUCCESS;
}
