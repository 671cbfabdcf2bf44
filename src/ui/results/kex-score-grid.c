#include "ui/results/kex-score-grid.h"

#include "core/kex-text.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-dot.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MIN_NAME_CHARS 6
#define MAX_NAME_CHARS 32
#define CSV_KEY "kex-csv"

typedef enum
{
  COLUMN_PLACE,
  COLUMN_NAME,
  COLUMN_POINTS,
  COLUMN_WINS,
  COLUMN_DRAWS,
  COLUMN_PLAYED,
} Column;

GtkWidget *
kex_number_label_new (guint number, const char *css_class)
{
  g_autofree char *text = g_strdup_printf ("%u", number);
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_add_css_class (label, "numeric");
  gtk_widget_add_css_class (label, css_class);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  return label;
}

GtkWidget *
kex_place_label_new (guint place, gboolean earned)
{
  static const char *const medals[] = { "gold", "silver", "bronze" };
  GtkWidget *label = kex_number_label_new (place, "place");

  if (earned && place >= 1 && place <= G_N_ELEMENTS (medals))
    gtk_widget_add_css_class (label, medals[place - 1]);
  return label;
}

GtkWidget *
kex_name_label_new (const char *name)
{
  return g_object_new (GTK_TYPE_LABEL, "label", name, "tooltip-text", name, "ellipsize",
                       PANGO_ELLIPSIZE_END, "width-chars", MIN_NAME_CHARS, "max-width-chars",
                       MAX_NAME_CHARS, "xalign", 0.0, "hexpand", TRUE, NULL);
}

GtkWidget *
kex_column_title_new (const char *title)
{
  GtkWidget *label = gtk_label_new (title);

  gtk_widget_add_css_class (label, "column-title");
  return label;
}

GtkWidget *
kex_score_ball_new (const KexScoreRow *row, KexPartyColors *colors)
{
  g_return_val_if_fail (row != NULL && KEX_IS_PARTY_COLORS (colors), NULL);

  const GdkRGBA color = kex_party_colors_get (colors, row->identity);
  KexDot *dot = g_object_new (KEX_TYPE_DOT, NULL);

  kex_dot_set_color (dot, &color);
  kex_dot_set_symbol (dot, row->look);
  return GTK_WIDGET (dot);
}

GtkWidget *
kex_name_cell_new (const KexScoreRow *row, KexPartyColors *colors, const char *note)
{
  g_return_val_if_fail (row != NULL, NULL);

  GtkBox *cell = GTK_BOX (gtk_box_new (GTK_ORIENTATION_HORIZONTAL, 8));
  g_autofree char *name = kex_text_dup_isolated (row->name);

  if (colors != NULL)
    gtk_box_append (cell, kex_score_ball_new (row, colors));
  gtk_box_append (cell, kex_name_label_new (name));
  kex_widget_set_css_class (GTK_WIDGET (cell), "own", row->local);
  if (note != NULL)
    {
      GtkWidget *label =
          g_object_new (GTK_TYPE_LABEL, "label", note, "valign", GTK_ALIGN_CENTER, NULL);

      gtk_widget_add_css_class (label, "note");
      kex_widget_set_css_class (label, "number", g_ascii_isdigit (*note));
      gtk_box_append (cell, label);
    }
  return GTK_WIDGET (cell);
}

/* Only one game has draws, so the column comes with the first. */
static void
add_draws (GtkGrid *grid, const KexScoreboard *board)
{
  const KexScoreRow *row;
  guint draws = 0;

  for (guint i = 0; (row = kex_scoreboard_get (board, i)) != NULL; i++)
    draws += row->draws;
  if (draws == 0)
    return;

  gtk_grid_attach (grid, kex_column_title_new (_ ("Drawn")), COLUMN_DRAWS, 0, 1, 1);
  for (int x = COLUMN_DRAWS; x <= COLUMN_PLAYED; x++)
    if (gtk_grid_get_child_at (grid, x, 0) != NULL)
      gtk_label_set_ellipsize (GTK_LABEL (gtk_grid_get_child_at (grid, x, 0)), PANGO_ELLIPSIZE_END);
  for (int y = 1; (row = kex_scoreboard_get (board, (guint) y - 1)) != NULL; y++)
    gtk_grid_attach (grid, kex_number_label_new (row->draws, "dim-label"), COLUMN_DRAWS, y, 1, 1);
}

GtkWidget *
kex_score_grid_new (const KexScoreboard *board, KexPartyColors *colors, const GPtrArray *notes)
{
  const KexScoreRow *row;
  GtkGrid *grid;

  g_return_val_if_fail (board != NULL && (notes == NULL || notes->len == board->rows->len), NULL);

  grid = g_object_new (GTK_TYPE_GRID, "column-spacing", 10, "row-spacing", 6, NULL);
  gtk_widget_add_css_class (GTK_WIDGET (grid), "scores");
  gtk_grid_attach (grid, kex_column_title_new (_ ("Points")), COLUMN_POINTS, 0, 1, 1);
  gtk_grid_attach (grid, kex_column_title_new (_ ("Won")), COLUMN_WINS, 0, 1, 1);
  if (notes == NULL)
    gtk_grid_attach (grid, kex_column_title_new (_ ("Played")), COLUMN_PLAYED, 0, 1, 1);

  for (int y = 1; (row = kex_scoreboard_get (board, (guint) y - 1)) != NULL; y++)
    {
      gtk_grid_attach (grid, kex_place_label_new (row->place, row->points > 0), COLUMN_PLACE, y, 1,
                       1);
      gtk_grid_attach (grid,
                       kex_name_cell_new (row, colors, notes != NULL ? notes->pdata[y - 1] : NULL),
                       COLUMN_NAME, y, 1, 1);
      gtk_grid_attach (grid, kex_number_label_new (row->points, "points"), COLUMN_POINTS, y, 1, 1);
      gtk_grid_attach (grid, kex_number_label_new (row->wins, "dim-label"), COLUMN_WINS, y, 1, 1);
      if (notes == NULL)
        gtk_grid_attach (grid, kex_number_label_new (row->played, "dim-label"), COLUMN_PLAYED, y, 1,
                         1);
    }
  add_draws (grid, board);
  return GTK_WIDGET (grid);
}

static void
on_saved (GObject *file, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GtkWidget) window = user_data;
  g_autoptr (GError) error = NULL;
  const gboolean saved = g_file_replace_contents_finish (G_FILE (file), result, NULL, &error);

  g_application_release (g_application_get_default ());
  if (!gtk_widget_get_visible (window))
    return;
  if (saved)
    kex_widget_toast (window, "%s", _ ("Standings saved"));
  else
    kex_alert (window, _ ("Could Not Save the Standings"), error->message);
}

static void
on_chosen (GtkWindow *window, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file == NULL)
    return;
  g_application_hold (g_application_get_default ());
  g_file_replace_contents_bytes_async (file, g_object_get_data (G_OBJECT (chooser), CSV_KEY), NULL,
                                       FALSE, G_FILE_CREATE_NONE, NULL, on_saved,
                                       g_object_ref (window));
}

void
kex_scoreboard_save_as (const KexScoreboard *board, GtkWidget *parent)
{
  g_autofree char *name = g_strconcat (_ ("Standings"), ".csv", NULL);
  GtkFileChooserNative *dialog;
  GtkRoot *window;
  char *csv;

  g_return_if_fail (board != NULL && GTK_IS_WIDGET (parent));

  window = gtk_widget_get_root (parent);
  csv = kex_scoreboard_dup_csv (board);
  dialog = gtk_file_chooser_native_new (_ ("Save the Standings"), GTK_WINDOW (window),
                                        GTK_FILE_CHOOSER_ACTION_SAVE, NULL, NULL);
  gtk_file_chooser_set_current_name (GTK_FILE_CHOOSER (dialog), name);
  g_object_set_data_full (G_OBJECT (dialog), CSV_KEY, g_bytes_new_take (csv, strlen (csv)),
                          (GDestroyNotify) g_bytes_unref);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_chosen), window, G_CONNECT_SWAPPED);
  /* Nothing else keeps a native dialog alive. */
  g_object_set_data_full (G_OBJECT (window), "kex-chooser", dialog, g_object_unref);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
}
