#include "client/computer.h"

#include "client/sim-network.h"
#include "games/kex-games.h"
#include "store/kex-journal.h"

#define STEP_MS 50

static guint n_computers;

/* Both wait for the disk, or a slow one would look like a computer that has stopped answering. */
void
advance_step (gint64 deadline, const char *what)
{
  if (g_get_monotonic_time () >= deadline)
    g_error ("Out of time at %s", what);

  kex_journal_flush_all ();
  virtual_clock_advance (STEP_MS);
}

void
advance_seconds (guint seconds)
{
  for (guint i = 0; i < seconds * 2; i++)
    {
      kex_journal_flush_all ();
      virtual_clock_advance (500);
    }
}

Computer *
computer_new (const char *name)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *lower = g_ascii_strdown (name, -1);
  g_autofree char *host = g_strconcat (lower, ".test", NULL);
  Computer *self = g_new0 (Computer, 1);

  self->profile = kex_profile_open (name, &error);
  g_assert_no_error (error);
  self->key = kex_profile_get_key (self->profile);
  sim_network_name (host, self->key);
  n_computers++;
  return self;
}

void
computer_free (Computer *self)
{
  computer_kill (self);
  g_object_add_weak_pointer (G_OBJECT (self->profile), (gpointer *) &self->profile);
  g_object_unref (self->profile);
  wait_until (self->profile == NULL);
  /* Attempts to connect end by the clock. */
  if (--n_computers == 0)
    virtual_clock_advance (KEX_HANDSHAKE_SECONDS * 1000);
  g_free (self);
}

KexSession *
computer_new_session (Computer *self)
{
  computer_quit (self);
  self->session = kex_session_new (self->profile, NULL);
  return self->session;
}

void
computer_kill (Computer *self)
{
  sim_network_break (self->key, TRUE);
  if (self->session != NULL)
    g_object_run_dispose (G_OBJECT (self->session));
  g_clear_object (&self->session);
}

static void
on_left (GObject *session, GAsyncResult *result, gpointer left)
{
  kex_session_leave_finish (KEX_SESSION (session), result);
  *(gboolean *) left = TRUE;
}

void
computer_quit (Computer *self)
{
  gboolean left = FALSE;

  if (self->session == NULL)
    return;

  kex_session_leave_async (self->session, on_left, &left);
  g_clear_object (&self->session);
  for (run_pending (); !left;)
    virtual_clock_advance (STEP_MS);
}

KexParty *
computer_get_party (Computer *self)
{
  return kex_session_get_party (self->session);
}

KexTable *
computer_get_table (Computer *self)
{
  return self->session != NULL ? kex_party_get_current_table (computer_get_party (self)) : NULL;
}

gboolean
computer_is_in (Computer *self, KexSessionState state)
{
  return self->session != NULL && kex_session_get_state (self->session) == state;
}

guint
computer_count_actions (Computer *self)
{
  KexTable *table = computer_get_table (self);

  return table != NULL ? kex_match_get_length (kex_table_get_match (table)) : 0;
}

void
computer_move (Computer *self, guint choice)
{
  g_autoptr (GError) error = NULL;
  KexTable *table = computer_get_table (self);
  const KexMatch *match = kex_table_get_match (table);
  const KexGame *game = kex_match_get_game (match);
  KexMove moves[KEX_MAX_MOVES];
  const guint count = game->list_moves (kex_match_get_position (match), moves);
  char text[KEX_MOVE_TEXT_SIZE];

  game->format_move (moves[choice % count], text);
  kex_table_move (table, text, &error);
  g_assert_no_error (error);
}

KexPlan
plan_kex (const char *size, guint seats)
{
  KexSetup setup;
  KexPlan plan;

  g_assert_true (kex_setup_init (&setup, kex_games_find ("kex"), size, seats, NULL));
  kex_plan_init (&plan, &setup);
  plan.options.shuffle = FALSE;
  return plan;
}
