#include "ui/widgets/kex-record-dialogs.h"

#include "library/kex-record-io.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define RECORD_KEY "kex-record"

/* `name` is the file's to save, or NULL to open some. */
static GtkFileChooser *
show_chooser (GtkRoot *window, const char *title, const char *name)
{
  GtkFileChooserNative *dialog = gtk_file_chooser_native_new (
      title, GTK_WINDOW (window),
      name != NULL ? GTK_FILE_CHOOSER_ACTION_SAVE : GTK_FILE_CHOOSER_ACTION_OPEN, NULL, NULL);
  GtkFileChooser *chooser = GTK_FILE_CHOOSER (dialog);
  g_autoptr (GtkFileFilter) games = gtk_file_filter_new ();
  g_autoptr (GtkFileFilter) all = gtk_file_filter_new ();

  gtk_file_filter_set_name (games, _ ("Kex Games"));
  gtk_file_filter_add_pattern (games, "*" KEX_RECORD_SUFFIX);
  gtk_file_filter_set_name (all, _ ("All Files"));
  gtk_file_filter_add_pattern (all, "*");
  gtk_file_chooser_add_filter (chooser, games);
  gtk_file_chooser_add_filter (chooser, all);
  if (name != NULL)
    gtk_file_chooser_set_current_name (chooser, name);
  else
    gtk_file_chooser_set_select_multiple (chooser, TRUE);

  /* Nothing else keeps a native dialog alive. */
  g_object_set_data_full (G_OBJECT (window), "kex-chooser", dialog, g_object_unref);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
  return chooser;
}

GtkFileChooser *
kex_record_choose_files (GtkWidget *parent)
{
  g_return_val_if_fail (GTK_IS_WIDGET (parent), NULL);

  return show_chooser (gtk_widget_get_root (parent), _ ("Open a Game"), NULL);
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (GtkWindow) self = window;
  g_autoptr (GError) error = NULL;
  const gboolean saved = kex_record_io_save_finish (result, &error);

  g_application_release (g_application_get_default ());
  if (gtk_window_get_application (self) == NULL)
    return;
  if (saved)
    kex_widget_toast (window, "%s", _ ("Game saved"));
  else
    kex_alert (window, _ ("Could Not Save the Game"), error->message);
}

static void
on_save_chosen (GtkWindow *window, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file == NULL)
    return;
  g_application_hold (g_application_get_default ());
  kex_record_io_save_async (file, g_object_get_data (G_OBJECT (chooser), RECORD_KEY), on_saved,
                            g_object_ref (window));
}

void
kex_record_save_as (const KexRecord *record, GtkWidget *parent)
{
  g_autofree char *name = NULL;
  GtkFileChooser *chooser;

  g_return_if_fail (record != NULL && GTK_IS_WIDGET (parent));

  name = kex_record_io_dup_file_name (record);
  chooser = show_chooser (gtk_widget_get_root (parent), _ ("Save the Game"), name);
  g_object_set_data_full (G_OBJECT (chooser), RECORD_KEY, kex_record_copy (record),
                          (GDestroyNotify) kex_record_free);
  g_signal_connect_object (chooser, "response", G_CALLBACK (on_save_chosen),
                           gtk_widget_get_root (parent), G_CONNECT_SWAPPED);
}

void
kex_record_to_clipboard (const KexRecord *record, GtkWidget *parent)
{
  g_autofree char *text = NULL;

  g_return_if_fail (record != NULL && GTK_IS_WIDGET (parent));

  text = kex_record_dup_text (record);
  gdk_clipboard_set_text (gtk_widget_get_clipboard (parent), text);
  kex_widget_toast (parent, "%s", _ ("Game copied"));
}
