#include "failover/kex-report.h"

#include "net/kex-protocol.h"

KexReport
kex_report_read (const char *key, JsonObject *message)
{
  KexReport report = {
    .epoch = kex_read_count (message, "epoch"),
    .copy = kex_progress_read (message),
    .hosting = kex_message_get_bool (message, "hosting", FALSE),
    .steady = kex_message_get_bool (message, "steady", FALSE),
    .alone = kex_message_get_bool (message, "alone", FALSE),
    .unelected = kex_message_get_bool (message, "unelected", FALSE),
    .provisional = kex_message_get_bool (message, "provisional", FALSE),
    .departed = kex_message_get_bool (message, "departed", FALSE),
  };

  g_strlcpy (report.key, key, sizeof report.key);
  return report;
}

JsonObject *
kex_report_dup_message (const KexReport *self, const char *type, const char *party_id)
{
  JsonObject *message = kex_message_new (type);

  json_object_set_string_member (message, "party", party_id);
  json_object_set_int_member (message, "epoch", self->epoch);
  json_object_set_boolean_member (message, "hosting", self->hosting);
  json_object_set_boolean_member (message, "steady", self->steady);
  json_object_set_boolean_member (message, "alone", self->alone);
  json_object_set_boolean_member (message, "unelected", self->unelected);
  json_object_set_boolean_member (message, "provisional", self->provisional);
  json_object_set_boolean_member (message, "departed", self->departed);
  kex_progress_write (self->copy, message);
  return message;
}

gboolean
kex_report_yields_to (const KexReport *self, const KexReport *other)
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

gboolean
kex_report_outranks (const KexReport *self, const KexReport *other, KexReplica *replica)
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
