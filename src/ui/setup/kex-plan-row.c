#include "ui/setup/kex-plan-row.h"

#include "ui/model/kex-phrases.h"
#include "ui/model/kex-plans.h"
#include "ui/setup/kex-plan-swatch.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

/* The choices, in order: a person, each level of bot that the host has, open. */
#define CHOICE_PERSON 0
#define CHOICE_FIRST_BOT 1

struct _KexPlanRow
{
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkDropDown *holder;
  GtkEditable *own_name;
  GtkEntry *friend_name;
  KexPlanSwatch *swatch;

  KexPlan *plan;
  KexParty *party;
  guint seat;
  KexLevel levels[KEX_N_LEVELS];
  guint n_levels;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (KexPlanRow, kex_plan_row, GTK_TYPE_LIST_BOX_ROW)

static guint changed_signal;

static void
on_holder_chosen (KexPlanRow *self)
{
  guint choice = gtk_drop_down_get_selected (self->holder);

  if (self->updating)
    return;

  if (choice == CHOICE_PERSON)
    kex_plan_set_person (self->plan, self->seat,
                         gtk_editable_get_text (GTK_EDITABLE (self->friend_name)));
  else if (choice == CHOICE_FIRST_BOT + self->n_levels)
    kex_plan_set_open (self->plan, self->seat);
  else
    kex_plan_set_bot (self->plan, self->seat, self->levels[choice - CHOICE_FIRST_BOT]);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_friend_renamed (KexPlanRow *self)
{
  if (!self->updating)
    kex_plan_set_person (self->plan, self->seat,
                         gtk_editable_get_text (GTK_EDITABLE (self->friend_name)));
  kex_plan_swatch_update (self->swatch);
}

static void
kex_plan_row_class_init (KexPlanRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("setup/kex-plan-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPlanRow, icon);
  gtk_widget_class_bind_template_child (widget_class, KexPlanRow, holder);
  gtk_widget_class_bind_template_child (widget_class, KexPlanRow, own_name);
  gtk_widget_class_bind_template_child (widget_class, KexPlanRow, friend_name);
  gtk_widget_class_bind_template_callback (widget_class, on_holder_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_friend_renamed);
}

static void
kex_plan_row_init (KexPlanRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_plan_row_new (KexPlan *plan, guint seat, KexProfile *profile, KexParty *party)
{
  g_return_val_if_fail (plan != NULL && KEX_IS_PROFILE (profile), NULL);

  KexPlanRow *self = g_object_new (KEX_TYPE_PLAN_ROW, NULL);
  g_autofree char *name = g_strdup_printf (_ ("Name in Seat %u"), seat);
  g_autofree char *unnamed = kex_plans_dup_default_name (seat);

  self->plan = plan;
  self->party = party;
  self->seat = seat;
  self->swatch = kex_plan_swatch_new (plan, seat, profile, party);
  gtk_box_prepend (GTK_BOX (gtk_list_box_row_get_child (GTK_LIST_BOX_ROW (self))),
                   GTK_WIDGET (self->swatch));
  kex_widget_set_spoken_name (GTK_WIDGET (self->friend_name), name);
  gtk_entry_set_placeholder_text (self->friend_name, unnamed);
  kex_editable_bind_player_name (self->own_name, profile);
  kex_plan_row_update (self);
  return GTK_WIDGET (self);
}

/* An older host has only the named levels, which are others in each game. */
static void
list_choices (KexPlanRow *self)
{
  g_autoptr (GtkStringList) choices = NULL;
  KexLevel levels[KEX_N_LEVELS] = { 0 };
  guint count = 0;

  for (KexLevel level = 0; level < KEX_N_LEVELS; level++)
    if (kex_plans_fit_level (self->party, self->plan->setup.game, level) == level)
      levels[count++] = level;
  if (memcmp (levels, self->levels, sizeof levels) == 0)
    return;

  memcpy (self->levels, levels, sizeof levels);
  self->n_levels = count;
  choices = gtk_string_list_new (NULL);
  gtk_string_list_append (choices, _ ("Person Here"));
  for (guint i = 0; i < count; i++)
    gtk_string_list_take (choices, kex_phrases_dup_bot (levels[i]));
  gtk_string_list_append (choices, _ ("Open to Network"));
  gtk_drop_down_set_model (self->holder, G_LIST_MODEL (choices));
}

static guint
find_choice (KexPlanRow *self, const KexPlanSeat *seat)
{
  if (seat->holder == KEX_HOLDER_PERSON)
    return CHOICE_PERSON;

  for (guint i = 0; seat->holder == KEX_HOLDER_BOT && i < self->n_levels; i++)
    if (self->levels[i] == kex_plans_fit_level (self->party, self->plan->setup.game, seat->level))
      return CHOICE_FIRST_BOT + i;
  return CHOICE_FIRST_BOT + self->n_levels;
}

/* GTK 4.8 does not tell screen readers what a drop-down shows. */
static void
name_holder (KexPlanRow *self)
{
  GtkStringObject *choice = gtk_drop_down_get_selected_item (self->holder);
  g_autofree char *seat = g_strdup_printf (_ ("Seat %u"), self->seat);
  g_autofree char *name = g_strjoin (", ", seat, gtk_string_object_get_string (choice), NULL);

  kex_widget_set_spoken_name (GTK_WIDGET (self->holder), name);
}

void
kex_plan_row_update (KexPlanRow *self)
{
  g_return_if_fail (KEX_IS_PLAN_ROW (self));

  const KexPlanSeat *seat = &self->plan->seats[self->seat - 1];
  gboolean person = seat->holder == KEX_HOLDER_PERSON;
  gboolean bot = seat->holder == KEX_HOLDER_BOT;
  gboolean own = self->seat == kex_plans_find_own_seat (self->plan);

  self->updating = TRUE;
  list_choices (self);
  gtk_drop_down_set_selected (self->holder, find_choice (self, seat));
  name_holder (self);
  kex_plan_swatch_update (self->swatch);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), !person);
  gtk_image_set_from_icon_name (self->icon,
                                bot ? "kex-bot-symbolic" : "network-wireless-hotspot-symbolic");
  kex_widget_set_css_class (GTK_WIDGET (self->icon), "orange", bot);
  kex_widget_set_css_class (GTK_WIDGET (self->icon), "blue", !bot);
  gtk_widget_set_visible (GTK_WIDGET (self->own_name), own);
  gtk_widget_set_visible (GTK_WIDGET (self->friend_name), person && !own);
  if (person)
    gtk_editable_set_text (GTK_EDITABLE (self->friend_name), seat->name);
  self->updating = FALSE;
}

void
kex_plan_row_settle (KexPlanRow *self)
{
  g_return_if_fail (KEX_IS_PLAN_ROW (self));

  kex_plan_swatch_settle (self->swatch);
}

void
kex_plan_row_fill_palette (KexPlanRow *self, KexPalette *palette)
{
  g_return_if_fail (KEX_IS_PLAN_ROW (self));

  kex_plan_swatch_fill_palette (self->swatch, palette);
}
