#pragma once

#include "session/kex-session.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

/* One person's Kex on the simulated network, where it is called "NAME.test". */
typedef struct
{
  KexProfile *profile;
  KexSession *session; /* NULL while Kex is not in a game */
  const char *key;
} Computer;

/* Moves the virtual clock on until `condition` holds, and fails if that takes over `seconds` of it.
 * The clock waits for the disk, but not for other threads. */
#define advance_until(condition, seconds)                                                          \
  for (const gint64 advance_started_ = g_get_monotonic_time (); !(condition);)                     \
  advance_step (advance_started_ + (seconds) *G_TIME_SPAN_SECOND, G_STRLOC ": " #condition)

void advance_step (gint64 deadline, const char *what);
void advance_seconds (guint seconds);

/* Its profile is in the test's data folder. */
Computer *computer_new (const char *name);
void computer_free (Computer *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Computer, computer_free)

KexSession *computer_new_session (Computer *self);
/* The process ends without a word. */
void computer_kill (Computer *self);
void computer_quit (Computer *self);

KexParty *computer_get_party (Computer *self);
/* NULL if there is none to show. */
KexTable *computer_get_table (Computer *self);
gboolean computer_is_in (Computer *self, KexSessionState state);
guint computer_count_actions (Computer *self);
/* Plays the legal move with this index, modulo their number. */
void computer_move (Computer *self, guint choice);

/* KEX, unshuffled: the owner, then open seats. */
KexPlan plan_kex (const char *size, guint seats);
