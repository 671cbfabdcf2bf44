#include "ui/party/kex-player-menu.h"

#include "client/kex-seating.h"
#include "core/kex-text.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-plans.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPlayerMenu
{
  AdwBin parent_instance;

  GtkMenuButton *button;
  KexSession *session;
  KexTable *table; /* these two are NULL away from a table */
  KexSeat *seat;
  KexPlayer *player;
  KexPlayer *chosen; /* whom the menu was opened for: a rematch may move the seats behind it */
};

G_DEFINE_FINAL_TYPE (KexPlayerMenu, kex_player_menu, ADW_TYPE_BIN)

static KexParty *
get_party (KexPlayerMenu *self)
{
  return kex_session_get_party (self->session);
}

static void
send_message (KexPlayerMenu *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "party.message", "u",
                              kex_player_get_id (self->chosen));
}

/* In the game on show, or else in that of the last table opened here. */
static void
challenge (KexPlayerMenu *self)
{
  KexPlan last;

  kex_plans_recall (kex_settings_get_default (), TRUE, &last);
  kex_party_challenge (
      get_party (self), self->chosen,
      (self->table != NULL ? kex_table_get_setup (self->table) : &last.setup)->game);
}

static void
toggle_muted (KexPlayerMenu *self)
{
  kex_player_set_muted (self->chosen, !kex_player_get_muted (self->chosen));
}

static void
cover (KexPlayerMenu *self)
{
  kex_table_cover (self->table, kex_seat_get_number (self->seat));
}

static void
take_back (KexPlayerMenu *self)
{
  kex_table_take_back (self->table, kex_seat_get_number (self->seat));
}

static void
rename_now (gpointer menu, const char *name)
{
  KexPlayerMenu *self = menu;
  g_autofree char *clean = kex_text_dup_clean (name, KEX_MAX_NAME_CHARS);

  if (*clean == '\0')
    return;
  if (self->chosen == kex_party_get_me (get_party (self)))
    kex_profile_set_player_name (kex_session_get_profile (self->session), name);
  else
    kex_party_rename (get_party (self), self->chosen, name);
}

static void
change_name (KexPlayerMenu *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "text", kex_player_get_name (self->chosen),
                                   "max-length", KEX_MAX_NAME_CHARS, NULL);

  kex_widget_set_spoken_name (entry, _ ("Name"));
  kex_prompt (GTK_WIDGET (self), _ ("Change Name"), NULL, _ ("C_hange"), entry, rename_now, self);
}

static void
remove_now (gpointer menu)
{
  KexPlayerMenu *self = menu;

  kex_party_remove (get_party (self), self->chosen, FALSE);
}

static void
remove_player (KexPlayerMenu *self)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Remove %s?"), kex_player_get_display_name (self->chosen));

  kex_confirm (GTK_WIDGET (self), heading,
               _ ("Everybody at that computer leaves the party, but may join again."),
               _ ("_Remove"), remove_now, self);
}

static void
ban_now (gpointer menu)
{
  KexPlayerMenu *self = menu;

  kex_party_remove (get_party (self), self->chosen, TRUE);
}

static void
ban_player (KexPlayerMenu *self)
{
  g_autofree char *heading =
      g_strdup_printf (_ ("Ban %s?"), kex_player_get_display_name (self->chosen));

  kex_confirm (GTK_WIDGET (self), heading,
               _ ("Everybody at that computer leaves the party, and cannot join again."),
               _ ("_Ban"), ban_now, self);
}

static void
add_item (KexPlayerMenu *self, const char *text, void (*chosen) (KexPlayerMenu *self))
{
  GtkPopover *popover = gtk_menu_button_get_popover (self->button);
  GtkWidget *item = gtk_button_new_with_label (text);

  gtk_button_set_has_frame (GTK_BUTTON (item), FALSE);
  gtk_label_set_xalign (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (item))), 0);
  g_signal_connect_swapped (item, "clicked", G_CALLBACK (gtk_popover_popdown), popover);
  g_signal_connect_swapped (item, "clicked", G_CALLBACK (chosen), self);
  gtk_box_append (GTK_BOX (gtk_popover_get_child (popover)), item);
}

static void
create_popup (GtkMenuButton *button, gpointer user_data)
{
  KexPlayerMenu *self = user_data;
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);
  gboolean local = kex_player_get_local (self->player);

  g_set_object (&self->chosen, self->player);
  gtk_widget_add_css_class (box, "player-menu");
  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", box, NULL));

  if (kex_party_can_challenge (get_party (self), self->player))
    add_item (self, _ ("Challenge"), challenge);
  if (local)
    {
      add_item (self, _ ("Change Name…"), change_name);
    }
  else
    {
      add_item (self, _ ("Send Private Message"), send_message);
      add_item (self, kex_player_get_muted (self->player) ? _ ("Unmute") : _ ("Mute"),
                toggle_muted);
    }
  if (self->seat != NULL && kex_table_can_cover (self->table, kex_seat_get_number (self->seat)))
    add_item (self, _ ("Let a Bot Play"), cover);
  if (self->seat != NULL && local && kex_seat_get_covered (self->seat))
    add_item (self, _ ("Take Seat Back"), take_back);
  if (!local && kex_party_get_moderator (get_party (self)))
    {
      add_item (self, _ ("Remove…"), remove_player);
      add_item (self, _ ("Ban…"), ban_player);
    }
}

static void
update (KexPlayerMenu *self)
{
  g_autofree char *name = NULL;

  if (self->seat != NULL)
    g_set_object (&self->player, kex_seat_get_player (self->seat));
  gtk_widget_set_visible (GTK_WIDGET (self->button), self->player != NULL);
  if (self->player == NULL)
    return;

  name = g_strdup_printf (_ ("Options for %s"), kex_player_get_display_name (self->player));
  kex_widget_set_tooltip_and_label (GTK_WIDGET (self->button), name);
}

static void
kex_player_menu_finalize (GObject *object)
{
  KexPlayerMenu *self = KEX_PLAYER_MENU (object);

  g_clear_object (&self->session);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);
  g_clear_object (&self->player);
  g_clear_object (&self->chosen);

  G_OBJECT_CLASS (kex_player_menu_parent_class)->finalize (object);
}

static void
kex_player_menu_class_init (KexPlayerMenuClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_player_menu_finalize;
  gtk_widget_class_set_css_name (GTK_WIDGET_CLASS (klass), "playermenu");
}

static void
kex_player_menu_init (KexPlayerMenu *self)
{
  self->button = g_object_new (GTK_TYPE_MENU_BUTTON, "icon-name", "view-more-symbolic", "has-frame",
                               FALSE, "valign", GTK_ALIGN_CENTER, NULL);
  gtk_menu_button_set_create_popup_func (self->button, create_popup, self, NULL);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->button));
}

GtkWidget *
kex_player_menu_new (KexSession *session, KexPlayer *player)
{
  g_return_val_if_fail (KEX_IS_SESSION (session) && KEX_IS_PLAYER (player), NULL);

  KexPlayerMenu *self = g_object_new (KEX_TYPE_PLAYER_MENU, NULL);

  self->session = g_object_ref (session);
  self->player = g_object_ref (player);
  g_signal_connect_object (player, "notify::display-name", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
kex_player_menu_new_for_seat (KexSession *session, KexTable *table, KexSeat *seat)
{
  g_return_val_if_fail (KEX_IS_SESSION (session) && KEX_IS_TABLE (table) && KEX_IS_SEAT (seat),
                        NULL);

  KexPlayerMenu *self = g_object_new (KEX_TYPE_PLAYER_MENU, NULL);

  self->session = g_object_ref (session);
  self->table = g_object_ref (table);
  self->seat = g_object_ref (seat);
  g_signal_connect_object (seat, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
