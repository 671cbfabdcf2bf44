#include "server/kex-views.h"

#include "core/kex-view.h"
#include "server/model/kex-model-team.h"

struct KexViews
{
  GHashTable *by_table;
};

typedef struct
{
  guint revision;
  KexViewFlags flags;
  JsonNode *node;
} View;

static void
view_free (View *view)
{
  json_node_unref (view->node);
  g_free (view);
}

KexViews *
kex_views_new (void)
{
  KexViews *self = g_new (KexViews, 1);

  self->by_table = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) view_free);
  return self;
}

void
kex_views_free (KexViews *self)
{
  g_hash_table_unref (self->by_table);
  g_free (self);
}

static gboolean
wants_views (const KexModelSeat *seat)
{
  for (guint i = 0; seat->team != NULL && i < seat->team->members->len; i++)
    if (wants_views (seat->team->members->pdata[i]))
      return TRUE;
  return seat->player != NULL && (seat->player->computer->features & KEX_FEATURE_VIEWS);
}

/* The legal moves are half of a view, and only the player to move needs them. */
static KexViewFlags
choose_flags (const KexModelTable *table)
{
  const KexModelSeat *seat = kex_model_table_get_seat (table, kex_match_get_turn (table->match));

  return seat != NULL && wants_views (seat) ? KEX_VIEW_TRACE | KEX_VIEW_MOVES : KEX_VIEW_TRACE;
}

void
kex_views_describe (KexViews *self, const KexModelTable *table, JsonObject *message)
{
  View *view = g_hash_table_lookup (self->by_table, GUINT_TO_POINTER (table->id));
  const KexViewFlags flags = choose_flags (table);

  if (view == NULL || view->revision != table->revision || view->flags != flags)
    {
      g_autoptr (GVariant) variant = kex_match_dup_view (table->match, flags);

      view = g_new (View, 1);
      *view = (View){ table->revision, flags, json_gvariant_serialize (variant) };
      g_hash_table_insert (self->by_table, GUINT_TO_POINTER (table->id), view);
    }
  json_object_set_member (message, "view", json_node_copy (view->node));
}

void
kex_views_forget (KexViews *self, guint table)
{
  g_hash_table_remove (self->by_table, GUINT_TO_POINTER (table));
}
