#include "ui/teams/kex-team-chooser.h"

#include "client/kex-values.h"
#include "ui/model/kex-phrases.h"

#include <glib/gi18n.h>

struct _KexTeamChooser
{
  AdwBin parent_instance;

  AdwComboRow *teams;
  AdwComboRow *mode;
  AdwComboRow *level;
  GtkStringList *choices;
  KexTeamPlan plan;
  gboolean showing;
};

G_DEFINE_FINAL_TYPE (KexTeamChooser, kex_team_chooser, ADW_TYPE_BIN)

/* By the number of teams. */
static const char *const choices[KEX_MAX_TEAMS + 1] = {
  N_ ("Everyone for Themselves"),
  N_ ("Everyone Against the Bot"),
  N_ ("Two Teams"),
  N_ ("Three Teams"),
  N_ ("Four Teams"),
};

static void
show_plan (KexTeamChooser *self)
{
  self->showing = TRUE;
  adw_combo_row_set_selected (self->teams, self->plan.teams);
  adw_combo_row_set_selected (self->mode, self->plan.mode);
  adw_combo_row_set_selected (self->level, self->plan.level - KEX_LEVEL_1);
  self->showing = FALSE;
  gtk_widget_set_visible (GTK_WIDGET (self->mode), self->plan.teams > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->level), self->plan.teams == 1);
}

static void
on_selected (KexTeamChooser *self)
{
  const guint teams = adw_combo_row_get_selected (self->teams);

  if (self->showing)
    return;

  self->plan.mode = adw_combo_row_get_selected (self->mode);
  self->plan.level = KEX_LEVEL_1 + adw_combo_row_get_selected (self->level);
  /* A whole room has more to do when all vote. */
  if (teams != self->plan.teams && (teams == 1 || self->plan.teams <= 1))
    self->plan.mode = teams == 1 ? KEX_TEAM_VOTE : KEX_TEAM_TURNS;
  self->plan.teams = teams;
  show_plan (self);
  g_signal_emit_by_name (self, "changed");
}

/* Takes `items`. The choice is the subtitle, which has room for it on a narrow screen. */
static AdwComboRow *
add_row (KexTeamChooser *self, const char *title, GtkStringList *items)
{
  AdwComboRow *row = g_object_new (ADW_TYPE_COMBO_ROW, "title", title, "use-subtitle", TRUE, NULL);

  adw_combo_row_set_model (row, G_LIST_MODEL (items));
  g_object_unref (items);
  g_signal_connect_object (row, "notify::selected", G_CALLBACK (on_selected), self,
                           G_CONNECT_SWAPPED);
  gtk_list_box_append (GTK_LIST_BOX (adw_bin_get_child (ADW_BIN (self))), GTK_WIDGET (row));
  return row;
}

static GtkStringList *
list_levels (void)
{
  GtkStringList *levels = gtk_string_list_new (NULL);

  for (KexLevel level = KEX_LEVEL_1; level <= KEX_LEVEL_10; level++)
    gtk_string_list_take (levels, kex_phrases_dup_level (level));
  return levels;
}

static void
kex_team_chooser_dispose (GObject *object)
{
  KEX_TEAM_CHOOSER (object)->showing = TRUE;

  G_OBJECT_CLASS (kex_team_chooser_parent_class)->dispose (object);
}

static void
kex_team_chooser_class_init (KexTeamChooserClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_team_chooser_dispose;
  kex_signal_new ("changed", KEX_TYPE_TEAM_CHOOSER, 0);
}

static void
kex_team_chooser_init (KexTeamChooser *self)
{
  GtkWidget *list = g_object_new (GTK_TYPE_LIST_BOX, "selection-mode", GTK_SELECTION_NONE, NULL);
  const char *const modes[] = { _ ("Taking Turns"), _ ("Voting"), NULL };

  gtk_widget_add_css_class (list, "boxed-list");
  adw_bin_set_child (ADW_BIN (self), list);
  self->choices = gtk_string_list_new (NULL);
  self->teams = add_row (self, _ ("Teams"), self->choices);
  self->mode = add_row (self, _ ("How a Team Moves"), gtk_string_list_new (modes));
  self->level = add_row (self, _ ("Bot Level"), list_levels ());
}

KexTeamChooser *
kex_team_chooser_new (void)
{
  return g_object_new (KEX_TYPE_TEAM_CHOOSER, NULL);
}

void
kex_team_chooser_show (KexTeamChooser *self, const KexGame *game, const KexTeamPlan *plan)
{
  guint most, listed;

  g_return_if_fail (KEX_IS_TEAM_CHOOSER (self) && game != NULL && plan != NULL);

  most = MIN (game->max_seats, KEX_MAX_TEAMS);
  listed = g_list_model_get_n_items (G_LIST_MODEL (self->choices));
  self->showing = TRUE;
  while (listed > most + 1)
    gtk_string_list_remove (self->choices, --listed);
  while (listed <= most)
    gtk_string_list_append (self->choices, _ (choices[listed++]));
  self->plan = *plan;
  self->plan.teams = MIN (plan->teams, most);
  show_plan (self);
}

KexTeamPlan
kex_team_chooser_get_plan (KexTeamChooser *self)
{
  g_return_val_if_fail (KEX_IS_TEAM_CHOOSER (self), (KexTeamPlan){ 0 });

  return self->plan;
}
