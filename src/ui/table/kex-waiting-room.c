#include "ui/table/kex-waiting-room.h"

#include "library/kex-words.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-plans.h"
#include "ui/party/kex-browser-invitation.h"
#include "ui/party/kex-internet-invitation.h"
#include "ui/party/kex-invitation.h"
#include "ui/table/kex-waiting-row.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexWaitingRoom
{
  AdwBin parent_instance;

  GtkBox *content;
  KexGameArt *art;
  GtkLabel *title;
  GtkLabel *status;
  GtkListBox *seats;
  GtkButton *start_button;
  GtkLabel *waiting_label;

  KexTable *table;
};

G_DEFINE_FINAL_TYPE (KexWaitingRoom, kex_waiting_room, ADW_TYPE_BIN)

static void
update (KexWaitingRoom *self)
{
  guint open = kex_table_count_seats (self->table, KEX_HOLDER_OPEN);
  gboolean managed = kex_table_get_managed (self->table);
  KexPlayer *opener = kex_table_get_opener (self->table);
  g_autofree char *status =
      open == 0
          ? g_strdup (_ ("Every seat is taken"))
          : g_strdup_printf (
              ngettext ("Waiting for %u more player", "Waiting for %u more players", open), open);
  g_autofree char *waiting = NULL;

  if (!managed && opener != NULL)
    waiting = g_strdup_printf (_ ("%s will start the game"), kex_player_get_display_name (opener));
  gtk_label_set_label (self->status, status);
  kex_label_set_optional (self->waiting_label, waiting);
  gtk_widget_set_visible (GTK_WIDGET (self->start_button), managed);
  gtk_button_set_label (self->start_button, open == 0 ? _ ("_Start Game") : _ ("_Start with Bots"));
  kex_widget_set_css_class (GTK_WIDGET (self->start_button), "suggested-action", open == 0);
}

static void
on_start_clicked (KexWaitingRoom *self)
{
  kex_table_fill (self->table, kex_plans_get_level (kex_settings_get_default (),
                                                    kex_table_get_setup (self->table)->game));
  kex_table_start (self->table);
}

static void
kex_waiting_room_finalize (GObject *object)
{
  KexWaitingRoom *self = KEX_WAITING_ROOM (object);

  g_clear_object (&self->table);

  G_OBJECT_CLASS (kex_waiting_room_parent_class)->finalize (object);
}

static void
kex_waiting_room_class_init (KexWaitingRoomClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_waiting_room_finalize;

  g_type_ensure (KEX_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-waiting-room.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, content);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, art);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, title);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRoom, status);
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

GtkWidget *
kex_waiting_room_new (KexSession *session, KexTable *table, KexPartyColors *colors)
{
  g_return_val_if_fail (
      KEX_IS_SESSION (session) && KEX_IS_TABLE (table) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexWaitingRoom *self = g_object_new (KEX_TYPE_WAITING_ROOM, NULL);
  const KexSetup *setup = kex_table_get_setup (table);
  g_autofree char *title = kex_words_dup_title (setup);

  self->table = g_object_ref (table);
  kex_game_art_set_game (self->art, setup->game);
  gtk_label_set_label (self->title, title);
  for (guint seat = 1; seat <= setup->seats; seat++)
    gtk_list_box_append (self->seats,
                         kex_waiting_row_new (kex_session_get_party (session), table, colors,
                                              kex_table_get_seat (table, seat)));
  /* Above the seats, where a long list of them cannot push it out of sight. */
  gtk_box_insert_child_after (self->content, kex_browser_invitation_new (session),
                              gtk_widget_get_prev_sibling (GTK_WIDGET (self->seats)));
  gtk_box_append (self->content, kex_invitation_new (session));
  gtk_box_append (self->content, kex_internet_invitation_new (session));
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
