#include "ui/solo/kex-puzzles-page.h"

#include "games/kex-games.h"
#include "library/progress/kex-progress.h"
#include "ui/solo/kex-solo-phrases.h"
#include "ui/solo/kex-tile.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPuzzlesPage
{
  AdwBin parent_instance;

  GtkWidget *runs; /* a tile for each game, in their order */
  GtkWidget *sizes;

  KexProgress *progress;
};

G_DEFINE_FINAL_TYPE (KexPuzzlesPage, kex_puzzles_page, ADW_TYPE_BIN)

static void
update_runs (KexPuzzlesPage *self)
{
  const KexGame *const *game = kex_games_get_all ();

  for (GtkWidget *tile = gtk_widget_get_first_child (self->runs); tile != NULL;
       tile = gtk_widget_get_next_sibling (tile))
    {
      g_autofree char *summary =
          kex_solo_dup_puzzle_summary (kex_progress_get_skill (self->progress, *game++));

      kex_tile_set_detail (KEX_TILE (tile), summary);
    }
}

static GtkWidget *
create_run_tile (const KexGame *game)
{
  GtkWidget *art = g_object_new (KEX_TYPE_GAME_ART, "css-classes",
                                 (const char *[]){ "thumbnail", "large", NULL }, NULL);
  GtkWidget *tile = kex_tile_new (art, _ (game->title));

  kex_game_art_set_game (KEX_GAME_ART (art), game);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "s", game->id);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "solo.run");
  return tile;
}

static char *
dup_meltdown_detail (guint own_best, guint best)
{
  if (own_best == 0)
    return g_strdup_printf (_ ("Best possible: %u"), best);
  if (own_best <= best)
    return g_strdup_printf (_ ("Perfect: %u"), best);
  /* Translators: the player's lowest score, and the lowest possible */
  return g_strdup_printf (_ ("Your best: %u\nBest possible: %u"), own_best, best);
}

static GtkWidget *
create_size_tile (KexLibrary *library, const KexSetup *setup)
{
  const guint own_best = kex_library_get_best_score (library, setup);
  const guint best = setup->game->best_score (setup);
  g_autofree char *title = kex_setup_dup_variant_label (setup);
  g_autofree char *detail = dup_meltdown_detail (own_best, best);
  GtkWidget *tile = kex_tile_new (
      own_best == best ? kex_emblem_new ("kex-trophy-symbolic", "gold") : NULL, title);

  kex_tile_set_detail (KEX_TILE (tile), detail);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (tile), "(ss)", setup->game->id, setup->variant);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (tile), "solo.meltdown");
  return tile;
}

static void
add_sizes (KexPuzzlesPage *self, KexLibrary *library, const KexGame *game)
{
  KexSetup setup;

  for (const char *const *size = kex_solo_get_meltdown_sizes (); *size != NULL; size++)
    if (game->best_score != NULL && kex_setup_init (&setup, game, *size, 1, NULL))
      gtk_widget_set_parent (create_size_tile (library, &setup), self->sizes);
}

static gboolean
kex_puzzles_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (KEX_PUZZLES_PAGE (widget)->runs));
}

static void
kex_puzzles_page_dispose (GObject *object)
{
  g_clear_object (&KEX_PUZZLES_PAGE (object)->progress);

  G_OBJECT_CLASS (kex_puzzles_page_parent_class)->dispose (object);
}

static void
kex_puzzles_page_class_init (KexPuzzlesPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_puzzles_page_dispose;
  kex_bin_class_set_first_focus (widget_class, kex_puzzles_page_grab_focus);

  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("solo/kex-puzzles-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPuzzlesPage, runs);
  gtk_widget_class_bind_template_child (widget_class, KexPuzzlesPage, sizes);
}

static void
kex_puzzles_page_init (KexPuzzlesPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_puzzles_page_new (KexProfile *profile)
{
  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  KexPuzzlesPage *self = g_object_new (KEX_TYPE_PUZZLES_PAGE, NULL);

  self->progress = g_object_ref (kex_progress_get_for_profile (profile));
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    {
      gtk_widget_set_parent (create_run_tile (*game), self->runs);
      add_sizes (self, kex_profile_get_library (profile), *game);
    }
  g_signal_connect_object (self->progress, "changed", G_CALLBACK (update_runs), self,
                           G_CONNECT_SWAPPED);
  update_runs (self);
  return GTK_WIDGET (self);
}
