#include "ui/teams/kex-team-members.h"

#include "client/kex-table-teams.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_LINES 4
/* A scrolled list asks for its height at the natural width, so that must be the side panel's. */
#define NATURAL_CHARS 24

struct _KexTeamMembers
{
  AdwBin parent_instance;

  GtkLabel *names;
  GtkWidget *join_button;
  KexTable *table;
  KexSeat *seat;
};

G_DEFINE_FINAL_TYPE (KexTeamMembers, kex_team_members, ADW_TYPE_BIN)

static void
update (KexTeamMembers *self)
{
  const KexTeam *team = kex_seat_get_team (self->seat);
  g_autofree char *names = NULL;
  g_autofree char *join = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), team != NULL);
  if (team == NULL)
    return;

  names = kex_team_dup_member_names (team);
  join = g_strdup_printf (_ ("Join %s"), kex_team_get_name (team));
  gtk_label_set_label (self->names, *names != '\0' ? names : _ ("A bot plays until someone joins"));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->names), names);
  kex_widget_set_tooltip_and_label (self->join_button, join);
  gtk_widget_set_visible (self->join_button,
                          kex_table_can_join_team (self->table, kex_seat_get_number (self->seat)));
}

static void
on_join_clicked (KexTeamMembers *self)
{
  kex_table_sit (self->table, kex_seat_get_number (self->seat), NULL);
}

static void
kex_team_members_finalize (GObject *object)
{
  KexTeamMembers *self = KEX_TEAM_MEMBERS (object);

  g_clear_object (&self->table);
  g_clear_object (&self->seat);

  G_OBJECT_CLASS (kex_team_members_parent_class)->finalize (object);
}

static void
kex_team_members_class_init (KexTeamMembersClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_team_members_finalize;
}

static void
kex_team_members_init (KexTeamMembers *self)
{
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 6));

  self->names =
      g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "hexpand", TRUE, "wrap", TRUE, "wrap-mode",
                    PANGO_WRAP_WORD_CHAR, "max-width-chars", NATURAL_CHARS, NULL);
  self->join_button = gtk_button_new_with_label (C_ ("team", "Join"));
  gtk_widget_add_css_class (GTK_WIDGET (self->names), "caption");
  gtk_widget_set_valign (self->join_button, GTK_ALIGN_CENTER);
  g_signal_connect_swapped (self->join_button, "clicked", G_CALLBACK (on_join_clicked), self);
  gtk_box_append (box, GTK_WIDGET (self->names));
  gtk_box_append (box, self->join_button);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (box));
}

GtkWidget *
kex_team_members_new (KexTable *table, KexSeat *seat, gboolean brief)
{
  g_return_val_if_fail (KEX_IS_TABLE (table) && KEX_IS_SEAT (seat), NULL);

  KexTeamMembers *self = g_object_new (KEX_TYPE_TEAM_MEMBERS, NULL);

  if (brief)
    g_object_set (self->names, "lines", MAX_LINES, "ellipsize", PANGO_ELLIPSIZE_END, NULL);
  self->table = g_object_ref (table);
  self->seat = g_object_ref (seat);
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
