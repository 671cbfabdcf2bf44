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
