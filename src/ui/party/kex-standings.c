#include "ui/party/kex-standings.h"

#include "ui/results/kex-score-grid.h"
#include "ui/results/kex-score-pages.h"
#include "ui/results/kex-tournament-card.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexStandings
{
  AdwBin parent_instance;

  GtkWidget *party_box;
  AdwBin *grid_bin;
  GtkWidget *save_button;
  GtkWidget *reset_button;
  GtkWidget *placeholder;

  KexParty *party;
  KexPartyColors *colors;
  gboolean brief;
  gboolean held;
  gboolean stale;
  guint update_source;
};

G_DEFINE_FINAL_TYPE (KexStandings, kex_standings, ADW_TYPE_BIN)

static void queue_update (KexStandings *self);

static void
watch_players (KexStandings *self, guint count)
{
  for (guint i = 0; i < count; i++)
    {
      g_autoptr (KexPlayer) player =
          g_list_model_get_item (kex_party_get_standings (self->party), i);

      g_signal_handlers_disconnect_by_data (player, self);
      g_signal_connect_object (player, "notify", G_CALLBACK (queue_update), self,
                               G_CONNECT_SWAPPED);
    }
}

static void
update (gpointer user_data)
{
  KexStandings *self = user_data;
  KexTournament *tournament = kex_party_get_tournament (self->party);
  g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_party (self->party);
  const gboolean any = board->rows->len > 0;
  const gboolean has_tournament = kex_tournament_get_stage (tournament) != KEX_STAGE_NONE;
  const gboolean may_reset = kex_party_get_moderator (self->party)
                             && !kex_tournament_is_running (tournament)
                             && kex_party_host_has (self->party, KEX_FEATURE_PLACINGS);

  self->update_source = 0;
  gtk_widget_set_visible (self->party_box, !self->brief || !has_tournament);
  if (self->held)
    return;
  self->stale = FALSE;

  watch_players (self, board->rows->len);
  adw_bin_set_child (self->grid_bin, self->brief ? kex_score_pages_new (board, self->colors, NULL)
                                                 : kex_score_grid_new (board, self->colors, NULL));
  gtk_widget_set_visible (GTK_WIDGET (self), any || !self->brief || has_tournament);
  gtk_widget_set_visible (GTK_WIDGET (self->grid_bin), any);
  gtk_widget_set_visible (self->placeholder, !any);
  gtk_widget_set_visible (self->save_button, any && !self->brief);
  gtk_widget_set_visible (self->reset_button, any && !self->brief && may_reset);
}

static void
on_save_clicked (KexStandings *self)
{
  g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_party (self->party);

  kex_scoreboard_save_as (board, GTK_WIDGET (self));
}

static void
reset_now (gpointer party)
{
  kex_party_reset_standings (party);
}

static void
on_reset_clicked (KexStandings *self)
{
  kex_confirm (GTK_WIDGET (self), _ ("Reset the Standings?"),
               _ ("Everybody starts again with no points."), _ ("Reset"), reset_now, self->party);
}

static void
queue_update (KexStandings *self)
{
  self->stale = TRUE;
  if (self->update_source == 0)
    self->update_source = g_idle_add_once (update, self);
}

static void
kex_standings_dispose (GObject *object)
{
  KexStandings *self = KEX_STANDINGS (object);

  g_clear_handle_id (&self->update_source, g_source_remove);
  g_clear_object (&self->party);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_standings_parent_class)->dispose (object);
}

static void
kex_standings_class_init (KexStandingsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_standings_dispose;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-standings.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexStandings, party_box);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, grid_bin);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, save_button);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, reset_button);
  gtk_widget_class_bind_template_child (widget_class, KexStandings, placeholder);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
}

static void
kex_standings_init (KexStandings *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KexStandings *
kex_standings_new (KexParty *party, KexPartyColors *colors, gboolean brief)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexStandings *self = g_object_new (KEX_TYPE_STANDINGS, NULL);

  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  self->brief = brief;
  if (brief)
    gtk_box_prepend (GTK_BOX (adw_bin_get_child (ADW_BIN (self))),
                     kex_tournament_card_new (party, colors, TRUE));
  g_signal_connect_object (kex_party_get_tournament (party), "changed", G_CALLBACK (queue_update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify::moderator", G_CALLBACK (queue_update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_party_get_standings (party), "items-changed",
                           G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (colors, "changed", G_CALLBACK (queue_update), self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
kex_standings_set_held (KexStandings *self, gboolean held)
{
  g_return_if_fail (KEX_IS_STANDINGS (self));

  self->held = held;
  if (!held && self->stale)
    queue_update (self);
}
