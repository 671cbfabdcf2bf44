#include "ui/setup/kex-setup-page.h"

#include "ui/kex-settings.h"
#include "ui/model/kex-intent.h"
#include "ui/model/kex-phrases.h"
#include "ui/model/kex-plans.h"
#include "ui/setup/kex-board-chooser.h"
#include "ui/setup/kex-plan-row.h"
#include "ui/teams/kex-team-chooser.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-level-menu.h"
#include "ui/widgets/kex-timer-row.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSetupPage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  KexBoardChooser *chooser;
  GtkSpinButton *seats;
  GtkListBox *seat_list;
  KexTeamChooser *teams;
  GtkLabel *note;
  GtkWidget *fill_button;
  GMenu *fill_menu;
  GtkWidget *network_list;
  GtkEditable *party_name;
  GtkEditable *password;
  GtkWidget *flexible_row;
  GtkSwitch *flexible;
  GtkSwitch *shuffle;
  AdwComboRow *timer;
  GtkWidget *hints_row;
  GtkSwitch *hints;
  GtkButton *start_button;

  KexProfile *profile;
  KexParty *party; /* in which to open the table, or NULL */
  gboolean hosting;
  KexPlan plan;
  guint n_rows;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (KexSetupPage, kex_setup_page, ADW_TYPE_BIN)

static gboolean
will_host (KexSetupPage *self)
{
  return self->party == NULL
         && (self->hosting || kex_plan_count (&self->plan, KEX_HOLDER_OPEN) > 0);
}

/* Only a page that was opened for the network starts from the plan that has these options. */
static gboolean
offers_flexible (KexSetupPage *self)
{
  return self->party != NULL ? kex_party_host_has (self->party, KEX_FEATURE_TABLES) : self->hosting;
}

static gboolean
has_choice_of_seats (KexSetupPage *self)
{
  return self->plan.setup.game->min_seats < self->plan.setup.game->max_seats;
}

static gboolean
is_flexible (KexSetupPage *self)
{
  return has_choice_of_seats (self) && gtk_switch_get_active (self->flexible);
}

/* A table that seats whoever comes has no open seats to count. */
static void
show_seats (KexSetupPage *self)
{
  const gboolean flexible = is_flexible (self);

  gtk_widget_set_visible (self->flexible_row, offers_flexible (self) && has_choice_of_seats (self));
  gtk_widget_set_visible (GTK_WIDGET (self->seats), has_choice_of_seats (self) && !flexible);
  gtk_widget_set_visible (self->fill_button, self->plan.setup.seats > 2 && !flexible);
  for (guint i = 1; i < self->n_rows; i++)
    gtk_widget_set_visible (GTK_WIDGET (gtk_list_box_get_row_at_index (self->seat_list, i)),
                            !flexible || self->plan.seats[i].holder != KEX_HOLDER_OPEN);
}

static char *
dup_note (KexSetupPage *self)
{
  const KexSetup *setup = &self->plan.setup;
  guint own_best = kex_library_get_best_score (kex_profile_get_library (self->profile), setup);
  g_autofree char *scores = kex_phrases_dup_best_scores (setup, own_best);

  if (scores == NULL)
    return NULL;
  return g_strjoin ("\n", _ ("Alone, the game is a puzzle: the fewer moves, the better."), scores,
                    NULL);
}

static void
color_preview (KexSetupPage *self)
{
  for (guint i = 0; i < self->n_rows; i++)
    kex_plan_row_fill_palette (KEX_PLAN_ROW (gtk_list_box_get_row_at_index (self->seat_list, i)),
                               kex_board_chooser_get_palette (self->chooser));
}

static void
update (KexSetupPage *self)
{
  const KexSetup *setup = &self->plan.setup;
  g_autofree char *note = dup_note (self);
  gboolean hosting = will_host (self);

  self->updating = TRUE;
  gtk_spin_button_set_range (self->seats, setup->game->min_seats, kex_plans_max_seats (setup));
  gtk_spin_button_set_value (self->seats, setup->seats);
  self->updating = FALSE;

  while (self->n_rows > setup->seats)
    gtk_list_box_remove (self->seat_list, GTK_WIDGET (gtk_list_box_get_row_at_index (
                                              self->seat_list, --self->n_rows)));
  for (guint i = 0; i < self->n_rows; i++)
    kex_plan_row_update (KEX_PLAN_ROW (gtk_list_box_get_row_at_index (self->seat_list, i)));
  while (self->n_rows < setup->seats)
    {
      GtkWidget *row = kex_plan_row_new (&self->plan, ++self->n_rows, self->profile, self->party);

      g_signal_connect_swapped (row, "changed", G_CALLBACK (update), self);
      gtk_list_box_append (self->seat_list, row);
    }

  kex_menu_set_levels (self->fill_menu, "setup.fill", self->party, setup->game);
  g_menu_append (self->fill_menu, _ ("Open to Network"), "setup.fill::open");

  kex_team_chooser_show (self->teams, setup->game, &self->plan.teams);
  gtk_widget_set_visible (GTK_WIDGET (self->teams),
                          self->party == NULL
                              || kex_party_host_has (self->party, KEX_FEATURE_TEAMS));
  kex_label_set_optional (self->note, note);
  show_seats (self);
  color_preview (self);
  gtk_widget_set_visible (self->network_list, hosting);
  gtk_widget_set_visible (self->hints_row, hosting || self->party != NULL);
  gtk_button_set_label (self->start_button, self->party != NULL ? _ ("_Open Table")
                                            : hosting           ? _ ("_Start Hosting")
                                                                : _ ("_Start Game"));
}

static void
change_setup (KexSetupPage *self, guint seats)
{
  KexSetup setup = *kex_board_chooser_get_setup (self->chooser);

  setup.seats = CLAMP (seats, setup.game->min_seats, kex_plans_max_seats (&setup));
  kex_plans_change_setup (&self->plan, &setup,
                          kex_plans_get_level (kex_settings_get_default (), setup.game));
  update (self);
}

static void
on_teams_changed (KexSetupPage *self)
{
  self->plan.teams = kex_team_chooser_get_plan (self->teams);
}

static void
on_board_changed (KexSetupPage *self)
{
  change_setup (self, self->plan.setup.seats);
}

static void
on_seats_changed (KexSetupPage *self)
{
  if (!self->updating)
    change_setup (self, gtk_spin_button_get_value_as_int (self->seats));
}

/* The parameter is a level, or anything else for open seats. */
static void
fill (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexSetupPage *self = KEX_SETUP_PAGE (widget);
  KexLevel level;
  gboolean bots = kex_ladder_parse (self->plan.setup.game->ladder,
                                    g_variant_get_string (parameter, NULL), &level);

  for (guint seat = 1; seat <= self->plan.setup.seats; seat++)
    {
      if (self->plan.seats[seat - 1].holder == KEX_HOLDER_PERSON)
        continue;
      if (bots)
        kex_plan_set_bot (&self->plan, seat, level);
      else
        kex_plan_set_open (&self->plan, seat);
    }
  update (self);
}

static void
on_start_clicked (KexSetupPage *self)
{
  KexPlan plan = self->plan;

  plan.options = (KexPlanOptions){
    .turn_seconds = kex_timer_row_get_seconds (self->timer),
    .hints = gtk_switch_get_active (self->hints),
    .shuffle = gtk_switch_get_active (self->shuffle),
    .flexible = gtk_switch_get_active (self->flexible),
    .auto_board = kex_board_chooser_get_automatic (self->chooser),
  };
  for (guint i = 0; i < self->n_rows; i++)
    kex_plan_row_settle (KEX_PLAN_ROW (gtk_list_box_get_row_at_index (self->seat_list, i)));
  kex_plans_remember (kex_settings_get_default (), self->party != NULL || will_host (self), &plan);
  plan.teams = kex_team_chooser_get_plan (self->teams);
  kex_plans_settle_names (&plan);
  /* A duel whose seats are both taken starts at once. */
  plan.options.flexible &= is_flexible (self) || kex_plan_count (&plan, KEX_HOLDER_OPEN) > 0;

  if (self->party != NULL)
    {
      kex_party_open_table (self->party, &plan);
      gtk_widget_activate_action (GTK_WIDGET (self), "win.back", NULL);
    }
  else if (will_host (self))
    {
      kex_intent_emit (kex_intent_new_host (&plan, gtk_editable_get_text (self->party_name),
                                            gtk_editable_get_text (self->password)),
                       self);
    }
  else
    {
      kex_intent_emit (kex_intent_new_play (&plan), self);
    }
}

static gboolean
kex_setup_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (GTK_WIDGET (KEX_SETUP_PAGE (widget)->start_button));
}

static void
kex_setup_page_finalize (GObject *object)
{
  KexSetupPage *self = KEX_SETUP_PAGE (object);

  g_clear_object (&self->profile);
  g_clear_object (&self->party);

  G_OBJECT_CLASS (kex_setup_page_parent_class)->finalize (object);
}

static void
kex_setup_page_class_init (KexSetupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_setup_page_finalize;
  kex_intent_install_signal (KEX_TYPE_SETUP_PAGE);
  kex_bin_class_set_first_focus (widget_class, kex_setup_page_grab_focus);

  g_type_ensure (KEX_TYPE_BOARD_CHOOSER);
  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("setup/kex-setup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, title);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, chooser);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, seats);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, seat_list);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, note);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, fill_button);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, fill_menu);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, network_list);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, party_name);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, password);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, flexible_row);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, flexible);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, shuffle);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, timer);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, hints_row);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, hints);
  gtk_widget_class_bind_template_child (widget_class, KexSetupPage, start_button);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_board_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_seats_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
  gtk_widget_class_install_action (widget_class, "setup.fill", "s", fill);
}

static void
kex_setup_page_init (KexSetupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  self->teams = kex_team_chooser_new ();
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (GTK_WIDGET (self->seat_list))),
                              GTK_WIDGET (self->teams), GTK_WIDGET (self->seat_list));
  g_signal_connect_swapped (self->teams, "changed", G_CALLBACK (on_teams_changed), self);
  kex_widget_set_tooltip_and_label (self->fill_button, _ ("Set All Other Seats"));
}

static GtkWidget *
create (KexProfile *profile, KexParty *party, gboolean hosting, const char *title)
{
  KexSetupPage *self = g_object_new (KEX_TYPE_SETUP_PAGE, NULL);

  self->profile = g_object_ref (profile);
  self->hosting = hosting;
  g_set_object (&self->party, party);
  kex_plans_recall (kex_settings_get_default (), hosting || party != NULL, &self->plan);

  self->plan.teams.level = kex_plans_get_level (kex_settings_get_default (), self->plan.setup.game);
  adw_window_title_set_title (self->title, title);
  self->plan.options.flexible &= offers_flexible (self);
  if (offers_flexible (self))
    kex_board_chooser_offer_automatic (self->chooser, self->plan.options.auto_board);
  kex_board_chooser_set_setup (self->chooser, &self->plan.setup);
  gtk_switch_set_active (self->shuffle, self->plan.options.shuffle);
  gtk_switch_set_active (self->hints, self->plan.options.hints);
  gtk_switch_set_active (self->flexible, self->plan.options.flexible);
  kex_timer_row_set_seconds (self->timer, self->plan.options.turn_seconds);
  g_signal_connect_object (kex_settings_get_default (), "changed::colors",
                           G_CALLBACK (color_preview), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
kex_setup_page_new (KexProfile *profile, gboolean hosting)
{
  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  return create (profile, NULL, hosting, hosting ? _ ("Host a Game") : _ ("New Game"));
}

GtkWidget *
kex_setup_page_new_for_table (KexSession *session)
{
  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  return create (kex_session_get_profile (session), kex_session_get_party (session), FALSE,
                 _ ("New Table"));
}
