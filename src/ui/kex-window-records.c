/* Records on their way into and out of the window. */

#include "library/kex-record-io.h"
#include "ui/kex-settings.h"
#include "ui/kex-window.h"
#include "ui/model/kex-colors.h"
#include "ui/review/kex-review-page.h"
#include "ui/start/kex-join-dialog.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define RECORD_KEY "kex-record"

static void
attach_record (gpointer object, const KexRecord *record)
{
  g_object_set_data_full (object, RECORD_KEY, kex_record_copy (record),
                          (GDestroyNotify) kex_record_free);
}

static gboolean
is_open (KexWindow *self)
{
  return gtk_window_get_application (GTK_WINDOW (self)) != NULL;
}

static void
on_play_on (KexWindow *self, const KexRecord *record)
{
  kex_window_begin (self, kex_intent_new_play_record (record, TRUE));
}

static void
save_reviewed (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kex_window_save_as (kex_window_of (page), kex_review_page_get_record (page));
}

static void
copy_reviewed (GSimpleAction *action, GVariant *parameter, gpointer page)
{
  kex_window_copy (kex_window_of (page), kex_review_page_get_record (page));
}

static void
add_review_menu (GtkWidget *page)
{
  static const GActionEntry entries[] = { { "save", save_reviewed }, { "copy", copy_reviewed } };
  g_autoptr (GSimpleActionGroup) actions = g_simple_action_group_new ();
  g_autoptr (GMenu) menu = g_menu_new ();
  GtkShortcutController *keys = GTK_SHORTCUT_CONTROLLER (gtk_shortcut_controller_new ());

  g_action_map_add_action_entries (G_ACTION_MAP (actions), entries, G_N_ELEMENTS (entries), page);
  gtk_widget_insert_action_group (page, "record", G_ACTION_GROUP (actions));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_s, GDK_CONTROL_MASK),
                              gtk_named_action_new ("record.save")));
  gtk_shortcut_controller_add_shortcut (
      keys, gtk_shortcut_new (gtk_keyval_trigger_new (GDK_KEY_c, GDK_CONTROL_MASK),
                              gtk_named_action_new ("record.copy")));
  gtk_widget_add_controller (page, GTK_EVENT_CONTROLLER (keys));

  g_menu_append (menu, _ ("_Save As…"), "record.save");
  g_menu_append (menu, _ ("_Copy Game"), "record.copy");
  kex_review_page_set_menu (KEX_REVIEW_PAGE (page), G_MENU_MODEL (menu));
}

void
kex_window_review (KexWindow *self, const KexRecord *record, KexPalette *palette,
                   gboolean allow_analysis)
{
  const char *me = kex_profile_get_player_identity (kex_window_get_profile (self));
  g_autoptr (KexPalette) remembered =
      kex_colors_new_palette (kex_settings_get_default (), record, me);
  GtkWidget *page;

  /* A table's palette goes on to a rematch, with other players in the seats. */
  for (guint seat = 1;
       palette != NULL && seat <= kex_match_get_setup (kex_record_get_match (record))->seats;
       seat++)
    kex_palette_set_color (remembered, seat, kex_palette_get_color (palette, seat));

  page = kex_review_page_new (record, remembered);
  if (!allow_analysis)
    kex_review_page_forbid_analysis (KEX_REVIEW_PAGE (page));
  add_review_menu (page);
  g_signal_connect_object (page, "play-on", G_CALLBACK (on_play_on), self, G_CONNECT_SWAPPED);
  kex_window_push (self, page);
}

static void
on_opening_answered (KexWindow *self, const char *response, GObject *dialog)
{
  const KexRecord *record = g_object_get_data (dialog, RECORD_KEY);

  if (g_str_equal (response, "review"))
    kex_window_review (self, record, NULL, TRUE);
  else if (g_str_equal (response, "continue"))
    kex_window_begin (self, kex_intent_new_play_record (record, FALSE));
}

static void
offer_unfinished (KexWindow *self, const KexRecord *record)
{
  GtkWidget *widget =
      adw_message_dialog_new (GTK_WINDOW (self), _ ("Continue This Game?"),
                              _ ("It is unfinished. You can play on, or go over its moves."));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (widget);

  adw_message_dialog_add_responses (dialog, "close", _ ("_Cancel"), "review", _ ("Re_view"),
                                    "continue", _ ("C_ontinue"), NULL);
  adw_message_dialog_set_response_appearance (dialog, "continue", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "continue");
  attach_record (dialog, record);
  g_signal_connect_object (dialog, "response", G_CALLBACK (on_opening_answered), self,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_record_read (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (KexWindow) self = window;
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record = kex_record_io_open_finish (result, &error);

  if (!is_open (self))
    return;
  if (record == NULL)
    kex_alert (window, _ ("Could Not Open the Game"), error->message);
  else if (kex_match_is_over (kex_record_get_match (record)))
    kex_window_review (self, record, NULL, TRUE);
  else
    offer_unfinished (self, record);
}

void
kex_window_open (KexWindow *self, GFile *file)
{
  g_autofree char *uri = g_file_get_uri (file);

  if (g_file_has_uri_scheme (file, "kex"))
    kex_join_dialog_show (self, kex_window_get_profile (self), uri);
  else
    kex_record_io_open_async (file, NULL, on_record_read, g_object_ref (self));
}

static GtkFileChooser *
show_chooser (KexWindow *self, const char *title, GtkFileChooserAction action, const char *name,
              GCallback answered)
{
  GtkFileChooserNative *dialog =
      gtk_file_chooser_native_new (title, GTK_WINDOW (self), action, NULL, NULL);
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

  /* Nothing else keeps a native dialog alive. */
  g_object_set_data_full (G_OBJECT (self), "kex-chooser", dialog, g_object_unref);
  g_signal_connect_object (dialog, "response", answered, self, G_CONNECT_SWAPPED);
  gtk_native_dialog_set_modal (GTK_NATIVE_DIALOG (dialog), TRUE);
  gtk_native_dialog_show (GTK_NATIVE_DIALOG (dialog));
  return chooser;
}

static void
on_open_chosen (KexWindow *self, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file != NULL)
    kex_window_open (self, file);
}

void
kex_window_choose_file (KexWindow *self)
{
  show_chooser (self, _ ("Open a Game"), GTK_FILE_CHOOSER_ACTION_OPEN, NULL,
                G_CALLBACK (on_open_chosen));
}

static void
on_saved (GObject *source, GAsyncResult *result, gpointer window)
{
  g_autoptr (KexWindow) self = window;
  g_autoptr (GError) error = NULL;
  const gboolean saved = kex_record_io_save_finish (result, &error);

  g_application_release (g_application_get_default ());
  if (!is_open (self))
    return;
  if (saved)
    kex_widget_toast (window, "%s", _ ("Game saved"));
  else
    kex_alert (window, _ ("Could Not Save the Game"), error->message);
}

static void
on_save_chosen (KexWindow *self, int response, GtkFileChooser *chooser)
{
  g_autoptr (GFile) file =
      response == GTK_RESPONSE_ACCEPT ? gtk_file_chooser_get_file (chooser) : NULL;

  if (file == NULL)
    return;
  g_application_hold (g_application_get_default ());
  kex_record_io_save_async (file, g_object_get_data (G_OBJECT (chooser), RECORD_KEY), on_saved,
                            g_object_ref (self));
}

void
kex_window_save_as (KexWindow *self, const KexRecord *record)
{
  g_autofree char *name = kex_record_io_dup_file_name (record);

  attach_record (show_chooser (self, _ ("Save the Game"), GTK_FILE_CHOOSER_ACTION_SAVE, name,
                               G_CALLBACK (on_save_chosen)),
                 record);
}

void
kex_window_copy (KexWindow *self, const KexRecord *record)
{
  g_autofree char *text = kex_record_dup_text (record);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  kex_widget_toast (GTK_WIDGET (self), "%s", _ ("Game copied"));
}

static void
on_clipboard_opened (GObject *clipboard, GAsyncResult *result, gpointer window)
{
  g_autoptr (KexWindow) self = window;
  g_autoptr (GInputStream) stream =
      gdk_clipboard_read_finish (GDK_CLIPBOARD (clipboard), result, NULL, NULL);

  if (stream != NULL)
    kex_record_io_read_async (stream, NULL, on_record_read, g_object_ref (self));
  else if (is_open (self))
    kex_widget_toast (window, "%s", _ ("There is no text on the clipboard"));
}

void
kex_window_paste (KexWindow *self)
{
  const char *types[] = { "text/plain;charset=utf-8", "text/plain", NULL };

  gdk_clipboard_read_async (gtk_widget_get_clipboard (GTK_WIDGET (self)), types, G_PRIORITY_DEFAULT,
                            NULL, on_clipboard_opened, g_object_ref (self));
}

static gboolean
on_drop (KexWindow *self, const GValue *value)
{
  g_autoptr (GInputStream) stream = NULL;

  if (G_VALUE_HOLDS (value, G_TYPE_FILE))
    {
      kex_window_open (self, g_value_get_object (value));
      return TRUE;
    }

  stream = g_memory_input_stream_new_from_data (g_value_dup_string (value), -1, g_free);
  kex_record_io_read_async (stream, NULL, on_record_read, g_object_ref (self));
  return TRUE;
}

void
kex_window_accept_drops (KexWindow *self)
{
  GType types[] = { G_TYPE_FILE, G_TYPE_STRING };
  GtkDropTarget *target = gtk_drop_target_new (G_TYPE_INVALID, GDK_ACTION_COPY);

  gtk_drop_target_set_gtypes (target, types, G_N_ELEMENTS (types));
  g_signal_connect_swapped (target, "drop", G_CALLBACK (on_drop), self);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (target));
}
