#pragma once

#include "core/kex-places.h"
#include "server/model/kex-players.h"

/* The log of finished matches. Series and tournaments are read from it. Each player carries the
 * sum of their results, which is the standings, and so outlasts the oldest entries. */
typedef struct KexResults KexResults;

/* A player or a bot who held a seat. A seat may have several. */
typedef struct
{
  guint id;
  guint seat;
} KexResultHolder;

typedef struct
{
  guint id;
  guint table;
  char *match_id;
  guint tournament; /* 0 outside one */
  guint round;
  KexPlaces places; /* of one seat for a bye */
  GArray *holders;  /* KexResultHolder */
} KexModelResult;

KexModelResult *kex_model_result_new (guint table, const char *match_id, const KexPlaces *places);
void kex_model_result_free (KexModelResult *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexModelResult, kex_model_result_free)
void kex_model_result_add_holder (KexModelResult *self, guint seat, guint id);
/* KEX_NO_SEAT if that player or bot had none. */
guint kex_model_result_find_seat (const KexModelResult *self, guint id);
JsonObject *kex_model_result_dup_document (const KexModelResult *self);

KexResults *kex_results_new (KexChanges *changes, KexPlayers *players);
void kex_results_free (KexResults *self);

/* Of KexModelResult, oldest first. */
const GPtrArray *kex_results_get_all (const KexResults *self);
const KexModelResult *kex_results_find (const KexResults *self, guint id);
/* Takes the result. */
void kex_results_append (KexResults *self, KexModelResult *result);
/* For a match whose end was undone. `result` need not be the log's own copy. */
void kex_results_retract (KexResults *self, const KexModelResult *result);
/* Empties the log and the standings. */
void kex_results_reset (KexResults *self);
/* In order of rising id. Leaves the standings, which the players' documents have. */
gboolean kex_results_restore (KexResults *self, gint64 id, JsonObject *document);

/* Adds `places` and `series` to the message of the table that ended with `latest`. */
void kex_results_describe (const KexResults *self, const KexModelResult *latest,
                           JsonObject *message);
