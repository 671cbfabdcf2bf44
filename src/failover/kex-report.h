#pragma once

#include "failover/kex-replica.h"
#include "net/kex-identity.h"

/* What a `seek` or `status` says of its sender: see docs/protocol.md, "Changing host". */
typedef struct
{
  char key[KEX_KEY_LENGTH + 1];
  guint epoch; /* its host's, or the later one that it has voted for */
  KexProgress copy;
  gboolean hosting;
  gboolean steady;
  gboolean alone;
  gboolean unelected;
  gboolean provisional;
  gboolean departed;
} KexReport;

KexReport kex_report_read (const char *key, JsonObject *message);
JsonObject *kex_report_dup_message (const KexReport *self, const char *type, const char *party_id);
