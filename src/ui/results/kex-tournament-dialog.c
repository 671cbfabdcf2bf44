#include "ui/results/kex-tournament-dialog.h"

#include "games/kex-games.h"
#include "ui/results/kex-tournament-phrases.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTournamentDialog
{
  AdwMessageDialog parent_instance;

  GtkDropDown *game;
  GtkStringList *games;
  GtkSpinButton *table_size;
  GtkSpinButton *rounds;
  GtkLabel *rules;

  KexParty *party;
};

G_DEFINE_FINAL_TYPE (KexTournamentDialog, kex_tournament_dialog, ADW_TYPE_MESSAGE_DIALOG)

static guint
count_people (KexTournamentDialog *self)
{
  return kex_tournament_count_candidates (kex_party_get_tournament (self->party));
}

static KexTournamentPlan
suggest (KexTournamentDialog *self, guint table_size)
{
  return kex_tournament_plan_suggest (kex_games_get_all ()[gtk_drop_down_get_selected (self->game)],
                                      count_people (self), table_size);
}

static KexTournamentPlan
get_plan (KexTournamentDialog *self)
{
  KexTournamentPlan plan =
      suggest (self, (guint) gtk_spin_button_get_value_as_int (self->table_size));

  plan.rounds = (guint) gtk_spin_button_get_value_as_int (self->rounds);
  return plan;
}

static void
update (KexTournamentDialog *self)
{
  const KexTournamentPlan plan = get_plan (self);
  const guint people = count_people (self);
  g_autofree char *summary = g_strdup_printf (
      _ ("%u players, and a final for the best %u.\nIt will take about %u minutes."), people,
      kex_tournament_plan_count_finalists (&plan, people),
      kex_tournament_plan_estimate_minutes (&plan));

  adw_message_dialog_set_body (
      ADW_MESSAGE_DIALOG (self),
      people >= KEX_MIN_ENTRANTS ? summary : _ ("A tournament needs at least three players"));
  adw_message_dialog_set_response_enabled (ADW_MESSAGE_DIALOG (self), "start",
                                           people >= KEX_MIN_ENTRANTS);
}

static void
on_game_chosen (KexTournamentDialog *self)
{
  const KexTournamentPlan plan = suggest (self, 0);
  const guint largest = MIN (plan.setup.game->max_seats, KEX_MAX_TOURNAMENT_TABLE);

  gtk_spin_button_set_range (self->table_size, 2, largest);
  gtk_widget_set_sensitive (GTK_WIDGET (self->table_size), largest > 2);
  gtk_spin_button_set_value (self->table_size, plan.setup.seats);
  gtk_spin_button_set_value (self->rounds, plan.rounds);
  update (self);
}

static void
on_start (KexTournamentDialog *self)
{
  const KexTournamentPlan plan = get_plan (self);

  kex_tournament_start (kex_party_get_tournament (self->party), &plan);
}

static void
kex_tournament_dialog_finalize (GObject *object)
{
  g_clear_object (&KEX_TOURNAMENT_DIALOG (object)->party);

  G_OBJECT_CLASS (kex_tournament_dialog_parent_class)->finalize (object);
}

static void
kex_tournament_dialog_class_init (KexTournamentDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_tournament_dialog_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, KEX_UI_RESOURCE ("results/kex-tournament-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTournamentDialog, game);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentDialog, games);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentDialog, table_size);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentDialog, rounds);
  gtk_widget_class_bind_template_child (widget_class, KexTournamentDialog, rules);
}

static void
kex_tournament_dialog_init (KexTournamentDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    gtk_string_list_append (self->games, _ ((*game)->title));
  gtk_spin_button_set_range (self->rounds, 1, KEX_MAX_ROUNDS);
  gtk_label_set_label (self->rules, kex_tournament_get_rules ());
}

void
kex_tournament_dialog_show (KexParty *party, GtkWidget *parent)
{
  KexTournamentDialog *self;

  g_return_if_fail (KEX_IS_PARTY (party) && GTK_IS_WIDGET (parent));

  self = g_object_new (KEX_TYPE_TOURNAMENT_DIALOG, "transient-for", gtk_widget_get_root (parent),
                       NULL);
  self->party = g_object_ref (party);
  on_game_chosen (self);
  g_signal_connect_object (self->game, "notify::selected", G_CALLBACK (on_game_chosen), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->table_size, "value-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->rounds, "value-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_party_get_players (party), "items-changed", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  g_signal_connect (self, "response::start", G_CALLBACK (on_start), NULL);
  gtk_window_present (GTK_WINDOW (self));
}
