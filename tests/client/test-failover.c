/* The failover machine by itself. It is the computer b, in a party that a hosts at epoch 1. Keys
 * are one hex digit repeated, and JSON is written with ' for ". */

#include "failover/kex-failover.h"

#define SECOND G_TIME_SPAN_SECOND

typedef struct
{
  KexKeeper *keeper;
  KexFailover *failover;
  gint64 now;
  KexEvent standing; /* what goes with every event */
  GPtrArray *commands;
} Fixture;

static const char *
key_of (char digit)
{
  g_autofree char *key = g_strnfill (64, digit);

  return g_intern_string (key);
}

static JsonObject *
parse (const char *text)
{
  g_autofree char *json = g_strdelimit (g_strdup (text), "'", '"');
  g_autoptr (JsonNode) node = json_from_string (json, NULL);

  return json_node_dup_object (node);
}

static void
feed (Fixture *f, KexEventKind kind, char from, const char *text)
{
  g_autoptr (JsonObject) message = text != NULL ? parse (text) : NULL;
  KexEvent event = f->standing;

  event.kind = kind;
  event.key = from != 0 ? key_of (from) : NULL;
  event.message = message;
  kex_failover_handle (f->failover, &event, f->now);
  for (KexCommand *command; (command = kex_failover_pop_command (f->failover)) != NULL;)
    g_ptr_array_add (f->commands, command);
}

static void
tell (Fixture *f, KexEventKind kind)
{
  feed (f, kind, 0, NULL);
}

/* Meanwhile each of `seekers` says that it has no host. */
static void
pass (Fixture *f, GTimeSpan span, const char *seekers)
{
  for (const gint64 end = f->now + span; f->now < end;)
    {
      f->now += KEX_FAILOVER_TICK_MS * G_TIME_SPAN_MILLISECOND;
      for (const char *seeker = seekers; *seeker != '\0'; seeker++)
        feed (f, KEX_EVENT_CALLER_MESSAGE, *seeker,
              "{'type':'seek','party':'p','epoch':1,'copy':{'epoch':1,'serial':7}}");
      tell (f, KEX_EVENT_TICK);
    }
}

/* The last of this kind since the machine began, or NULL. */
static const KexCommand *
find (Fixture *f, KexCommandKind kind)
{
  for (guint i = f->commands->len; i-- > 0;)
    if (((const KexCommand *) f->commands->pdata[i])->kind == kind)
      return f->commands->pdata[i];
  return NULL;
}

#define assert_state(f, state)                                                                     \
  g_assert_cmpint (kex_failover_get_state ((f)->failover), ==, KEX_FAILOVER_##state)

static JsonObject *
get_party (Fixture *f)
{
  return kex_message_get_object (kex_replica_get_documents (kex_keeper_get_replica (f->keeper)),
                                 "party");
}

/* `listed` has a digit for each keeper. */
static void
set_up (Fixture *f, gconstpointer listed)
{
  g_autoptr (GString) keepers = g_string_new (NULL);
  g_autofree char *text = NULL;
  g_autoptr (JsonObject) saved = NULL;

  for (const char *digit = listed; *digit != '\0'; digit++)
    g_string_append_printf (keepers, ",{'key':'%s','willing':true,'port':1}", key_of (*digit));
  text = g_strdup_printf (
      "{'session':{'party':'p','reach':'players','contacts':[%s]},'counters':{'serial':7},"
      "'party':{'id':'p','epoch':1,'host':'%s','keepers':[%s]}}",
      keepers->str + 1, key_of ('a'), keepers->str + 1);
  saved = parse (text);
  f->keeper = kex_keeper_new (key_of ('b'));
  g_assert_true (kex_keeper_restore (f->keeper, saved, NULL));
  f->failover = kex_failover_new (f->keeper, 1);
  f->now = 1000 * SECOND;
  f->standing = (KexEvent){ .willing = TRUE, .may_lease = TRUE, .address = "192.0.2.9" };
  f->commands = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_command_free);
}

static void
tear_down (Fixture *f, gconstpointer data)
{
  g_ptr_array_unref (f->commands);
  kex_failover_free (f->failover);
  kex_keeper_free (f->keeper);
}

static void
join (Fixture *f)
{
  feed (f, KEX_EVENT_HOST_JOINING, 'a', NULL);
  assert_state (f, JOINING);
  tell (f, KEX_EVENT_HOST_READY);
  assert_state (f, FOLLOWING);
}

static void
lose_host (Fixture *f)
{
  join (f);
  tell (f, KEX_EVENT_HOST_LOST);
  assert_state (f, SEEKING);
}

static void
test_election (Fixture *f, gconstpointer data)
{
  lose_host (f);
  pass (f, 1.5 * SECOND, "c");
  assert_state (f, SEEKING);
  pass (f, 0.5 * SECOND, "c");
  assert_state (f, CLAIMING);
  g_assert_false (kex_message_is (find (f, KEX_COMMAND_TELL_CALLER)->message, "claim"));
  feed (f, KEX_EVENT_VOTE_SAVED, 0, "{'type':'claim','epoch':2}");
  g_assert_true (kex_message_is (find (f, KEX_COMMAND_TELL_CALLER)->message, "claim"));

  feed (f, KEX_EVENT_CALLER_MESSAGE, 'c', "{'type':'vote','epoch':3}");
  feed (f, KEX_EVENT_CALLER_MESSAGE, 'c',
        "{'type':'vote','epoch':2,'copy':{'epoch':1,'serial':8}}");
  g_assert_null (find (f, KEX_COMMAND_HOST));
  feed (f, KEX_EVENT_CALLER_MESSAGE, 'c', "{'type':'vote','epoch':2}");
  g_assert_cmpuint (find (f, KEX_COMMAND_HOST)->epoch, ==, 2);
  g_assert_false (find (f, KEX_COMMAND_HOST)->appointed);
  g_assert_null (find (f, KEX_COMMAND_DROP_ABSENT_KEEPERS));

  f->standing.stalled = TRUE;
  tell (f, KEX_EVENT_SERVING);
  assert_state (f, STALLED);
  f->standing.stalled = FALSE;
  tell (f, KEX_EVENT_TICK);
  assert_state (f, HOSTING);
}

static void
test_claim_lapses (Fixture *f, gconstpointer data)
{
  lose_host (f);
  pass (f, 2 * SECOND, "c");
  pass (f, 3 * SECOND, "");
  assert_state (f, SEEKING);
  feed (f, KEX_EVENT_CALLER_MESSAGE, 'c', "{'type':'vote','epoch':2}");
  g_assert_null (find (f, KEX_COMMAND_HOST));
}

static void
test_minority_waits (Fixture *f, gconstpointer data)
{
  lose_host (f);
  pass (f, 4.5 * SECOND, "c");
  tell (f, KEX_EVENT_CONTINUE_HERE);
  g_assert_null (kex_failover_get_suggested_host (f->failover));
  pass (f, 60 * SECOND, "c");
  g_assert_null (find (f, KEX_COMMAND_SAVE_VOTE));
  g_assert_null (find (f, KEX_COMMAND_HOST));
  g_assert_cmpstr (kex_failover_get_suggested_host (f->failover), ==, key_of ('b'));

  feed (f, KEX_EVENT_CONTACT_MESSAGE, 'c',
        "{'type':'status','party':'p','copy':{'epoch':1,'serial':8}}");
  g_assert_cmpstr (kex_failover_get_suggested_host (f->failover), ==, key_of ('c'));
  pass (f, 3 * SECOND, "");
  g_assert_cmpstr (kex_failover_get_suggested_host (f->failover), ==, key_of ('b'));

  tell (f, KEX_EVENT_CONTINUE_HERE);
  g_assert_cmpuint (find (f, KEX_COMMAND_HOST)->epoch, ==, 2);
  g_assert_nonnull (find (f, KEX_COMMAND_DROP_ABSENT_KEEPERS));
}

static void
test_one_vote_for_an_epoch (Fixture *f, gconstpointer data)
{
  join (f);
  feed (f, KEX_EVENT_CONTACT_MESSAGE, 'c', "{'type':'claim','epoch':2}");
  g_assert_null (find (f, KEX_COMMAND_SAVE_VOTE));

  tell (f, KEX_EVENT_HOST_LOST);
  feed (f, KEX_EVENT_CONTACT_MESSAGE, 'c', "{'type':'claim','epoch':2}");
  feed (f, KEX_EVENT_CONTACT_MESSAGE, 'd', "{'type':'claim','epoch':2}");
  g_assert_cmpstr (find (f, KEX_COMMAND_SAVE_VOTE)->key, ==, key_of ('c'));
  g_assert_true (kex_message_is (find (f, KEX_COMMAND_TELL_CONTACT)->message, "keep"));

  /* The old host counts again only once it has outlasted that election. */
  for (guint i = 0; i < 2; i++)
    {
      g_assert_null (find (f, KEX_COMMAND_FOLLOW));
      pass (f, 8 * SECOND, "");
      feed (f, KEX_EVENT_CONTACT_MESSAGE, 'a',
            "{'type':'status','party':'p','epoch':1,'hosting':true,'steady':true}");
    }
  g_assert_cmpstr (find (f, KEX_COMMAND_FOLLOW)->key, ==, key_of ('a'));
}

static void
test_takeover_within_the_lease (Fixture *f, gconstpointer data)
{
  join (f);
  g_assert_nonnull (find (f, KEX_COMMAND_ASK_FOR_LEASE));
  tell (f, KEX_EVENT_LEASE_GRANTED);
  tell (f, KEX_EVENT_HOST_LOST);
  g_assert_nonnull (find (f, KEX_COMMAND_PROBE_HOST));
  pass (f, 3.5 * SECOND, "");
  g_assert_null (find (f, KEX_COMMAND_HOST));
  tell (f, KEX_EVENT_HOST_REFUSED);
  g_assert_cmpuint (find (f, KEX_COMMAND_HOST)->epoch, ==, 2);
  g_assert_true (find (f, KEX_COMMAND_HOST)->appointed);
}

static void
test_lease_counts_from_the_asking (Fixture *f, gconstpointer data)
{
  join (f);
  pass (f, 4 * SECOND, "");
  tell (f, KEX_EVENT_LEASE_GRANTED);
  tell (f, KEX_EVENT_HOST_LOST);
  tell (f, KEX_EVENT_HOST_REFUSED);
  g_assert_null (find (f, KEX_COMMAND_HOST));
}

static void
test_vote_ends_the_lease (Fixture *f, gconstpointer data)
{
  join (f);
  tell (f, KEX_EVENT_LEASE_GRANTED);
  tell (f, KEX_EVENT_HOST_LOST);
  feed (f, KEX_EVENT_CONTACT_MESSAGE, 'a', "{'type':'claim','epoch':2}");
  tell (f, KEX_EVENT_HOST_REFUSED);
  g_assert_null (find (f, KEX_COMMAND_HOST));
}

static void
test_third_keeper_ends_the_lease (Fixture *f, gconstpointer data)
{
  JsonArray *keepers = kex_replica_get_keepers (kex_keeper_get_replica (f->keeper));

  join (f);
  json_array_add_object_element (keepers, parse ("{}"));
  tell (f, KEX_EVENT_KEEPER_CHANGED);
  json_array_remove_element (keepers, 2);
  tell (f, KEX_EVENT_KEEPER_CHANGED);
  tell (f, KEX_EVENT_LEASE_GRANTED);
  tell (f, KEX_EVENT_HOST_LOST);
  tell (f, KEX_EVENT_HOST_REFUSED);
  g_assert_null (find (f, KEX_COMMAND_HOST));
}

static void
test_older_host_grants_no_lease (Fixture *f, gconstpointer data)
{
  f->standing.may_lease = FALSE;
  lose_host (f);
  tell (f, KEX_EVENT_HOST_REFUSED);
  g_assert_null (find (f, KEX_COMMAND_ASK_FOR_LEASE));
  g_assert_null (find (f, KEX_COMMAND_HOST));
}

static void
test_no_majority_without_the_deputy (Fixture *f, gconstpointer data)
{
  json_object_set_string_member (get_party (f), "deputy", key_of ('c'));
  lose_host (f);
  pass (f, 30 * SECOND, "a");
  g_assert_null (find (f, KEX_COMMAND_SAVE_VOTE));
  pass (f, 2 * SECOND, "c");
  assert_state (f, CLAIMING);
}

static void
test_vote_waits_for_features (Fixture *f, gconstpointer data)
{
  g_autoptr (JsonObject) words = parse ("{'features':['juggling']}");

  json_object_set_member (get_party (f), "features", json_object_dup_member (words, "features"));
  json_object_set_member (
      kex_replica_find_keeper (kex_keeper_get_replica (f->keeper), key_of ('d')), "features",
      json_object_dup_member (words, "features"));
  lose_host (f);
  pass (f, 14 * SECOND, "cd");
  feed (f, KEX_EVENT_CONTACT_MESSAGE, 'c', "{'type':'claim','epoch':2}");
  g_assert_null (find (f, KEX_COMMAND_SAVE_VOTE));
  pass (f, SECOND, "cd");
  assert_state (f, CLAIMING);
}

static void
test_provisional_host_gives_way (Fixture *f, gconstpointer data)
{
  tell (f, KEX_EVENT_RESTORED);
  pass (f, 3.5 * SECOND, "");
  g_assert_null (find (f, KEX_COMMAND_HOST));
  pass (f, 0.5 * SECOND, "");
  kex_keeper_set_voted_epoch (f->keeper, find (f, KEX_COMMAND_HOST)->epoch);
  f->standing.alone = TRUE;
  tell (f, KEX_EVENT_SERVING);
  pass (f, SECOND, "a");
  assert_state (f, HOSTING);

  feed (f, KEX_EVENT_CALLER_MESSAGE, 'a',
        "{'type':'seek','party':'p','copy':{'epoch':1,'serial':8}}");
  assert_state (f, SEEKING);
  g_assert_cmpuint (kex_keeper_get_voted_epoch (f->keeper), ==, 1);
}

static void
test_lone_host_rejoins_the_party (Fixture *f, gconstpointer data)
{
  lose_host (f);
  pass (f, 2 * SECOND, "c");
  f->standing.alone = TRUE;
  tell (f, KEX_EVENT_SERVING);
  for (guint i = 0; i < 2; i++)
    {
      assert_state (f, HOSTING);
      pass (f, 8 * SECOND, "");
      feed (f, KEX_EVENT_CONTACT_MESSAGE, 'a',
            "{'type':'status','party':'p','epoch':1,'hosting':true,'steady':true}");
    }
  assert_state (f, JOINING);
}

static void
test_callers (Fixture *f, gconstpointer data)
{
  lose_host (f);
  feed (f, KEX_EVENT_CALLER_MESSAGE, 'f', "{'type':'seek','party':'p'}");
  g_assert_cmpstr (find (f, KEX_COMMAND_DISMISS_CALLER)->key, ==, key_of ('f'));
  g_assert_null (find (f, KEX_COMMAND_TELL_CALLER));

  feed (f, KEX_EVENT_CALLER_MESSAGE, 'a', "{'type':'seek','party':'p','hosting':true}");
  g_assert_cmpstr (
      kex_contacts_get_addresses (kex_keeper_get_contacts (f->keeper), key_of ('a'))[0], ==,
      "192.0.2.9:1");
}

int
main (int argc, char *argv[])
{
  g_test_init (&argc, &argv, NULL);

#define ADD(path, test, listed)                                                                    \
  g_test_add ("/failover/" path, Fixture, listed, set_up, test, tear_down)
  ADD ("election", test_election, "abc");
  ADD ("claim-lapses", test_claim_lapses, "abc");
  ADD ("minority-waits", test_minority_waits, "abcd");
  ADD ("one-vote-for-an-epoch", test_one_vote_for_an_epoch, "abcd");
  ADD ("takeover-within-the-lease", test_takeover_within_the_lease, "ab");
  ADD ("lease-counts-from-the-asking", test_lease_counts_from_the_asking, "ab");
  ADD ("vote-ends-the-lease", test_vote_ends_the_lease, "ab");
  ADD ("third-keeper-ends-the-lease", test_third_keeper_ends_the_lease, "ab");
  ADD ("older-host-grants-no-lease", test_older_host_grants_no_lease, "ab");
  ADD ("no-majority-without-the-deputy", test_no_majority_without_the_deputy, "abc");
  ADD ("vote-waits-for-features", test_vote_waits_for_features, "abcd");
  ADD ("provisional-host-gives-way", test_provisional_host_gives_way, "ab");
  ADD ("lone-host-rejoins-the-party", test_lone_host_rejoins_the_party, "abc");
  ADD ("callers", test_callers, "ab");
  return g_test_run ();
}
