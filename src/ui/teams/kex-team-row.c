#include "ui/teams/kex-team-row.h"

#include "client/kex-table-teams.h"
#include "ui/teams/kex-team-members.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-swatch.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTeamRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkBox *text;
  GtkLabel *name;
  GtkWidget *menu_button;

  KexParty *party;
  KexTable *table;
  KexSeat *seat;
};

G_DEFINE_FINAL_TYPE (KexTeamRow, kex_team_row, GTK_TYPE_LIST_BOX_ROW)

static KexSeat *
find_last_bot (const KexTeam *team)
{
  const GPtrArray *members = kex_team_get_members (team);

  for (guint i = members->len; i-- > 0;)
    if (kex_seat_get_holder (members->pdata[i]) == KEX_HOLDER_BOT)
      return members->pdata[i];
  return NULL;
}

static void
update (KexTeamRow *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  const KexTeam *team = kex_seat_get_team (self->seat);
  const gboolean managed = kex_table_get_managed (self->table);
  g_autofree char *options = NULL;

  gtk_widget_set_visible (widget, team != NULL);
  if (team == NULL)
    return;

  options = g_strdup_printf (_ ("Options for %s"), kex_team_get_name (team));
  gtk_label_set_label (self->name, kex_team_get_name (team));
  kex_widget_set_tooltip_and_label (self->menu_button, options);
  gtk_widget_action_set_enabled (widget, "team.rename",
                                 team == kex_table_get_own_team (self->table));
  gtk_widget_action_set_enabled (widget, "team.add-bot",
                                 managed && kex_team_get_mode (team) == KEX_TEAM_TURNS);
  gtk_widget_action_set_enabled (widget, "team.remove-bot",
                                 managed && find_last_bot (team) != NULL);
}

static GtkWidget *
new_name_entry (void)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"), "max-length",
                                   KEX_MAX_NAME_CHARS, NULL);

  kex_widget_set_spoken_name (entry, _ ("Name"));
  return entry;
}

static void
rename_now (gpointer table, const char *name)
{
  kex_table_name_team (table, name);
}

static void
rename_team (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_prompt (widget, _ ("Rename Team"), _ ("Everybody in the party sees this name."),
              _ ("C_hange"), new_name_entry (), rename_now, KEX_TEAM_ROW (widget)->table);
}

static void
seat_friend_now (gpointer row, const char *name)
{
  KexTeamRow *self = row;

  kex_party_seat_friend (self->party, self->table, kex_seat_get_number (self->seat), name);
}

static void
seat_friend (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_prompt (widget, _ ("Seat a Friend"), _ ("You will take turns at this computer."), _ ("_Add"),
              new_name_entry (), seat_friend_now, widget);
}

static void
add_bot (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexTeamRow *self = KEX_TEAM_ROW (widget);

  kex_table_add_team_bot (self->table, kex_seat_get_number (self->seat));
}

static void
remove_bot (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexTeamRow *self = KEX_TEAM_ROW (widget);

  kex_table_remove_team_bot (self->table, find_last_bot (kex_seat_get_team (self->seat)));
}

static void
kex_team_row_finalize (GObject *object)
{
  KexTeamRow *self = KEX_TEAM_ROW (object);

  g_clear_object (&self->party);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);

  G_OBJECT_CLASS (kex_team_row_parent_class)->finalize (object);
}

static void
kex_team_row_class_init (KexTeamRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_team_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("teams/kex-team-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTeamRow, box);
  gtk_widget_class_bind_template_child (widget_class, KexTeamRow, text);
  gtk_widget_class_bind_template_child (widget_class, KexTeamRow, name);
  gtk_widget_class_bind_template_child (widget_class, KexTeamRow, menu_button);
  gtk_widget_class_install_action (widget_class, "team.rename", NULL, rename_team);
  gtk_widget_class_install_action (widget_class, "team.seat-friend", NULL, seat_friend);
  gtk_widget_class_install_action (widget_class, "team.add-bot", NULL, add_bot);
  gtk_widget_class_install_action (widget_class, "team.remove-bot", NULL, remove_bot);
}

static void
kex_team_row_init (KexTeamRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_team_row_new (KexParty *party, KexTable *table, KexPartyColors *colors, KexSeat *seat)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_TABLE (table) && KEX_IS_SEAT (seat), NULL);

  KexTeamRow *self = g_object_new (KEX_TYPE_TEAM_ROW, NULL);

  self->party = g_object_ref (party);
  self->table = g_object_ref (table);
  self->seat = g_object_ref (seat);
  gtk_box_prepend (self->box, kex_swatch_new_for_seat (colors, seat));
  gtk_box_append (self->text, kex_team_members_new (table, seat, FALSE));
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
