#include "server/kex-preview-feed.h"

#include "server/kex-preview.h"

#define ROUND_MS 100
/* Together they leave room, within 20 KB in any second, for the lobby's other news. */
#define BYTES_PER_SECOND 10000
#define BURST_BYTES 4000
/* A big screen is there to show whole chains. */
#define SCREEN_BYTES_PER_SECOND 100000
#define SCREEN_BURST_BYTES 200000

struct KexPreviewFeed
{
  KexModel *model;
  KexGuests *guests;
  KexCommitHook commit;
  GHashTable *previews; /* by table id */
  GHashTable *stale;    /* the ids of those that are behind their table */
  GHashTable *viewers;  /* by key */
  guint timer;
};

typedef struct
{
  GHashTable *marks; /* KexPreviewMark, by table id */
  guint next_table;  /* the index at which the budget last ran out, so that each gets its turn */
  gboolean behind;
} Viewer;

static void
viewer_free (Viewer *viewer)
{
  g_hash_table_unref (viewer->marks);
  g_free (viewer);
}

static KexPreviewMark *
get_mark (Viewer *viewer, guint table)
{
  KexPreviewMark *mark = g_hash_table_lookup (viewer->marks, GUINT_TO_POINTER (table));

  if (mark == NULL)
    {
      mark = g_new0 (KexPreviewMark, 1);
      g_hash_table_insert (viewer->marks, GUINT_TO_POINTER (table), mark);
    }
  return mark;
}

static KexPreview *
touch (KexPreviewFeed *self, guint table)
{
  KexPreview *preview = g_hash_table_lookup (self->previews, GUINT_TO_POINTER (table));

  if (preview == NULL)
    {
      preview = kex_preview_new (table);
      g_hash_table_insert (self->previews, GUINT_TO_POINTER (table), preview);
    }
  g_hash_table_add (self->stale, GUINT_TO_POINTER (table));
  return preview;
}

static gboolean
send_within_budget (KexGuest *guest, GBytes *line)
{
  KexComputer *computer = kex_guest_get_computer (guest);
  const guint burst = computer->screen ? SCREEN_BURST_BYTES : BURST_BYTES;
  const GTimeSpan per_byte =
      G_TIME_SPAN_SECOND / (computer->screen ? SCREEN_BYTES_PER_SECOND : BYTES_PER_SECOND);
  const guint size = (guint) g_bytes_get_size (line);

  /* A full bucket lets any line through, or a table of a huge board would never show. */
  if (!kex_rate_allows (&computer->preview_rate, burst - MIN (size, burst) + 1, per_byte))
    return FALSE;

  kex_rate_charge (&computer->preview_rate, size * per_byte);
  kex_guest_send_line (guest, line);
  return TRUE;
}

static gboolean
send_next (KexPreview *preview, KexGuest *guest, KexPreviewMark *mark)
{
  const KexComputer *computer = kex_guest_get_computer (guest);
  const gboolean views = (computer->features & KEX_FEATURE_VIEWS) != 0;
  KexPreviewMark next = *mark;
  const gboolean sent =
      (computer->screen && views && mark->generation != 0
       && send_within_budget (guest, kex_preview_get_view (preview, TRUE, &next)))
      || send_within_budget (guest, views ? kex_preview_get_view (preview, FALSE, &next)
                                          : kex_preview_get_actions (preview, &next));

  if (sent)
    *mark = next;
  return sent;
}

/* Returns whether the guest now has everything. */
static gboolean
serve (const KexPreviewFeed *self, Viewer *viewer, KexGuest *guest)
{
  const GPtrArray *tables = self->model->tables;

  for (guint i = 0; i < tables->len; i++)
    {
      const guint index = (viewer->next_table + i) % tables->len;
      const guint id = ((const KexModelTable *) tables->pdata[index])->id;
      KexPreview *preview = g_hash_table_lookup (self->previews, GUINT_TO_POINTER (id));
      KexPreviewMark *mark = get_mark (viewer, id);

      while (preview != NULL && !kex_preview_is_known (preview, *mark))
        if (!send_next (preview, guest, mark))
          {
            viewer->next_table = index;
            return FALSE;
          }
    }
  return TRUE;
}

static gboolean
catch_up (gpointer id, gpointer unused, gpointer user_data)
{
  KexPreviewFeed *self = user_data;
  const KexModelTable *table = kex_model_find_table (self->model, GPOINTER_TO_UINT (id));

  return table == NULL || kex_preview_catch_up (g_hash_table_lookup (self->previews, id), table);
}

static gboolean
serve_or_forget (gpointer key, gpointer value, gpointer user_data)
{
  KexPreviewFeed *self = user_data;
  KexGuest *guest = kex_guests_find (self->guests, key);
  Viewer *viewer = value;

  viewer->behind = guest != NULL && !serve (self, viewer, guest);
  return guest == NULL;
}

static void
on_round (gpointer user_data)
{
  KexPreviewFeed *self = user_data;

  self->timer = 0;
  g_hash_table_foreach_remove (self->stale, catch_up, self);
  g_hash_table_foreach_remove (self->viewers, serve_or_forget, self);
  kex_commit_hook_call (self->commit);
}

/* Whoever asks again starts afresh. */
static void
set_viewing (KexPreviewFeed *self, const char *key, gboolean viewing)
{
  const GPtrArray *tables = self->model->tables;
  Viewer *viewer;

  g_hash_table_remove (self->viewers, key);
  if (!viewing)
    return;

  viewer = g_new (Viewer, 1);
  *viewer = (Viewer){ .marks = g_hash_table_new_full (NULL, NULL, NULL, g_free), .behind = TRUE };
  g_hash_table_insert (self->viewers, g_strdup (key), viewer);
  /* Those of a restored party have never changed. */
  for (guint i = 0; i < tables->len; i++)
    touch (self, ((const KexModelTable *) tables->pdata[i])->id);
}

static void
forget_mark (gpointer key, gpointer viewer, gpointer id)
{
  g_hash_table_remove (((Viewer *) viewer)->marks, id);
}

static void
follow_table (KexPreviewFeed *self, const KexChange *change)
{
  const KexModelTable *table = kex_model_find_table (self->model, change->id);

  if (table == NULL)
    {
      g_hash_table_remove (self->previews, GUINT_TO_POINTER (change->id));
      g_hash_table_remove (self->stale, GUINT_TO_POINTER (change->id));
      g_hash_table_foreach (self->viewers, forget_mark, GUINT_TO_POINTER (change->id));
    }
  else if (change->kind == KEX_CHANGE_ACTION)
    kex_preview_hold (touch (self, table->id), table);
  else
    touch (self, table->id);
}

static gboolean
is_behind (gpointer key, gpointer viewer, gpointer unused)
{
  return ((const Viewer *) viewer)->behind;
}

void
kex_preview_feed_follow_changes (KexPreviewFeed *self)
{
  const KexChange *change;

  g_return_if_fail (self != NULL);

  for (guint i = 0; (change = kex_changes_get (self->model->changes, i)) != NULL; i++)
    if (change->kind == KEX_CHANGE_ARRIVAL)
      set_viewing (self, change->key, FALSE);
    else if (change->kind == KEX_CHANGE_PREVIEWS)
      set_viewing (self, change->key, change->id != 0);
    else if (change->kind == KEX_CHANGE_ACTION || change->kind == KEX_CHANGE_TABLE
             || change->kind == KEX_CHANGE_TABLE_GONE)
      follow_table (self, change);

  if (self->timer == 0 && !self->model->stalled && g_hash_table_size (self->viewers) > 0
      && (g_hash_table_size (self->stale) > 0
          || g_hash_table_find (self->viewers, is_behind, NULL) != NULL))
    self->timer = g_timeout_add_once (ROUND_MS, on_round, self);
}

KexPreviewFeed *
kex_preview_feed_new (KexModel *model, KexGuests *guests, KexCommitHook commit)
{
  KexPreviewFeed *self = g_new (KexPreviewFeed, 1);

  *self = (KexPreviewFeed){
    .model = model,
    .guests = guests,
    .commit = commit,
    .previews = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) kex_preview_free),
    .stale = g_hash_table_new (NULL, NULL),
    .viewers =
        g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) viewer_free),
  };
  return self;
}

void
kex_preview_feed_free (KexPreviewFeed *self)
{
  g_clear_handle_id (&self->timer, g_source_remove);
  g_hash_table_unref (self->previews);
  g_hash_table_unref (self->stale);
  g_hash_table_unref (self->viewers);
  g_free (self);
}
