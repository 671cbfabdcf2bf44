/* Whole matches between real sessions and servers, on a network that drops, delays, splits and
 * kills, with guests that keep no copy, and hosts that crash one after another. Every match must
 * end, everyone must end with the same log, and that log must have every action that any guest was
 * ever shown.
 *
 * In some matches people press Continue Here whenever it is offered, which may fork the party. Then
 * the actions that the presser had been shown must last, and each host must end with its guests.
 *
 *   test-faults [MATCHES [FIRST_SEED]]     KEX_TRACE=1 tells each match's story */

#include "client/computer.h"
#include "client/plain-guest.h"
#include "client/sim-disk.h"
#include "client/sim-network.h"

#define MAX_NODES 6
#define MAX_PLAIN 2
#define STEP_MS 250
#define FAULTY_SECONDS 150
#define FINISH_SECONDS 900

typedef struct
{
  Computer *computer;
  gboolean willing;
  gint64 restart_at;
  PlainGuest *plain; /* instead of a session */
} Node;

typedef struct
{
  guint breaks, splits, kills, quits, takeovers, doubts, repeats, presses;
} Tally;

static Node nodes[MAX_NODES + MAX_PLAIN]; /* the keepers, then the plain guests */
static const char *keys[MAX_NODES + 1];
static guint n_nodes, n_all;
static guint32 seed;
static guint n_matches = 40;
static guint32 first_seed = 1;
static KexMatch *confirmed; /* the longest log that anyone has been shown */
static KexSavedMatch *saved;
static gint64 started;
static gint64 heal_at;
static gint64 crash_again_at;
static gboolean impatient; /* people press Continue Here */
static gboolean forked;    /* one has, and `confirmed` grows no more */
static Tally tally;

static guint
roll (guint sides)
{
  return (guint) g_random_int_range (0, (gint32) sides);
}

/* Mostly short, sometimes long enough for seats to be given up. */
static gint64
roll_moment (void)
{
  static const guint longest[] = { 2, 12, 30, 100 };

  return g_get_monotonic_time ()
         + (100 + roll (longest[roll (G_N_ELEMENTS (longest))] * 1000)) * 1000;
}

static void
trace (const Node *node, const char *event, guint number)
{
  if (g_getenv ("KEX_TRACE") != NULL)
    g_printerr ("%7.2f  %c %s %u\n", (g_get_monotonic_time () - started) / 1e6,
                'A' + (int) (node - nodes), event, number);
}

static void
on_match_changed (KexTable *table, Node *node)
{
  const KexMatch *match = kex_table_get_match (table);
  const guint length = kex_match_get_length (match);

  trace (node, "has actions:", length);
  if (kex_match_count_shared (match, confirmed) < MIN (length, kex_match_get_length (confirmed)))
    g_error ("Seed %u: a confirmed action was replaced", seed);

  while (!forked && kex_match_get_length (confirmed) < length)
    kex_match_append (confirmed, kex_match_get_action (match, kex_match_get_length (confirmed)),
                      NULL);
}

static void
on_move_settled (KexTable *table, const char *move, gboolean played, Node *node)
{
  trace (node, "learns whether its move was played:", played);
  tally.doubts++;
}

static void
on_table_added (KexParty *party, KexTable *table, Node *node)
{
  g_signal_connect (table, "match-changed", G_CALLBACK (on_match_changed), node);
  g_signal_connect (table, "move-settled", G_CALLBACK (on_move_settled), node);
}

static void
on_changed (KexSession *session, Node *node)
{
  trace (node, kex_session_is_hosting (session) ? "hosts, in state" : "is a guest, in state",
         kex_session_get_state (session));
}

static void
on_host_changed (KexSession *session, Node *node)
{
  trace (node, "follows epoch", kex_party_get_epoch (kex_session_get_party (session)));
  tally.takeovers += kex_session_is_hosting (session);
}

static KexSession *
start (Node *node)
{
  KexSession *session = computer_new_session (node->computer);

  g_signal_connect (session, "changed", G_CALLBACK (on_changed), node);
  g_signal_connect (session, "host-changed", G_CALLBACK (on_host_changed), node);
  g_signal_connect (kex_session_get_party (session), "table-added", G_CALLBACK (on_table_added),
                    node);
  return session;
}

/* Hosting a saved party again is as much a person's say-so as Continue Here, so a computer declines
 * to host until that moment has passed. */
static void
restart (Node *node)
{
  trace (node, "restarts", 0);
  kex_profile_set_may_host (node->computer->profile, FALSE);
  kex_session_continue (start (node), saved);
}

static void
continue_here (Node *node)
{
  KexTable *table = computer_get_table (node->computer);
  g_autoptr (KexMatch) former = confirmed;
  const guint shown =
      table != NULL ? kex_match_count_shared (kex_table_get_match (table), former) : 0;

  trace (node, "presses Continue Here, with actions:", shown);
  tally.presses++;
  forked = TRUE;
  confirmed = kex_match_new (kex_match_get_setup (former));
  for (guint i = 0; i < shown; i++)
    kex_match_append (confirmed, kex_match_get_action (former, i), NULL);
  kex_session_continue_here (node->computer->session);
}

static void
act (Node *node, guint eagerness)
{
  Computer *computer = node->computer;
  KexTable *table = computer_get_table (computer);

  if (computer->session == NULL)
    {
      if (g_get_monotonic_time () >= node->restart_at)
        restart (node);
      return;
    }

  if (computer_is_in (computer, KEX_SESSION_ENDED))
    {
      /* The only ending there can be: a host that quit found nobody to hand over to. */
      g_assert_error (kex_session_get_error (computer->session), KEX_SESSION_ERROR,
                      KEX_SESSION_ERROR_HOST_QUIT);
      computer_quit (computer);
      node->restart_at = roll_moment ();
      return;
    }

  if (!computer_is_in (computer, KEX_SESSION_CONNECTING))
    kex_profile_set_may_host (computer->profile, node->willing);
  if (table != NULL && kex_table_can_move (table) && roll (eagerness) == 0)
    computer_move (computer, g_random_int ());
  else if (impatient && kex_session_can_continue_here (computer->session) && roll (40) == 0)
    continue_here (node);
  /* The opponent may have stayed in the other half. */
  else if (forked && table != NULL && kex_table_get_setup (table)->seats == 2 && roll (40) == 0
           && kex_table_can_cover (table, 3 - kex_table_get_local_seat (table)))
    kex_table_cover (table, 3 - kex_table_get_local_seat (table));
}

static void
set_zones (guint zones)
{
  for (guint i = 0; i < n_all; i++)
    {
      const guint zone = roll (zones);

      trace (&nodes[i], "is in zone", zone);
      sim_network_set_zone (nodes[i].computer->key, zone);
    }
  heal_at = zones > 1 ? roll_moment () : G_MAXINT64;
}

/* The host is picked more often than its share. */
static Node *
pick_victim (void)
{
  for (guint i = 0; i < n_nodes; i++)
    if (nodes[i].computer->session != NULL && kex_session_is_hosting (nodes[i].computer->session)
        && roll (3) == 0)
      return &nodes[i];
  return &nodes[roll (n_nodes)];
}

static void
crash (Node *node, gboolean noticed)
{
  tally.kills++;
  trace (node, "is killed", 0);
  sim_network_break (node->computer->key, noticed);
  sim_disk_crash (kex_profile_get_library (node->computer->profile));
  computer_kill (node->computer);
  node->restart_at = roll_moment ();
}

/* The successor dies too, at any moment from its election to well after it. */
static void
crash_again (void)
{
  for (guint i = 0; i < n_nodes && g_get_monotonic_time () >= crash_again_at; i++)
    if (nodes[i].computer->session != NULL && kex_session_is_hosting (nodes[i].computer->session))
      {
        tally.repeats++;
        crash (&nodes[i], roll (4) > 0);
        crash_again_at = roll (3) > 0 ? g_get_monotonic_time () + roll (12000) * 1000 : G_MAXINT64;
      }
}

static void
cause_fault (void)
{
  Node *node = pick_victim ();
  Computer *computer = node->computer;
  const guint kind = roll (10);

  if (kind < 2)
    {
      tally.splits++;
      set_zones (2 + roll (2));
    }
  else if (kind < 4)
    sim_network_set_delay (roll (2) == 0 ? 20 : 800);
  else if (computer->session != NULL && kind < 6)
    {
      tally.breaks++;
      trace (node, "loses its connections", 0);
      sim_network_break (computer->key, roll (2));
    }
  else if (computer->session != NULL && kind < 9)
    {
      crash (node, roll (2));
      if (roll (4) == 0)
        crash_again_at = g_get_monotonic_time () + roll (12000) * 1000;
    }
  else if (computer->session != NULL)
    {
      tally.quits++;
      trace (node, "quits", 0);
      computer_quit (computer);
      node->restart_at = roll_moment ();
    }
}

static void
step (guint eagerness)
{
  virtual_clock_advance (1 + roll (2 * STEP_MS));
  for (guint i = 0; i < n_nodes; i++)
    act (&nodes[i], eagerness);
}

static void
gather (void)
{
  const guint seats = n_nodes + roll (2);
  KexPlan plan = plan_kex ("4x4", seats);

  if (seats > n_nodes)
    kex_plan_set_bot (&plan, seats, KEX_LEVEL_2);
  confirmed = kex_match_new (&plan.setup);
  saved = sim_disk_new_saved_match (&plan.setup);
  sim_network_name ("a.test", nodes[0].computer->key);
  for (guint i = 0; i < n_nodes; i++)
    {
      nodes[i].willing = i < 2 || roll (4) > 0;
      kex_profile_set_may_host (nodes[i].computer->profile, nodes[i].willing);
      if (i == 0)
        g_assert_true (kex_session_host (start (&nodes[0]), &plan, NULL, NULL, NULL));
      else
        kex_session_join_address (start (&nodes[i]), "a.test");
      virtual_clock_advance (1000);
      keys[i] = nodes[i].computer->key;
    }
  keys[n_nodes] = NULL;
  for (guint i = n_nodes; i < n_all; i++)
    {
      nodes[i].plain = plain_guest_new (nodes[i].computer->profile, keys);
      g_signal_connect (plain_guest_get_party (nodes[i].plain), "table-added",
                        G_CALLBACK (on_table_added), &nodes[i]);
    }
  kex_table_start (computer_get_table (nodes[0].computer));
  virtual_clock_advance (1000);
  g_assert_cmpint (kex_table_get_phase (computer_get_table (nodes[0].computer)), ==,
                   KEX_PHASE_PLAYING);
}

/* NULL while it has no steady host. */
static KexParty *
get_party (const Node *node)
{
  KexParty *party = node->plain != NULL ? plain_guest_get_party (node->plain) : NULL;

  if (computer_is_in (node->computer, KEX_SESSION_ACTIVE))
    party = computer_get_party (node->computer);
  return party != NULL && kex_party_get_connected (party) ? party : NULL;
}

static guint
find_host (KexParty *party)
{
  guint i = 0;

  while (!g_str_has_prefix (kex_player_get_identity (kex_party_get_host (party)), keys[i]))
    i++;
  return i;
}

/* Everybody is with a host, and has its finished match. There is one host, unless the party has
 * forked into halves that each have a guest. One who was away at the end has left the table. */
static gboolean
is_settled (void)
{
  const KexMatch *matches[MAX_NODES] = { NULL };
  guint sizes[MAX_NODES] = { 0 };

  for (guint i = 0; i < n_all; i++)
    {
      KexParty *party = get_party (&nodes[i]);
      KexTable *table = party != NULL ? kex_party_get_current_table (party) : NULL;
      const KexMatch *match = table != NULL ? kex_table_get_match (table) : NULL;
      guint host;

      if (party == NULL || kex_party_get_host (party) == NULL
          || (match != NULL && !kex_match_is_over (match)))
        return FALSE;
      host = find_host (party);
      sizes[host]++;
      if (match == NULL)
        continue;
      if (matches[host] == NULL)
        matches[host] = forked ? match : confirmed;
      if (kex_match_count_shared (match, matches[host]) != kex_match_get_length (matches[host]))
        return FALSE;
    }

  for (guint i = 0; i < n_nodes; i++)
    if ((sizes[i] > 0) != kex_session_is_hosting (nodes[i].computer->session)
        || (sizes[i] > 0 && sizes[i] < (forked ? 2 : n_all)))
      return FALSE;
  return forked || kex_match_is_over (confirmed);
}

static void
play_match (void)
{
  sim_network_reset (seed);
  sim_disk_reset (seed);
  sim_network_set_delay (20);
  started = g_get_monotonic_time ();
  heal_at = crash_again_at = G_MAXINT64;
  n_nodes = 2 + roll (MAX_NODES - 1);
  n_all = n_nodes + roll (MAX_PLAIN + 1);
  impatient = roll (4) == 0;
  forked = FALSE;
  gather ();

  while (!kex_match_is_over (confirmed)
         && g_get_monotonic_time () - started < FAULTY_SECONDS * G_TIME_SPAN_SECOND)
    {
      step (6);
      if (g_get_monotonic_time () >= heal_at)
        set_zones (1);
      crash_again ();
      if (roll (24) == 0)
        cause_fault ();
    }

  set_zones (1);
  while (!is_settled ())
    {
      if (g_get_monotonic_time () - started > FINISH_SECONDS * G_TIME_SPAN_SECOND)
        g_error ("Seed %u: the party never came together to finish its match", seed);
      step (1);
    }

  for (guint i = 0; i < n_nodes; i++)
    computer_kill (nodes[i].computer);
  for (guint i = n_nodes; i < n_all; i++)
    g_clear_pointer (&nodes[i].plain, plain_guest_free);
  virtual_clock_advance (KEX_HANDSHAKE_SECONDS * 1000);
  g_clear_pointer (&confirmed, kex_match_free);
  g_clear_object (&saved);
}

static void
test_matches (void)
{
  sim_network_reset (0);
  for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
    nodes[i].computer = computer_new ((const char[]){ (char) ('A' + i), '\0' });

  for (seed = first_seed; seed < first_seed + n_matches; seed++)
    play_match ();

  g_test_message (
      "%u matches: %u breaks, %u splits, %u kills (%u in a row), %u quits, %u changes of host, "
      "%u moves in doubt, %u presses of Continue Here",
      n_matches, tally.breaks, tally.splits, tally.kills, tally.repeats, tally.quits,
      tally.takeovers, tally.doubts, tally.presses);
  if (n_matches >= 40)
    {
      g_assert_cmpuint (tally.takeovers, >, n_matches / 4);
      g_assert_cmpuint (tally.repeats, >, 0);
      g_assert_cmpuint (tally.presses, >, 0);
    }
  for (guint i = 0; i < G_N_ELEMENTS (nodes); i++)
    computer_free (nodes[i].computer);
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  if (argc > 1)
    n_matches = (guint) g_ascii_strtoull (argv[1], NULL, 10);
  if (argc > 2)
    first_seed = (guint32) g_ascii_strtoull (argv[2], NULL, 10);

  g_test_add_func ("/faults/matches", test_matches);
  return g_test_run ();
}
