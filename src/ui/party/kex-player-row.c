#include "ui/party/kex-player-row.h"

#include "ui/party/kex-player-menu.h"
#include "ui/widgets/kex-swatch.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPlayerRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkLabel *name;
  GtkLabel *state;
  GtkWidget *idle;
  KexPlayer *player;
};

G_DEFINE_FINAL_TYPE (KexPlayerRow, kex_player_row, GTK_TYPE_LIST_BOX_ROW)

static const char *
describe (KexPlayer *player)
{
  if (!kex_player_get_present (player))
    return C_ ("player", "Away");
  if (kex_player_get_muted (player))
    return C_ ("player", "Muted");
  if (kex_player_get_hosting (player))
    return C_ ("player", "Host");
  if (kex_player_get_moderator (player))
    return C_ ("player", "Moderator");
  return NULL;
}

static void
update (KexPlayerRow *self)
{
  const char *name = kex_player_get_display_name (self->player);
  g_autofree char *spoken = g_strjoin (", ", name, describe (self->player), NULL);

  gtk_label_set_label (self->name, name);
  gtk_widget_set_visible (self->idle, kex_player_get_idle (self->player));
  kex_label_set_optional (self->state, describe (self->player));
  gtk_widget_set_tooltip_text (GTK_WIDGET (self->name), spoken);
  kex_widget_set_spoken_name (GTK_WIDGET (self), spoken);
  kex_widget_set_css_class (GTK_WIDGET (self), "away", !kex_player_get_present (self->player));
}

static void
kex_player_row_finalize (GObject *object)
{
  KexPlayerRow *self = KEX_PLAYER_ROW (object);

  g_clear_object (&self->player);

  G_OBJECT_CLASS (kex_player_row_parent_class)->finalize (object);
}

static void
kex_player_row_class_init (KexPlayerRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_player_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-player-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPlayerRow, box);
  gtk_widget_class_bind_template_child (widget_class, KexPlayerRow, name);
  gtk_widget_class_bind_template_child (widget_class, KexPlayerRow, state);
  gtk_widget_class_bind_template_child (widget_class, KexPlayerRow, idle);
}

static void
kex_player_row_init (KexPlayerRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_player_row_new (KexSession *session, KexPartyColors *colors, KexPlayer *player)
{
  g_return_val_if_fail (
      KEX_IS_SESSION (session) && KEX_IS_PARTY_COLORS (colors) && KEX_IS_PLAYER (player), NULL);

  KexPlayerRow *self = g_object_new (KEX_TYPE_PLAYER_ROW, NULL);

  self->player = g_object_ref (player);
  gtk_box_prepend (self->box, kex_swatch_new_for_player (colors, player));
  gtk_box_append (self->box, kex_player_menu_new (session, player));
  g_signal_connect_object (player, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
