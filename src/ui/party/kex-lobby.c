#include "ui/party/kex-lobby.h"

#include "client/kex-tournament.h"
#include "ui/party/kex-browser-invitation.h"
#include "ui/party/kex-internet-invitation.h"
#include "ui/party/kex-invitation.h"
#include "ui/party/kex-standings.h"
#include "ui/party/kex-table-row.h"
#include "ui/results/kex-tournament-card.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-widgets.h"

struct _KexLobby
{
  AdwBin parent_instance;

  GtkBox *main_column;
  GtkBox *side_column;
  GtkListBox *tables;
  GtkWidget *tournament_card;

  /* The party page, which owns the lobby, keeps these alive. */
  KexParty *party;
  KexPartyColors *colors;
};

G_DEFINE_FINAL_TYPE (KexLobby, kex_lobby, ADW_TYPE_BIN)

static GtkWidget *
create_row (gpointer table, gpointer user_data)
{
  const KexLobby *self = user_data;

  return kex_table_row_new (self->party, table, self->colors);
}

/* A tournament comes first, except during a round, when its standings would hide the live boards.
 */
static void
place_tournament_card (KexLobby *self)
{
  const KexStage stage = kex_tournament_get_stage (kex_party_get_tournament (self->party));
  GtkBox *column = stage == KEX_STAGE_PLAYING ? self->side_column : self->main_column;
  GtkBox *present = GTK_BOX (gtk_widget_get_parent (self->tournament_card));

  if (present == column)
    return;

  g_object_ref (self->tournament_card);
  gtk_box_remove (present, self->tournament_card);
  gtk_box_prepend (column, self->tournament_card);
  g_object_unref (self->tournament_card);
}

static void
kex_lobby_class_init (KexLobbyClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-lobby.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexLobby, main_column);
  gtk_widget_class_bind_template_child (widget_class, KexLobby, side_column);
  gtk_widget_class_bind_template_child (widget_class, KexLobby, tables);
}

static void
kex_lobby_init (KexLobby *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_lobby_new (KexSession *session, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_SESSION (session) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexLobby *self = g_object_new (KEX_TYPE_LOBBY, NULL);
  KexParty *party = kex_session_get_party (session);

  self->party = party;
  self->colors = colors;
  gtk_list_box_bind_model (self->tables, kex_party_get_tables (party), create_row, self, NULL);
  gtk_box_append (self->side_column, kex_browser_invitation_new (session));
  self->tournament_card = kex_tournament_card_new (party, colors, FALSE);
  gtk_box_prepend (self->main_column, self->tournament_card);
  gtk_box_append (self->side_column, GTK_WIDGET (kex_standings_new (party, colors, FALSE)));
  gtk_box_append (self->side_column, kex_invitation_new (session));
  gtk_box_append (self->side_column, kex_internet_invitation_new (session));
  g_signal_connect_object (kex_party_get_tournament (party), "changed",
                           G_CALLBACK (place_tournament_card), self, G_CONNECT_SWAPPED);
  place_tournament_card (self);
  return GTK_WIDGET (self);
}
