#include "ui/solo/kex-puzzle-tiles.h"

#include "library/progress/kex-progress.h"
#include "ui/solo/kex-solo-phrases.h"
#include "ui/solo/kex-tile.h"
#include "ui/widgets/kex-columns.h"

#include <glib/gi18n.h>

/* For a window that is left open overnight. */
#define REFRESH_SECONDS 600

struct _KexPuzzleTiles
{
  AdwBin parent_instance;

  KexProfile *profile;
  KexTile *daily;
  guint first_source, refresh_source;
};

G_DEFINE_FINAL_TYPE (KexPuzzleTiles, kex_puzzle_tiles, ADW_TYPE_BIN)

static char *
dup_daily_detail (KexProgress *progress)
{
  const GDate today = kex_solo_get_today ();

  if (kex_progress_has_daily (progress, &today))
    return kex_solo_dup_streak (kex_progress_count_streak (progress, &today));
  return kex_solo_dup_task (kex_puzzles_get_daily (&today)->moves);
}

static gboolean
update (gpointer tiles)
{
  KexPuzzleTiles *self = tiles;
  g_autofree char *detail = dup_daily_detail (kex_progress_get_for_profile (self->profile));

  kex_tile_set_detail (self->daily, detail);
  return G_SOURCE_CONTINUE;
}

static void
on_progress_changed (KexPuzzleTiles *self)
{
  update (self);
}

static void
follow_progress (gpointer tiles)
{
  KexPuzzleTiles *self = tiles;

  self->first_source = 0;
  self->refresh_source = g_timeout_add_seconds (REFRESH_SECONDS, update, self);
  g_signal_connect_object (kex_progress_get_for_profile (self->profile), "changed",
                           G_CALLBACK (on_progress_changed), self, G_CONNECT_SWAPPED);
  update (self);
}

static void
kex_puzzle_tiles_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  KexPuzzleTiles *self = KEX_PUZZLE_TILES (widget);

  GTK_WIDGET_CLASS (kex_puzzle_tiles_parent_class)->snapshot (widget, snapshot);

  if (self->first_source == 0 && self->refresh_source == 0)
    self->first_source = g_idle_add_once (follow_progress, self);
}

static void
kex_puzzle_tiles_dispose (GObject *object)
{
  KexPuzzleTiles *self = KEX_PUZZLE_TILES (object);

  g_clear_handle_id (&self->first_source, g_source_remove);
  g_clear_handle_id (&self->refresh_source, g_source_remove);
  g_clear_object (&self->profile);

  G_OBJECT_CLASS (kex_puzzle_tiles_parent_class)->dispose (object);
}

static void
kex_puzzle_tiles_class_init (KexPuzzleTilesClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_puzzle_tiles_dispose;
  GTK_WIDGET_CLASS (klass)->snapshot = kex_puzzle_tiles_snapshot;
}

static KexTile *
add_tile (GtkWidget *columns, GtkWidget *emblem, const char *title, const char *action)
{
  GtkWidget *tile = kex_tile_new (emblem, title);

  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), action);
  gtk_widget_set_parent (tile, columns);
  return KEX_TILE (tile);
}

static void
kex_puzzle_tiles_init (KexPuzzleTiles *self)
{
  GtkWidget *columns = g_object_new (KEX_TYPE_COLUMNS, "column-width", 150, "spacing", 14, NULL);
  KexTile *more;

  self->daily = add_tile (columns, kex_emblem_new ("display-brightness-symbolic", "gold"),
                          _ ("Daily Puzzle"), "solo.daily");
  more = add_tile (columns, kex_emblem_new ("find-location-symbolic", "pink"), _ ("Puzzles"),
                   "solo.puzzles");
  kex_tile_set_detail (more, _ ("At your level"));
  adw_bin_set_child (ADW_BIN (self), columns);
}

GtkWidget *
kex_puzzle_tiles_new (KexProfile *profile)
{
  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  KexPuzzleTiles *self = g_object_new (KEX_TYPE_PUZZLE_TILES, NULL);

  self->profile = g_object_ref (profile);
  return GTK_WIDGET (self);
}
