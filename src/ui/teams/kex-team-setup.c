#include "ui/teams/kex-team-setup.h"

#include "client/kex-table-teams.h"
#include "ui/teams/kex-team-chooser.h"
#include "ui/teams/kex-team-row.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTeamSetup
{
  AdwBin parent_instance;

  KexTeamChooser *chooser;
  GtkListBox *rows;
  GtkLabel *rules;

  KexParty *party;
  KexTable *table;
  KexPartyColors *colors;
};

G_DEFINE_FINAL_TYPE (KexTeamSetup, kex_team_setup, ADW_TYPE_BIN)

static const char *
explain (KexTeamMode mode)
{
  if (mode == KEX_TEAM_TURNS)
    return _ ("The members make the team’s moves in rotation. Who is away is skipped.");
  return _ ("The move with most votes is played when all have voted or the time is up. A tie goes "
            "to the oldest vote.");
}

/* Not a bound model, for which GTK would also show the rows of seats without a team. */
static void
list_seats (KexTeamSetup *self, gboolean wanted)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->rows, 0)) != NULL)
    gtk_list_box_remove (self->rows, GTK_WIDGET (row));
  for (guint seat = 1; wanted && seat <= kex_table_get_setup (self->table)->seats; seat++)
    gtk_list_box_append (self->rows, kex_team_row_new (self->party, self->table, self->colors,
                                                       kex_table_get_seat (self->table, seat)));
  gtk_widget_set_visible (GTK_WIDGET (self->rows), wanted);
}

static void
update (KexTeamSetup *self)
{
  const KexTeamPlan plan = kex_table_get_team_plan (self->table);
  const gboolean chooses =
      kex_table_get_managed (self->table) && kex_party_host_has (self->party, KEX_FEATURE_TEAMS);

  if ((plan.teams > 0) != gtk_widget_get_visible (GTK_WIDGET (self->rows)))
    list_seats (self, plan.teams > 0);
  kex_team_chooser_show (self->chooser, kex_table_get_setup (self->table)->game, &plan);
  kex_label_set_optional (self->rules, plan.teams > 0 ? explain (plan.mode) : NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->chooser), chooses);
  gtk_widget_set_visible (GTK_WIDGET (self), chooses || plan.teams > 0);
}

static void
on_chosen (KexTeamSetup *self)
{
  const KexTeamPlan plan = kex_team_chooser_get_plan (self->chooser);

  kex_table_set_team_plan (self->table, &plan);
}

static void
kex_team_setup_finalize (GObject *object)
{
  KexTeamSetup *self = KEX_TEAM_SETUP (object);

  g_clear_object (&self->party);
  g_clear_object (&self->table);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_team_setup_parent_class)->finalize (object);
}

static void
kex_team_setup_class_init (KexTeamSetupClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_team_setup_finalize;
}

static void
kex_team_setup_init (KexTeamSetup *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 12));

  self->chooser = kex_team_chooser_new ();
  self->rows = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, "visible",
                             FALSE, NULL);
  self->rules = g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, NULL);
  kex_widget_set_spoken_name (GTK_WIDGET (self->rows), _ ("Teams"));
  gtk_widget_add_css_class (GTK_WIDGET (self->rows), "boxed-list");
  gtk_widget_add_css_class (GTK_WIDGET (self->rules), "dim-label");
  gtk_box_append (box, GTK_WIDGET (self->chooser));
  gtk_box_append (box, GTK_WIDGET (self->rules));
  gtk_box_append (box, GTK_WIDGET (self->rows));
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
  g_signal_connect_swapped (self->chooser, "changed", G_CALLBACK (on_chosen), self);
}

KexTeamSetup *
kex_team_setup_new (KexParty *party, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexTeamSetup *self = g_object_new (KEX_TYPE_TEAM_SETUP, NULL);

  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  return self;
}

void
kex_team_setup_set_table (KexTeamSetup *self, KexTable *table)
{
  g_return_if_fail (KEX_IS_TEAM_SETUP (self) && KEX_IS_TABLE (table));

  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_set_object (&self->table, table);
  list_seats (self, FALSE);
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
