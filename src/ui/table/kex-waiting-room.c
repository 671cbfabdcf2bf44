#include "ui/table/kex-waiting-room.h"

#include "client/kex-seating.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-phrases.h"
#include "ui/model/kex-plans.h"
#include "ui/party/kex-browser-invitation.h"
#include "ui/party/kex-internet-invitation.h"
#include "ui/party/kex-invitation.h"
#include "ui/table/kex-seating-actions.h"
#include "ui/table/kex-waiting-row.h"
#include "ui/teams/kex-team-setup.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-timer-row.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexWaitingRoom
{
  AdwBin parent_instance;

  GtkBox *content;
  KexGameArt *art;
  GtkLabel *title;
  GtkLabel *status;
  GtkLabel *details;
  GtkWidget *columns;
  GtkBox *seat_column;
  GtkListBox *seats;
  KexTeamSetup *teams;
  GtkButton *start_button;
  GtkLabel *waiting_label;

  KexParty *party;
  KexPartyColors *colors;
  KexTable *table;
};

G_DEFINE_FINAL_TYPE (KexWaitingRoom, kex_waiting_room, ADW_TYPE_BIN)

static char *
dup_status (KexTable *table)
{
  const guint open = kex_table_count_seats (table, KEX_HOLDER_OPEN);
  const guint taken = kex_table_get_setup (table)->seats - open;

  if (kex_table_count_seats (table, KEX_HOLDER_TEAM) > 0)
    return g_strdup (_ ("Whoever comes joins a team"));
  if (open == 0)
    return g_strdup (_ ("Every seat is taken"));
  if (kex_table_get_lineup (table)->flexible)
    return g_strdup_printf (ngettext ("%u player so far, and room for more",
                                      "%u players so far, and room for more", taken),
                            taken);
  return g_strdup_printf (
      ngettext ("Waiting for %u more player", "Waiting for %u more players", open), open);
}

static char *
dup_details (KexWaitingRoom *self)
{
  const KexPlanOptions *options = kex_table_get_options (self->table);
  const KexIdList *queue = &kex_table_get_lineup (self->table)->queue;
  g_autofree char *timer = kex_timer_dup_label (options->turn_seconds);
  g_autofree char *names = kex_party_dup_names (self->party, queue, KEX_MAX_SEATS);
  GString *text = g_string_new (NULL);

  g_string_printf (text, _ ("Turn timer: %s"), timer);
  if (options->auto_board && kex_table_get_setup (self->table)->game->max_side > 0)
    g_string_append_printf (text, " · %s", _ ("The board fits the number of players"));
  if (options->hints)
    g_string_append_printf (text, " · %s", _ ("Hints allowed"));
  if (queue->length > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Playing next: %s"), names);
    }
  return g_string_free (text, FALSE);
}

static void
update (KexWaitingRoom *self)
{
  const gboolean complete = kex_table_is_complete (self->table);
  g_autofree char *title = kex_phrases_dup_table (self->table);
  gboolean managed = kex_table_get_managed (self->table);
  KexPlayer *opener = kex_table_get_opener (self->table);
  g_autofree char *status = dup_status (self->table);
  g_autofree char *details = dup_details (self);
  g_autofree char *waiting = NULL;

  if (!managed && opener != NULL)
    waiting = g_strdup_printf (_ ("%s will start the game"), kex_player_get_display_name (opener));
  gtk_label_set_label (self->status, status);
  gtk_label_set_label (self->title, title);
  gtk_widget_set_visible (GTK_WIDGET (self->seats),
                          kex_table_count_seats (self->table, KEX_HOLDER_TEAM)
                              < kex_table_get_setup (self->table)->seats);
  gtk_label_set_label (self->details, details);
  kex_label_set_optional (self->waiting_label, waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->start_button), managed);
  gtk_button_set_label (self->start_button, complete ? _ ("_Start Game") : _ ("_Start with Bots"));
  kex_widget_set_css_class (GTK_WIDGET (self->start_button), "suggested-action", complete);
}

static void
on_start_clicked (KexWaitingRoom *self)
{
  if (!kex_table_is_complete (self->table))
    kex_table_fill (self->table, kex_plans_get_level (kex_settings_get_default (),
                                                      kex_table_get_setup (self->table)->game));
  kex_table_start (self->table);
}

static void
kex_waiting_room_finalize (GObject *object)
{
  KexWaitingRoom *self = KEX_WAITING_ROOM (object);

  g_clear_object (&self->table);
  g_clear_object (&self->party);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_waiting_room_parent_class)->finalize (object);
}

static void
kex_waiting_room_class_init (KexWaitingRoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_waiting_room_finalize;

  g_type_ensure (KEX_TYPE_COLUMNS);
  g_type_ensure (KEX_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-waiting-room.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, content);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, art);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, title);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, status);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, details);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, columns);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, seat_column);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, seats);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, start_button);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, waiting_label);
  gtk_widget_class_bind_template_callback (widget_class, on_start_clicked);
}

static void
kex_waiting_room_init (KexWaitingRoom *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

/* The opener has the code to show, so for them no list of seats may push it out of sight. */
static void
add_invitations (KexWaitingRoom *self, KexSession *session, gboolean opener)
{
  GtkWidget *code = kex_browser_invitation_new (session);

  gtk_widget_set_valign (code, GTK_ALIGN_START);
  gtk_widget_insert_before (code, self->columns, opener ? GTK_WIDGET (self->seat_column) : NULL);
  gtk_box_append (self->content, kex_invitation_new (session));
  gtk_box_append (self->content, kex_internet_invitation_new (session));
}

GtkWidget *
kex_waiting_room_new (KexSession *session, KexTable *table, KexPartyColors *colors)
{
  g_return_val_if_fail (
      KEX_IS_SESSION (session) && KEX_IS_TABLE (table) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexWaitingRoom *self = g_object_new (KEX_TYPE_WAITING_ROOM, NULL);

  self->party = g_object_ref (kex_session_get_party (session));
  self->colors = g_object_ref (colors);
  self->teams = kex_team_setup_new (self->party, colors);
  gtk_box_prepend (self->seat_column, GTK_WIDGET (self->teams));
  add_invitations (self, session, kex_table_get_managed (table));
  kex_waiting_room_set_table (self, table);
  return GTK_WIDGET (self);
}

/* Rows come and go before the last, so that the spare seat keeps the focus and its dialog. */
static void
list_seats (KexWaitingRoom *self, guint rows)
{
  const guint seats = kex_table_get_setup (self->table)->seats;

  for (; rows < seats; rows++)
    gtk_list_box_insert (self->seats, kex_waiting_row_new (self->party, self->colors),
                         (int) rows - 1);
  for (; rows > seats; rows--)
    gtk_list_box_remove (self->seats,
                         GTK_WIDGET (gtk_list_box_get_row_at_index (self->seats, (int) rows - 2)));
  for (guint seat = 1; seat <= seats; seat++)
    kex_waiting_row_set_seat (
        KEX_WAITING_ROW (gtk_list_box_get_row_at_index (self->seats, (int) seat - 1)), self->table,
        kex_table_get_seat (self->table, seat));
}

void
kex_waiting_room_set_table (KexWaitingRoom *self, KexTable *table)
{
  g_return_if_fail (KEX_IS_WAITING_ROOM (self) && KEX_IS_TABLE (table));

  const guint rows = self->table != NULL ? kex_table_get_setup (self->table)->seats : 0;

  if (self->table != NULL)
    g_signal_handlers_disconnect_by_data (self->table, self);
  g_set_object (&self->table, table);
  kex_game_art_set_game (self->art, kex_table_get_setup (table)->game);
  list_seats (self, rows);
  kex_team_setup_set_table (self->teams, table);
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
