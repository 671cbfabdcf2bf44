#include "ui/results/kex-past-standings-window.h"

#include "core/kex-text.h"
#include "library/kex-past-standings.h"
#include "ui/results/kex-score-grid.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPastStandingsWindow
{
  AdwWindow parent_instance;

  GtkWidget *empty;
  GtkWidget *scroller;
  GtkListBox *list;

  GPtrArray *boards;
};

G_DEFINE_FINAL_TYPE (KexPastStandingsWindow, kex_past_standings_window, ADW_TYPE_WINDOW)

static void
save (GtkWidget *button, const KexScoreboard *board)
{
  kex_scoreboard_save_as (board, button);
}

/* Fifty tables of a hundred rows would take a while to make. */
static void
fill_row (AdwExpanderRow *row, GParamSpec *property, KexScoreboard *board)
{
  g_signal_handlers_disconnect_by_func (row, fill_row, board);
  adw_expander_row_add_row (row, kex_score_grid_new (board, NULL, NULL));
}

static GtkWidget *
row_new (KexScoreboard *board)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (board->time);
  g_autofree char *date = time != NULL ? g_date_time_format (time, "%x") : g_strdup ("");
  g_autofree char *subtitle =
      g_strjoin (" · ", date, board->tournament ? _ ("Tournament") : NULL, NULL);
  g_autofree char *name = kex_text_dup_isolated (board->party);
  g_autofree char *title = g_markup_escape_text (name, -1);
  AdwExpanderRow *row =
      g_object_new (ADW_TYPE_EXPANDER_ROW, "title", title, "subtitle", subtitle, NULL);
  GtkWidget *button = kex_icon_button_new ("document-save-symbolic", _ ("Save as CSV…"));

  adw_expander_row_add_prefix (row, button);
  g_signal_connect (button, "clicked", G_CALLBACK (save), board);
  g_signal_connect (row, "notify::expanded", G_CALLBACK (fill_row), board);
  return GTK_WIDGET (row);
}

static void
kex_past_standings_window_finalize (GObject *object)
{
  g_clear_pointer (&KEX_PAST_STANDINGS_WINDOW (object)->boards, g_ptr_array_unref);

  G_OBJECT_CLASS (kex_past_standings_window_parent_class)->finalize (object);
}

static void
kex_past_standings_window_class_init (KexPastStandingsWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_past_standings_window_finalize;

  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_set_template_from_resource (
      widget_class, KEX_UI_RESOURCE ("results/kex-past-standings-window.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPastStandingsWindow, empty);
  gtk_widget_class_bind_template_child (widget_class, KexPastStandingsWindow, scroller);
  gtk_widget_class_bind_template_child (widget_class, KexPastStandingsWindow, list);
}

static void
kex_past_standings_window_init (KexPastStandingsWindow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kex_past_standings_window_show (KexKeyStore *store, GtkWidget *parent)
{
  KexPastStandingsWindow *self;

  g_return_if_fail (KEX_IS_KEY_STORE (store) && GTK_IS_WIDGET (parent));

  self = g_object_new (KEX_TYPE_PAST_STANDINGS_WINDOW, "transient-for",
                       gtk_widget_get_root (parent), NULL);
  self->boards = kex_past_standings_list (store);
  for (guint i = 0; i < self->boards->len; i++)
    {
      GtkWidget *row = row_new (self->boards->pdata[i]);

      gtk_list_box_append (self->list, row);
      adw_expander_row_set_expanded (ADW_EXPANDER_ROW (row), i == 0);
    }
  gtk_widget_set_visible (self->empty, self->boards->len == 0);
  gtk_widget_set_visible (self->scroller, self->boards->len > 0);
  gtk_window_present (GTK_WINDOW (self));
}
