#include "failover/kex-host-choice.h"

#include "core/kex-limits.h"
#include "failover/kex-elapsed.h"

/* Long enough for a host that still has its guests to be found, and to win over a lone rival. */
#define USURPER_TIME (5 * G_TIME_SPAN_SECOND)

/* A host that is still steady this long after a vote has outlasted that election: had the voters
 * been a majority, their silence would have stalled it by now. */
#define VOTE_TIME ((KEX_SILENCE_SECONDS + 7) * G_TIME_SPAN_SECOND)

/* How long a computer's report counts when a host is suggested. */
#define REPORT_TIME (3 * G_TIME_SPAN_SECOND)

/* Of two hosts that meet, whether `self` stops and becomes the other's guest. */
static gboolean
yields_to (const KexReport *self, const KexReport *other)
{
  const gboolean has_party = other->steady && !other->alone;

  if (self->steady && !self->alone)
    return FALSE;
  if (self->provisional && !other->provisional)
    return TRUE;
  if (self->unelected && self->alone && has_party)
    return TRUE;
  if (other->epoch != self->epoch)
    return other->epoch > self->epoch;
  return has_party || (self->alone && other->alone && strcmp (other->key, self->key) < 0);
}

static gboolean
should_follow (const KexOwnState *own, const KexReport *other)
{
  const KexReport *report = &own->report;
  const gboolean is_rival =
      other->epoch == report->copy.epoch
      && !g_str_equal (other->key, kex_replica_get_host (kex_keeper_get_replica (own->keeper)));

  /* The other will never give way, so a lone host must, even from a later epoch. */
  if (report->alone && other->steady && !other->alone
      && kex_has_elapsed (VOTE_TIME, own->voted_at, own->now))
    return TRUE;
  if (report->hosting)
    return yields_to (report, other);
  if (own->joining)
    return other->epoch > report->epoch;
  if (other->epoch >= report->epoch && !is_rival)
    return TRUE;
  return other->steady && kex_has_elapsed (VOTE_TIME, MAX (own->lost_at, own->voted_at), own->now);
}

gboolean
kex_host_choice_accepts (KexHostChoice *self, const KexOwnState *own, const KexReport *host)
{
  g_return_val_if_fail (self != NULL && own != NULL && host != NULL && host->hosting, FALSE);

  if (!should_follow (own, host))
    return FALSE;
  /* Of two computers, either may be right to go on alone. */
  if (!host->unelected || !host->alone
      || kex_contacts_get_count (kex_keeper_get_contacts (own->keeper)) <= 1)
    return TRUE;

  if (self->saw_usurper_at == 0)
    self->saw_usurper_at = own->now;
  return kex_has_elapsed (USURPER_TIME, self->saw_usurper_at, own->now);
}

/* Of two computers without a majority, whether Continue Here is better pressed at `self`. */
static gboolean
outranks (const KexReport *self, const KexReport *other, KexReplica *replica)
{
  const KexFitness fitness = kex_replica_get_fitness (replica, self->key);
  const KexFitness other_fitness = kex_replica_get_fitness (replica, other->key);

  if (self->copy.epoch != other->copy.epoch || self->copy.serial != other->copy.serial)
    return kex_progress_is_after (self->copy, other->copy);
  if (self->hosting != other->hosting)
    return self->hosting;
  if (fitness != other_fitness)
    return fitness > other_fitness;
  return strcmp (self->key, other->key) < 0;
}

void
kex_host_choice_note (KexHostChoice *self, const KexOwnState *own, const KexReport *other)
{
  g_return_if_fail (self != NULL && own != NULL && other != NULL);

  if (kex_has_elapsed (REPORT_TIME, self->heard_best_at, own->now)
      || g_str_equal (other->key, self->best.key)
      || outranks (other, &self->best, kex_keeper_get_replica (own->keeper)))
    {
      self->best = *other;
      self->heard_best_at = own->now;
    }
}

const char *
kex_host_choice_suggest (const KexHostChoice *self, const KexOwnState *own)
{
  g_return_val_if_fail (self != NULL && own != NULL, NULL);

  return !kex_has_elapsed (REPORT_TIME, self->heard_best_at, own->now)
                 && outranks (&self->best, &own->report, kex_keeper_get_replica (own->keeper))
             ? self->best.key
             : kex_keeper_get_key (own->keeper);
}
