#include "ui/kex-opener.h"

#include "client/kex-values.h"
#include "core/kex-link.h"
#include "library/kex-record-io.h"
#include "ui/model/kex-intent.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-record-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexOpener
{
  GObject parent_instance;

  GtkWidget *window; /* weak */
  GQueue files;      /* not opened yet */
  char *invitation;  /* the text last pasted or dropped, if it has a link */
};

G_DEFINE_FINAL_TYPE (KexOpener, kex_opener, G_TYPE_OBJECT)

/* A read may finish after the window has closed. */
static gboolean
is_open (KexOpener *self)
{
  return self->window != NULL && gtk_widget_get_realized (self->window);
}

static void
on_answered (KexOpener *self, const char *response, GObject *dialog)
{
  const KexRecord *record = g_object_get_data (dialog, "record");

  if (g_str_equal (response, "review"))
    g_signal_emit_by_name (self, "review", record);
  else if (g_str_equal (response, "continue"))
    kex_intent_emit (kex_intent_new_play_record (record, FALSE), self);
}

static void
offer_unfinished (KexOpener *self, const KexRecord *record)
{
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (
      adw_message_dialog_new (GTK_WINDOW (self->window), _ ("Continue This Game?"),
                              _ ("It is unfinished. You can play on, or go over its moves.")));

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "review", _ ("Re_view"),
                                    "continue", _ ("C_ontinue"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "continue", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "continue");
  g_object_set_data_full (G_OBJECT (dialog), "record", kex_record_copy (record),
                          (GDestroyNotify) kex_record_free);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_answered), self, G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
show_record (KexOpener *self, const KexRecord *record, const GError *error)
{
  g_autofree char *warning = record != NULL ? kex_record_dup_warning (record) : NULL;

  if (warning != NULL)
    kex_widget_toast (self->window, "%s", warning);
  if (record == NULL)
    kex_alert (self->window, _ ("Could Not Open the Game"), error->message);
  else if (kex_match_is_over (kex_record_get_match (record)))
    g_signal_emit_by_name (self, "review", record);
  else
    offer_unfinished (self, record);
}

static void
on_file_read (GObject *source, GAsyncResult *result, gpointer opener)
{
  g_autoptr (KexOpener) self = opener;
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record = kex_record_io_open_finish (result, &error);

  if (is_open (self))
    show_record (self, record, error);
}

static void
on_text_read (GObject *source, GAsyncResult *result, gpointer opener)
{
  g_autoptr (KexOpener) self = opener;
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record = kex_record_io_open_finish (result, &error);

  if (!is_open (self))
    return;
  if (record == NULL && self->invitation != NULL)
    g_signal_emit_by_name (self, "join", self->invitation);
  else
    show_record (self, record, error);
}

static void
open_text (KexOpener *self, const char *text)
{
  g_autofree char *link = kex_link_find (text);
  g_autoptr (GInputStream) stream =
      g_memory_input_stream_new_from_data (g_strdup (text), -1, g_free);

  g_free (self->invitation);
  /* All of it, since further links and a password may follow. */
  self->invitation = link != NULL ? g_strdup (text) : NULL;
  kex_record_io_read_async (stream, NULL, on_text_read, g_object_ref (self));
}

static void
on_pasted (GObject *clipboard, GAsyncResult *result, gpointer opener)
{
  g_autoptr (KexOpener) self = opener;
  g_autofree char *text = gdk_clipboard_read_text_finish (GDK_CLIPBOARD (clipboard), result, NULL);

  if (!is_open (self))
    return;
  if (text != NULL)
    open_text (self, text);
  else
    kex_widget_toast (self->window, "%s", _ ("There is no text on the clipboard"));
}

static gboolean
on_drop (KexOpener *self, const GValue *value)
{
  int position = 0;

  if (G_VALUE_HOLDS_STRING (value))
    {
      open_text (self, g_value_get_string (value));
      return TRUE;
    }

  for (const GSList *link = g_value_get_boxed (value); link != NULL; link = link->next)
    g_queue_push_nth (&self->files, g_object_ref (link->data), position++);
  kex_opener_open_next (self);
  return TRUE;
}

static void
on_files_chosen (KexOpener *self, int response, GtkFileChooser *chooser)
{
  g_autoptr (GListModel) files = gtk_file_chooser_get_files (chooser);

  if (response != GTK_RESPONSE_ACCEPT)
    return;
  for (guint i = 0; i < g_list_model_get_n_items (files); i++)
    g_queue_push_nth (&self->files, g_list_model_get_item (files, i), (int) i);
  kex_opener_open_next (self);
}

static void
kex_opener_finalize (GObject *object)
{
  KexOpener *self = KEX_OPENER (object);

  g_queue_clear_full (&self->files, g_object_unref);
  g_clear_weak_pointer (&self->window);
  g_free (self->invitation);

  G_OBJECT_CLASS (kex_opener_parent_class)->finalize (object);
}

static void
kex_opener_class_init (KexOpenerClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_opener_finalize;

  kex_intent_install_signal (KEX_TYPE_OPENER);
  kex_signal_new ("review", KEX_TYPE_OPENER, 1, G_TYPE_POINTER);
  kex_signal_new ("join", KEX_TYPE_OPENER, 1, G_TYPE_STRING);
  kex_signal_new ("changed", KEX_TYPE_OPENER, 0);
}

static void
kex_opener_init (KexOpener *self)
{
}

KexOpener *
kex_opener_new (GtkWindow *window)
{
  g_return_val_if_fail (GTK_IS_WINDOW (window), NULL);

  KexOpener *self = g_object_new (KEX_TYPE_OPENER, NULL);
  GType types[] = { GDK_TYPE_FILE_LIST, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  g_set_weak_pointer (&self->window, GTK_WIDGET (window));
  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_object (target, "drop", G_CALLBACK (on_drop), self, G_CONNECT_SWAPPED);
  gtk_widget_add_controller (self->window, GTK_EVENT_CONTROLLER (target));
  return self;
}

void
kex_opener_open (KexOpener *self, GFile *const *files, guint n_files)
{
  g_return_if_fail (KEX_IS_OPENER (self));

  for (guint i = n_files; i-- > 0;)
    g_queue_push_head (&self->files, g_object_ref (files[i]));
  kex_opener_open_next (self);
}

void
kex_opener_choose_files (KexOpener *self)
{
  g_return_if_fail (KEX_IS_OPENER (self));

  g_signal_connect_object (kex_record_choose_files (self->window), "response",
                           G_CALLBACK (on_files_chosen), self, G_CONNECT_SWAPPED);
}

void
kex_opener_paste (KexOpener *self)
{
  g_return_if_fail (KEX_IS_OPENER (self));

  gdk_clipboard_read_text_async (gtk_widget_get_clipboard (self->window), NULL, on_pasted,
                                 g_object_ref (self));
}

guint
kex_opener_count_waiting (KexOpener *self)
{
  g_return_val_if_fail (KEX_IS_OPENER (self), 0);

  return self->files.length;
}

void
kex_opener_open_next (KexOpener *self)
{
  g_return_if_fail (KEX_IS_OPENER (self));

  g_autoptr (GFile) file = g_queue_pop_head (&self->files);
  g_autofree char *uri = file != NULL ? g_file_get_uri (file) : NULL;

  g_signal_emit_by_name (self, "changed");
  if (file != NULL && g_file_has_uri_scheme (file, "kex"))
    g_signal_emit_by_name (self, "join", uri);
  else if (file != NULL)
    kex_record_io_open_async (file, NULL, on_file_read, g_object_ref (self));
}

void
kex_opener_forget_waiting (KexOpener *self)
{
  g_return_if_fail (KEX_IS_OPENER (self));

  g_queue_clear_full (&self->files, g_object_unref);
  g_signal_emit_by_name (self, "changed");
}
