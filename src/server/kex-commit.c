#include "server/kex-commit.h"

#include "server/kex-director.h"
#include "server/kex-preview-feed.h"
#include "server/kex-publisher.h"
#include "server/kex-replication.h"
#include "server/model/kex-documents.h"
#include "server/model/kex-seating.h"

#define REVIEW_MS 500

struct KexCommit
{
  KexModel *model;
  KexOutbox *outbox;
  KexGuests *guests;

  KexConnections *connections;
  KexCommitHook hook;
  KexDirector *director;
  KexScheduler *scheduler;
  KexPublisher *publisher;
  KexPreviewFeed *previews;

  gboolean has_run;
  guint64 stored;
  guint64 watched_serial;
  guint watchdog;
  guint review;
};

static void
update_stall (KexCommit *self)
{
  KexModel *model = self->model;
  const gboolean was_stalled = model->stalled;
  const char *reason = kex_keepers_assess (self->model->keepers).stalled ? "keepers" : NULL;

  if (model->storage_failed)
    reason = "storage";
  model->stalled = reason != NULL;
  if (model->stalled || was_stalled)
    kex_guests_tell_stall (self->guests, reason);
  for (guint i = 0; model->stalled != was_stalled && i < model->tables->len; i++)
    kex_model_table_touch (model->tables->pdata[i]);
}

static void
drop_laggards (KexCommit *self)
{
  const GPtrArray *keepers = kex_keepers_get_all (self->model->keepers);

  for (guint i = 0; i < keepers->len; i++)
    {
      const KexModelKeeper *keeper = keepers->pdata[i];
      KexGuest *guest = kex_guests_find (self->guests, keeper->key);

      if (guest != NULL && !keeper->is_host && keeper->kept < self->watched_serial)
        kex_connections_lose (self->connections, guest, NULL);
    }
}

/* A keeper that stays connected but never answers would hold up the party without a word. */
static void
on_watchdog (gpointer user_data)
{
  KexCommit *self = user_data;

  self->watchdog = 0;
  if (!self->model->stalled
      && kex_keepers_assess (self->model->keepers).serial < self->watched_serial)
    drop_laggards (self);
  kex_commit_hook_call (self->hook);
}

static void
on_review (gpointer user_data)
{
  KexCommit *self = user_data;

  self->review = 0;
  kex_keepers_review (self->model->keepers, self->stored);
  kex_commit_hook_call (self->hook);
}

static void
send_what_is_safe (KexCommit *self)
{
  const KexModel *model = self->model;
  const guint64 held = kex_keepers_assess (self->model->keepers).serial;
  const guint64 kept = MIN (held, model->serial);

  kex_outbox_release (self->outbox, MIN (kept, self->stored));

  if (model->stalled || kept >= self->watched_serial)
    g_clear_handle_id (&self->watchdog, g_source_remove);
  if (!model->stalled && kept < model->serial && self->watchdog == 0)
    {
      self->watched_serial = model->serial;
      self->watchdog = g_timeout_add_once (KEX_HANDSHAKE_SECONDS * 1000, on_watchdog, self);
    }
}

static gboolean
has_table_news (const KexModel *model)
{
  const KexChange *change;

  for (guint i = 0; (change = kex_changes_get (model->changes, i)) != NULL; i++)
    if (change->kind == KEX_CHANGE_TABLE || change->kind == KEX_CHANGE_TABLE_GONE)
      return TRUE;
  return FALSE;
}

static JsonObject *
replicate (KexCommit *self)
{
  JsonObject *documents;

  if (self->has_run && !kex_documents_have_changed (self->model))
    return NULL;

  self->model->serial++;
  documents = self->has_run ? kex_documents_dup_changes (self->model, TRUE)
                            : kex_documents_dup_all (self->model);
  self->has_run = TRUE;
  kex_replication_send (self->model, self->guests, documents);
  return documents;
}

JsonObject *
kex_commit_run (KexCommit *self)
{
  JsonObject *documents;

  g_return_val_if_fail (self != NULL, NULL);

  kex_connections_follow_changes (self->connections);
  kex_keepers_list_next (self->model->keepers);
  update_stall (self);
  kex_seating_follow_changes (self->model);
  kex_director_follow_changes (self->director);
  if (has_table_news (self->model))
    kex_model_update_features (self->model);
  kex_scheduler_follow_changes (self->scheduler);
  kex_publisher_follow_changes (self->publisher);
  kex_preview_feed_follow_changes (self->previews);
  documents = replicate (self);
  kex_publisher_follow_party (self->publisher,
                              kex_message_get_object (documents, KEX_DOCUMENT_PARTY));
  kex_changes_clear (self->model->changes);

  kex_outbox_seal (self->outbox, self->model->serial);
  send_what_is_safe (self);
  if (self->review == 0 && kex_keepers_need_review (self->model->keepers))
    self->review = g_timeout_add_once (REVIEW_MS, on_review, self);
  return documents;
}

void
kex_commit_set_stored (KexCommit *self, guint64 serial)
{
  self->stored = self->stored == G_MAXUINT64 ? serial : MAX (self->stored, serial);
  if (self->has_run)
    send_what_is_safe (self);
}

KexCommit *
kex_commit_new (KexModel *model, KexOutbox *outbox, KexGuests *guests, KexConnections *connections,
                KexCommitHook hook)
{
  KexCommit *self = g_new (KexCommit, 1);

  *self = (KexCommit){
    .model = model,
    .outbox = outbox,
    .guests = guests,

    .connections = connections,
    .hook = hook,
    .director = kex_director_new (model, hook),
    .scheduler = kex_scheduler_new (model, hook),
    .previews = kex_preview_feed_new (model, guests, hook),
    .stored = G_MAXUINT64,
  };
  self->publisher = kex_publisher_new (model, guests, self->scheduler, hook);
  return self;
}

void
kex_commit_free (KexCommit *self)
{
  g_clear_handle_id (&self->watchdog, g_source_remove);
  g_clear_handle_id (&self->review, g_source_remove);
  kex_preview_feed_free (self->previews);
  kex_publisher_free (self->publisher);
  kex_scheduler_free (self->scheduler);
  kex_director_free (self->director);
  g_free (self);
}
