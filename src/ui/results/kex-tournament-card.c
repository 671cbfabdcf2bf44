#include "ui/results/kex-tournament-card.h"

#include "ui/boards/kex-sound-player.h"
#include "ui/results/kex-podium.h"
#include "ui/results/kex-score-grid.h"
#include "ui/results/kex-score-pages.h"
#include "ui/results/kex-tournament-bar.h"
#include "ui/results/kex-tournament-phrases.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTournamentCard
{
  GtkBox parent_instance;

  GtkLabel *title;
  KexPodium *podium;
  AdwBin *grid_bin;
  GtkLabel *rules;
  GtkWidget *buttons;
  GtkWidget *end_round_button;
  GtkButton *end_button;

  KexParty *party;
  KexPartyColors *colors;
  gboolean presenting;
  gboolean was_running;
};

G_DEFINE_FINAL_TYPE (KexTournamentCard, kex_tournament_card, GTK_TYPE_BOX)

static KexTournament *
get_tournament (KexTournamentCard *self)
{
  return kex_party_get_tournament (self->party);
}

static void
show_standings (KexTournamentCard *self)
{
  g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_tournament (self->party);
  g_autoptr (GPtrArray) notes = g_ptr_array_new_with_free_func (g_free);
  const KexEntrant *entrant;

  for (guint i = 0; (entrant = kex_tournament_get_entrant (get_tournament (self), i)) != NULL; i++)
    g_ptr_array_add (notes, kex_tournament_dup_note (self->party, entrant, self->presenting));
  adw_bin_set_child (self->grid_bin, self->presenting
                                         ? kex_score_pages_new (board, self->colors, notes)
                                         : kex_score_grid_new (board, self->colors, notes));
  if (gtk_widget_get_visible (GTK_WIDGET (self->podium)))
    kex_podium_show (self->podium, board, self->colors);
}

static void
update (KexTournamentCard *self)
{
  const KexStage stage = kex_tournament_get_stage (get_tournament (self));
  const gboolean over = stage == KEX_STAGE_OVER;
  const gboolean celebrating = over && !self->presenting;
  const gboolean managed = kex_tournament_get_managed (get_tournament (self));
  g_autofree char *headline = over ? kex_tournament_dup_headline (self->party) : NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), stage != KEX_STAGE_NONE);
  gtk_widget_set_visible (GTK_WIDGET (self->podium), celebrating);
  kex_widget_set_css_class (GTK_WIDGET (self), "over", celebrating);
  gtk_label_set_label (self->title, celebrating ? headline : _ ("Tournament"));
  gtk_widget_set_visible (GTK_WIDGET (self->title), over || !self->presenting);
  gtk_widget_set_visible (self->end_round_button, managed && stage == KEX_STAGE_PLAYING);
  gtk_widget_set_visible (GTK_WIDGET (self->end_button), managed);
  gtk_button_set_label (self->end_button, over ? _ ("Put Away") : _ ("End Tournament…"));
  show_standings (self);

  if (over && self->was_running && gtk_widget_get_mapped (GTK_WIDGET (self)))
    {
      kex_sound_player_play (kex_sound_player_get_default (), KEX_SOUND_WIN);
      kex_speech_announce (GTK_WIDGET (self), headline);
    }
  self->was_running = kex_tournament_is_running (get_tournament (self));
}

static void
end_round_now (gpointer tournament)
{
  kex_tournament_end_round (tournament);
}

static void
on_end_round_clicked (KexTournamentCard *self)
{
  kex_confirm (GTK_WIDGET (self), _ ("End the Round Now?"),
               _ ("In each unfinished match, who has more on the board places higher."),
               _ ("End Round"), end_round_now, get_tournament (self));
}

/* It may have ended by itself behind the question. */
static void
end_now (gpointer tournament)
{
  if (kex_tournament_is_running (tournament))
    kex_tournament_end (tournament);
}

static void
on_end_clicked (KexTournamentCard *self)
{
  if (kex_tournament_is_running (get_tournament (self)))
    kex_confirm (GTK_WIDGET (self), _ ("End the Tournament Now?"),
                 _ ("The standings as they are decide the podium."), _ ("End Tournament"), end_now,
                 get_tournament (self));
  else
    kex_tournament_end (get_tournament (self));
}

static void
on_save_clicked (KexTournamentCard *self)
{
  g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_tournament (self->party);

  kex_scoreboard_save_as (board, GTK_WIDGET (self));
}

static void
kex_tournament_card_dispose (GObject *object)
{
  KexTournamentCard *self = KEX_TOURNAMENT_CARD (object);

  g_clear_object (&self->party);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_tournament_card_parent_class)->dispose (object);
}

static void
kex_tournament_card_class_init (KexTournamentCardClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_tournament_card_dispose;

  g_type_ensure (KEX_TYPE_COLUMNS);
  g_type_ensure (KEX_TYPE_PODIUM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("results/kex-tournament-card.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, title);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, podium);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, grid_bin);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, rules);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, buttons);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, end_round_button);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentCard, end_button);
  gtk_widget_class_bind_template_callback (widget_class, on_end_round_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_end_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_save_clicked);
}

static void
kex_tournament_card_init (KexTournamentCard *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_tournament_card_new (KexParty *party, KexPartyColors *colors, gboolean presenting)
{
  KexTournamentCard *self;

  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  self = g_object_new (KEX_TYPE_TOURNAMENT_CARD, NULL);
  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  self->presenting = presenting;
  gtk_widget_set_visible (self->buttons, !presenting);
  kex_label_set_optional (self->rules, presenting ? NULL : kex_tournament_get_rules ());
  if (presenting)
    gtk_box_prepend (GTK_BOX (self), kex_tournament_bar_new (party, FALSE));
  g_signal_connect_object (get_tournament (self), "changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (party, "notify::connected", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (colors, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
