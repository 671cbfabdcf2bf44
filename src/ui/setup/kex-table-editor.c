#include "ui/setup/kex-table-editor.h"

#include "client/kex-seating.h"
#include "ui/model/kex-plans.h"
#include "ui/setup/kex-board-chooser.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-timer-row.h"
#include "ui/widgets/kex-widgets.h"

#define WIDTH 760

struct _KexTableEditor
{
  AdwWindow parent_instance;

  KexBoardChooser *chooser;
  GtkWidget *flexible_row;
  GtkSwitch *flexible;
  GtkWidget *seats_row;
  GtkSpinButton *seats;
  AdwComboRow *timer;
  GtkSwitch *hints;

  KexParty *party;
  guint table_id; /* the object is replaced whenever somebody comes */
};

G_DEFINE_FINAL_TYPE (KexTableEditor, kex_table_editor, ADW_TYPE_WINDOW)

static void
update (KexTableEditor *self)
{
  const KexSetup *setup = kex_board_chooser_get_setup (self->chooser);
  const gboolean has_choice = setup->game->min_seats < setup->game->max_seats;

  gtk_widget_set_visible (self->flexible_row, has_choice);
  gtk_widget_set_visible (self->seats_row, has_choice && !gtk_switch_get_active (self->flexible));
  gtk_spin_button_set_range (self->seats, setup->game->min_seats, kex_plans_max_seats (setup));
}

static void
on_apply_clicked (KexTableEditor *self)
{
  KexTable *table = kex_party_find_table (self->party, self->table_id);
  KexSetup setup = *kex_board_chooser_get_setup (self->chooser);

  gtk_spin_button_update (self->seats);
  setup.seats = gtk_spin_button_get_value_as_int (self->seats);
  if (table != NULL)
    kex_table_configure (table, &setup,
                         &(KexPlanOptions){
                             .turn_seconds = kex_timer_row_get_seconds (self->timer),
                             .hints = gtk_switch_get_active (self->hints),
                             .shuffle = kex_table_get_options (table)->shuffle,
                             .flexible = gtk_switch_get_active (self->flexible),
                             .auto_board = kex_board_chooser_get_automatic (self->chooser),
                         });
  gtk_window_close (GTK_WINDOW (self));
}

static void
kex_table_editor_finalize (GObject *object)
{
  g_clear_object (&KEX_TABLE_EDITOR (object)->party);

  G_OBJECT_CLASS (kex_table_editor_parent_class)->finalize (object);
}

static void
kex_table_editor_class_init (KexTableEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_table_editor_finalize;

  g_type_ensure (KEX_TYPE_BOARD_CHOOSER);
  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("setup/kex-table-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, chooser);
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, flexible_row);
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, flexible);
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, seats_row);
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, seats);
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, timer);
  gtk_widget_class_bind_template_child (widget_class, KexTableEditor, hints);
  gtk_widget_class_bind_template_callback (widget_class, update);
  gtk_widget_class_bind_template_callback (widget_class, on_apply_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kex_table_editor_init (KexTableEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kex_table_editor_present (GtkWidget *parent, KexParty *party, KexTable *table)
{
  g_return_if_fail (GTK_IS_WIDGET (parent) && KEX_IS_PARTY (party) && KEX_IS_TABLE (table));

  GtkWidget *window = GTK_WIDGET (gtk_widget_get_root (parent));
  const KexPlanOptions *options = kex_table_get_options (table);
  const KexGame *game = kex_table_get_setup (table)->game;
  KexTableEditor *self =
      g_object_new (KEX_TYPE_TABLE_EDITOR, "transient-for", window, "default-width",
                    MIN (WIDTH, gtk_widget_get_width (window)), NULL);

  self->party = g_object_ref (party);
  self->table_id = kex_table_get_id (table);
  kex_board_chooser_offer_automatic (self->chooser, options->auto_board);
  kex_board_chooser_set_setup (self->chooser, kex_table_get_setup (table));
  /* Those who wait for a game of two get seats again when it is changed for one with room. */
  gtk_switch_set_active (self->flexible,
                         options->flexible
                             || (game->min_seats == game->max_seats
                                 && kex_table_get_lineup (table)->queue.length > 0));
  gtk_switch_set_active (self->hints, options->hints);
  kex_timer_row_set_seconds (self->timer, options->turn_seconds);
  update (self);
  gtk_spin_button_set_value (self->seats, kex_table_get_setup (table)->seats);
  g_signal_connect_object (parent, "unmap", G_CALLBACK (gtk_window_close), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (self));
}
