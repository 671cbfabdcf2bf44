#include "ui/table/kex-waiting-row.h"

#include "client/kex-seating.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-phrases.h"
#include "ui/model/kex-plans.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-level-menu.h"
#include "ui/widgets/kex-swatch.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexWaitingRow
{
  GtkListBoxRow parent_instance;

  GtkBox *box;
  GtkLabel *name;
  GtkLabel *note;
  GtkWidget *sit_button;
  GtkWidget *bot_button;
  GtkWidget *friend_button;
  GtkWidget *level_button;
  GtkWidget *free_button;
  GMenu *levels;

  KexParty *party;
  KexPartyColors *colors;
  GtkWidget *swatch;
  KexTable *table;
  KexSeat *seat;
};

G_DEFINE_FINAL_TYPE (KexWaitingRow, kex_waiting_row, GTK_TYPE_LIST_BOX_ROW)

static char *
dup_note (KexTable *table, KexSeat *seat)
{
  KexPlayer *rival = kex_table_get_challenged (table);

  if (kex_seat_get_holder (seat) == KEX_HOLDER_BOT)
    return kex_phrases_dup_bot (kex_seat_get_level (seat));
  if (kex_seat_get_local (seat))
    return g_strdup (_ ("At this computer"));
  if (kex_seat_get_away (seat))
    return g_strdup (C_ ("player", "Away"));
  if (kex_seat_get_player (seat) != NULL)
    return g_strdup (C_ ("player", "Ready"));
  if (rival != NULL)
    return g_strdup_printf (_ ("Kept for %s"), kex_player_get_display_name (rival));
  return NULL;
}

static void
update (KexWaitingRow *self)
{
  KexHolder holder = kex_seat_get_holder (self->seat);
  gboolean open = holder == KEX_HOLDER_OPEN;
  gboolean managed = kex_table_get_managed (self->table);
  gboolean seated = kex_table_get_local_seat (self->table) != KEX_NO_SEAT;
  g_autofree char *note = dup_note (self->table, self->seat);

  gtk_widget_set_visible (GTK_WIDGET (self), holder != KEX_HOLDER_TEAM);
  gtk_label_set_label (self->name, kex_seat_get_display_name (self->seat));
  kex_label_set_optional (self->note, note);
  kex_widget_set_css_class (GTK_WIDGET (self->name), "dim-label", open);
  gtk_widget_set_visible (self->sit_button, open && !seated);
  gtk_widget_set_visible (self->friend_button, open && seated);
  gtk_widget_set_visible (self->bot_button, open && managed);
  gtk_widget_set_visible (self->level_button, holder == KEX_HOLDER_BOT && managed);
  gtk_widget_set_visible (self->free_button, !open && (managed || kex_seat_get_local (self->seat)));
}

static void
on_sit_clicked (KexWaitingRow *self)
{
  kex_table_sit (self->table, kex_seat_get_number (self->seat), NULL);
}

static void
on_bot_clicked (KexWaitingRow *self)
{
  kex_table_set_bot (
      self->table, kex_seat_get_number (self->seat),
      kex_plans_get_level (kex_settings_get_default (), kex_table_get_setup (self->table)->game));
}

static void
set_level (GtkWidget *widget, const char *action, GVariant *id)
{
  KexWaitingRow *self = KEX_WAITING_ROW (widget);
  KexLevel level;

  if (kex_ladder_parse (kex_table_get_setup (self->table)->game->ladder,
                        g_variant_get_string (id, NULL), &level))
    kex_table_set_bot (self->table, kex_seat_get_number (self->seat), level);
}

static void
seat_friend (gpointer row, const char *name)
{
  KexWaitingRow *self = row;
  guint seat = kex_seat_get_number (self->seat);
  g_autofree char *unnamed = kex_plans_dup_default_name (seat);

  kex_party_seat_friend (self->party, self->table, seat, *name != '\0' ? name : unnamed);
}

static void
on_friend_clicked (KexWaitingRow *self)
{
  GtkWidget *entry = g_object_new (GTK_TYPE_ENTRY, "placeholder-text", _ ("Name"), "max-length",
                                   KEX_MAX_NAME_CHARS, NULL);

  kex_widget_set_spoken_name (entry, _ ("Name"));
  kex_prompt (GTK_WIDGET (self), _ ("Seat a Friend"), _ ("You will take turns at this computer."),
              _ ("_Add"), entry, seat_friend, self);
}

static void
on_free_clicked (KexWaitingRow *self)
{
  if (kex_seat_get_local (self->seat))
    kex_table_stand (self->table, kex_seat_get_number (self->seat));
  else
    kex_table_set_open (self->table, kex_seat_get_number (self->seat));
}

static void
kex_waiting_row_finalize (GObject *object)
{
  KexWaitingRow *self = KEX_WAITING_ROW (object);

  g_clear_object (&self->party);
  g_clear_object (&self->colors);
  g_clear_object (&self->table);
  g_clear_object (&self->seat);

  G_OBJECT_CLASS (kex_waiting_row_parent_class)->finalize (object);
}

static void
kex_waiting_row_class_init (KexWaitingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_waiting_row_finalize;

  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("table/kex-waiting-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, box);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, name);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, note);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, sit_button);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, bot_button);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, friend_button);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, level_button);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, free_button);
  gtk_widget_class_bind_template_child (widget_class, KexWaitingRow, levels);
  gtk_widget_class_bind_template_callback (widget_class, on_sit_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_bot_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_friend_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_free_clicked);
  gtk_widget_class_install_action (widget_class, "seat.level", "s", set_level);
}

static void
kex_waiting_row_init (KexWaitingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  kex_widget_set_tooltip_and_label (self->level_button, _ ("Change Level"));
}

GtkWidget *
kex_waiting_row_new (KexParty *party, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexWaitingRow *self = g_object_new (KEX_TYPE_WAITING_ROW, NULL);

  self->party = g_object_ref (party);
  self->colors = g_object_ref (colors);
  return GTK_WIDGET (self);
}

void
kex_waiting_row_set_seat (KexWaitingRow *self, KexTable *table, KexSeat *seat)
{
  g_return_if_fail (KEX_IS_WAITING_ROW (self) && KEX_IS_TABLE (table) && KEX_IS_SEAT (seat));

  if (self->table != NULL)
    {
      g_signal_handlers_disconnect_by_data (self->table, self);
      g_signal_handlers_disconnect_by_data (self->seat, self);
      gtk_box_remove (self->box, self->swatch);
    }
  if (self->table == NULL
      || kex_table_get_setup (self->table)->game != kex_table_get_setup (table)->game)
    kex_menu_set_levels (self->levels, "seat.level", self->party,
                         kex_table_get_setup (table)->game);
  g_set_object (&self->table, table);
  g_set_object (&self->seat, seat);
  self->swatch = kex_swatch_new_for_seat (self->colors, seat);
  gtk_box_prepend (self->box, self->swatch);
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (seat, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
}
