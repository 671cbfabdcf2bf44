#include "client/kex-previews.h"

#include "client/kex-party-private.h"
#include "client/kex-values.h"
#include "games/kex-games.h"

typedef struct
{
  KexMatch *match;
  char *match_id;
  gboolean whole; /* no more of the log is on its way */
} Preview;

struct _KexPreviews
{
  GObject parent_instance;

  KexParty *party; /* weak */
  GHashTable *by_table;
  guint subscribers;
  gboolean asked; /* what the host is taken to know */
  guint ask_source;
};

G_DEFINE_FINAL_TYPE (KexPreviews, kex_previews, G_TYPE_OBJECT)

static guint changed_signal;

static void
preview_free (Preview *preview)
{
  kex_match_free (preview->match);
  g_free (preview->match_id);
  g_free (preview);
}

static void
ask (gpointer user_data)
{
  KexPreviews *self = user_data;
  JsonObject *request;

  self->ask_source = 0;
  if (self->party == NULL || !kex_party_get_connected (self->party)
      || !kex_party_host_has (self->party, KEX_FEATURE_PREVIEWS)
      || self->asked == (self->subscribers > 0))
    return;

  self->asked = self->subscribers > 0;
  request = kex_message_new ("previews");
  json_object_set_boolean_member (request, "wanted", self->asked);
  kex_party_send (self->party, request);
}

/* Going from the lobby to the big screen is no reason to start over. */
static void
queue_ask (KexPreviews *self)
{
  if (self->ask_source == 0 && self->asked != (self->subscribers > 0))
    self->ask_source = g_idle_add_once (ask, self);
}

static void
on_connected_changed (KexPreviews *self)
{
  /* After a stall the host still remembers, so an end of the subscription has to be said. */
  if (self->asked || self->subscribers > 0)
    self->asked = self->subscribers == 0;
  queue_ask (self);
}

static gboolean
is_of_closed_table (gpointer id, gpointer preview, gpointer party)
{
  return kex_party_find_table (party, GPOINTER_TO_UINT (id)) == NULL;
}

static Preview *
begin (KexPreviews *self, guint table, JsonObject *message)
{
  const KexGame *game = kex_games_find (kex_message_get_string (message, "game", NULL));
  Preview *preview;
  KexSetup setup;

  if (g_hash_table_size (self->by_table) >= 2 * KEX_MAX_TABLES)
    g_hash_table_foreach_remove (self->by_table, is_of_closed_table, self->party);
  g_hash_table_remove (self->by_table, GUINT_TO_POINTER (table));
  if (game == NULL
      || !kex_setup_init (&setup, game, kex_message_get_string (message, "variant", NULL),
                          kex_read_count (message, "n_seats"), NULL))
    return NULL;

  preview = g_new (Preview, 1);
  *preview = (Preview){ .match = kex_match_new (&setup),
                        .match_id = kex_read_text (message, "match", KEX_MAX_MATCH_ID_CHARS) };
  g_hash_table_insert (self->by_table, GUINT_TO_POINTER (table), preview);
  return preview;
}

static gboolean
play (KexMatch *match, const char *log)
{
  g_auto (GStrv) actions = g_strsplit (log, " ", KEX_MAX_ACTIONS);

  for (guint i = 0; actions[i] != NULL; i++)
    if (!kex_match_play (match, actions[i], NULL, NULL))
      return FALSE;
  return TRUE;
}

void
kex_previews_update (KexPreviews *self, JsonObject *message)
{
  const guint table = kex_read_count (message, "table");
  Preview *preview;

  g_return_if_fail (KEX_IS_PREVIEWS (self) && message != NULL);

  preview = json_object_has_member (message, "match")
                ? begin (self, table, message)
                : g_hash_table_lookup (self->by_table, GUINT_TO_POINTER (table));
  if (preview == NULL)
    return;

  preview->whole = !kex_message_get_bool (message, "more", FALSE);
  if (!play (preview->match, kex_message_get_string (message, "log", "")))
    g_hash_table_remove (self->by_table, GUINT_TO_POINTER (table));
  g_signal_emit (self, changed_signal, 0, table);
}

const KexMatch *
kex_previews_find (KexPreviews *self, KexTable *table)
{
  const Preview *preview;

  g_return_val_if_fail (KEX_IS_PREVIEWS (self) && KEX_IS_TABLE (table), NULL);

  preview = g_hash_table_lookup (self->by_table, GUINT_TO_POINTER (kex_table_get_id (table)));
  if (preview == NULL || !preview->whole || self->party == NULL
      || !kex_party_host_has (self->party, KEX_FEATURE_PREVIEWS)
      || !g_str_equal (preview->match_id, kex_table_get_match_id (table))
      || !kex_setup_equal (kex_match_get_setup (preview->match), kex_table_get_setup (table)))
    return NULL;
  return preview->match;
}

void
kex_previews_subscribe (KexPreviews *self)
{
  g_return_if_fail (KEX_IS_PREVIEWS (self));

  self->subscribers++;
  queue_ask (self);
}

void
kex_previews_unsubscribe (KexPreviews *self)
{
  g_return_if_fail (KEX_IS_PREVIEWS (self) && self->subscribers > 0);

  self->subscribers--;
  queue_ask (self);
}

static void
kex_previews_finalize (GObject *object)
{
  KexPreviews *self = KEX_PREVIEWS (object);

  g_clear_handle_id (&self->ask_source, g_source_remove);
  g_clear_weak_pointer (&self->party);
  g_hash_table_unref (self->by_table);

  G_OBJECT_CLASS (kex_previews_parent_class)->finalize (object);
}

static void
kex_previews_class_init (KexPreviewsClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_previews_finalize;

  changed_signal = kex_signal_new ("changed", KEX_TYPE_PREVIEWS, 1, G_TYPE_UINT);
}

static void
kex_previews_init (KexPreviews *self)
{
  self->by_table = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) preview_free);
}

KexPreviews *
kex_previews_new (KexParty *party)
{
  KexPreviews *self = g_object_new (KEX_TYPE_PREVIEWS, NULL);

  g_set_weak_pointer (&self->party, party);
  g_signal_connect_object (party, "notify::connected", G_CALLBACK (on_connected_changed), self,
                           G_CONNECT_SWAPPED);
  return self;
}
