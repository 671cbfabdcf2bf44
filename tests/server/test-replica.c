/* A keeper's copy takes patches from a host that need not be honest. */

#include "failover/kex-replica.h"

static KexKeepResult
receive (KexReplica *replica, gboolean reset, const char *documents)
{
  g_autofree char *text = g_strdup_printf ("{'type':'keep','reset':%s,'documents':{%s}}",
                                           reset ? "true" : "false", documents);
  g_autoptr (JsonObject) keep =
      kex_message_decode (g_strdelimit (text, "'", '"'), strlen (text), NULL);

  g_assert_nonnull (keep);
  return kex_replica_receive (replica, keep, NULL);
}

static const char *
get_log (KexReplica *replica)
{
  return kex_message_get_string (kex_message_get_object (kex_replica_get_documents (replica), "t"),
                                 "log", NULL);
}

static void
test_patches (void)
{
  static const char *const misfits[] = {
    "'t':[{'raise':'n','from':1},{'append':'log','text':' x'}]",
    "'t':[{'raise':'n','from':2},{'append':'n','text':' x'}]",
    "'t':[{'raise':'n','from':2},{'append':'log','text':7}]",
    "'t':[{'raise':'n','from':2},null]",
    "'t':[{'raise':'log','from':2}]",
    "'t':[{'raise':null}]",
    "'t':null,'absent':[{'raise':'n','from':2}]",
  };
  g_autoptr (KexReplica) replica = kex_replica_new ();
  g_autoptr (KexReplica) earlier = kex_replica_new ();

  receive (replica, TRUE, "'t':{'n':1,'log':'a1'}");
  kex_replica_apply (earlier, kex_replica_get_documents (replica), TRUE);
  g_assert_cmpint (
      receive (replica, FALSE, "'t':[{'raise':'n','from':1},{'append':'log','text':' b2'}]"), ==,
      KEX_KEEP_CHANGED);
  g_assert_cmpstr (get_log (earlier), ==, "a1");

  for (gsize i = 0; i < G_N_ELEMENTS (misfits); i++)
    g_assert_cmpint (receive (replica, FALSE, misfits[i]), ==, KEX_KEEP_REFUSED);
  g_assert_cmpint (receive (replica, TRUE, "'t':[{'raise':'n','from':2}]"), ==, KEX_KEEP_REFUSED);
  g_assert_cmpstr (get_log (replica), ==, "a1 b2");
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, NULL);
  g_test_add_func ("/replica/patches", test_patches);
  return g_test_run ();
}
