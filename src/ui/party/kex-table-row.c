#include "ui/party/kex-table-row.h"

#include "library/kex-words.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexTableRow
{
  GtkListBoxRow parent_instance;

  KexGameArt *art;
  GtkLabel *title;
  GtkLabel *players;
  GtkLabel *state;
  GtkWidget *sit_button;
  GtkWidget *watch_button;
  GtkWidget *return_button;

  KexTable *table;
};

G_DEFINE_FINAL_TYPE (KexTableRow, kex_table_row, GTK_TYPE_LIST_BOX_ROW)

static char *
dup_players (KexTable *table)
{
  GString *names = g_string_new (NULL);

  for (guint number = 1; number <= kex_table_get_setup (table)->seats; number++)
    {
      KexSeat *seat = kex_table_get_seat (table, number);

      if (kex_seat_get_holder (seat) != KEX_HOLDER_OPEN)
        g_string_append_printf (names, "%s%s", names->len > 0 ? ", " : "",
                                kex_seat_get_display_name (seat));
    }
  return g_string_free (names, FALSE);
}

static char *
dup_state (KexTable *table, guint open)
{
  if (kex_table_can_move (table))
    return g_strdup (_ ("Your Turn"));
  if (kex_table_get_phase (table) == KEX_PHASE_PLAYING)
    return g_strdup (C_ ("table", "Playing"));
  if (kex_table_get_phase (table) == KEX_PHASE_OVER)
    return g_strdup (C_ ("table", "Finished"));
  if (open == 0)
    return g_strdup (C_ ("table", "About to start"));
  return g_strdup_printf (ngettext ("%u free seat", "%u free seats", open), open);
}

static void
update (KexTableRow *self)
{
  KexTable *table = self->table;
  guint open = kex_table_count_seats (table, KEX_HOLDER_OPEN);
  gboolean seated = kex_table_get_local_seat (table) != KEX_NO_SEAT;
  gboolean mine = seated || kex_table_get_joined (table);
  g_autofree char *players = dup_players (table);
  g_autofree char *state = dup_state (table, open);

  kex_label_set_optional (self->players, players);
  gtk_label_set_label (self->state, state);
  gtk_widget_set_visible (self->sit_button,
                          !seated && open > 0 && kex_table_get_phase (table) == KEX_PHASE_WAITING);
  gtk_widget_set_visible (self->watch_button, !mine);
  gtk_widget_set_visible (self->return_button, mine);
  kex_widget_set_css_class (self->return_button, "suggested-action", kex_table_can_move (table));
}

static void
show_table (KexTableRow *self)
{
  gtk_widget_activate_action (GTK_WIDGET (self), "party.show-table", "u",
                              kex_table_get_id (self->table));
}

static void
on_sit_clicked (KexTableRow *self)
{
  kex_table_sit (self->table, KEX_NO_SEAT, NULL);
  if (kex_table_get_joined (self->table))
    show_table (self);
}

static void
on_watch_clicked (KexTableRow *self)
{
  if (kex_table_get_joined (self->table))
    show_table (self);
  else
    kex_table_watch (self->table);
}

static void
kex_table_row_finalize (GObject *object)
{
  KexTableRow *self = KEX_TABLE_ROW (object);

  g_clear_object (&self->table);

  G_OBJECT_CLASS (kex_table_row_parent_class)->finalize (object);
}

static void
kex_table_row_class_init (KexTableRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_table_row_finalize;

  g_type_ensure (KEX_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-table-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, art);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, title);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, players);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, state);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, sit_button);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, watch_button);
  gtk_widget_class_bind_template_child (widget_class, KexTableRow, return_button);
  gtk_widget_class_bind_template_callback (widget_class, on_sit_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_watch_clicked);
}

static void
kex_table_row_init (KexTableRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_table_row_new (KexTable *table)
{
  g_return_val_if_fail (KEX_IS_TABLE (table), NULL);

  KexTableRow *self = g_object_new (KEX_TYPE_TABLE_ROW, NULL);
  g_autofree char *title = kex_words_dup_title (kex_table_get_setup (table));

  self->table = g_object_ref (table);
  kex_game_art_set_game (self->art, kex_table_get_setup (table)->game);
  gtk_label_set_label (self->title, title);
  g_signal_connect_object (table, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
