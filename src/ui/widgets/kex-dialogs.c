#include "ui/widgets/kex-dialogs.h"

#include <glib/gi18n.h>

/* An answer may destroy the window, to which GTK 4.8 would keep the dialog pointing. */
static void
let_go_of_window (GtkWindow *dialog)
{
  gtk_window_set_transient_for (dialog, NULL);
}

static AdwMessageDialog *
dialog_new (GtkWidget *parent, const char *heading, const char *body, const char *dismiss)
{
  GtkWindow *window = GTK_WINDOW (gtk_widget_get_root (parent));
  AdwMessageDialog *dialog = ADW_MESSAGE_DIALOG (adw_message_dialog_new (window, heading, body));

  adw_message_dialog_add_response (dialog, "close", dismiss);
  adw_message_dialog_set_default_response (dialog, "close");
  gtk_window_set_destroy_with_parent (GTK_WINDOW (dialog), TRUE);
  g_signal_connect (dialog, "response", G_CALLBACK (let_go_of_window), NULL);
  return dialog;
}

void
kex_confirm (GtkWidget *parent, const char *heading, const char *body, const char *verb,
             KexConfirmedFunc confirmed, gpointer object)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  AdwMessageDialog *dialog = dialog_new (parent, heading, body, _ ("_Cancel"));

  adw_message_dialog_add_response (dialog, "confirm", verb);
  adw_message_dialog_set_response_appearance (dialog, "confirm", ADW_RESPONSE_DESTRUCTIVE);
  g_signal_connect_object (dialog, "response::confirm", G_CALLBACK (confirmed), object,
                           G_CONNECT_SWAPPED);
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
on_answered (AdwMessageDialog *dialog, const char *response, gpointer object)
{
  KexAnsweredFunc answered = g_object_get_data (G_OBJECT (dialog), "answered");
  GtkWidget *entry = adw_message_dialog_get_extra_child (dialog);

  /* On Enter, a password entry of GTK 4.8 is still at work when the dialog has gone. */
  g_idle_add_once (g_object_unref, g_object_ref (entry));
  answered (object, gtk_editable_get_text (GTK_EDITABLE (entry)));
}

void
kex_prompt (GtkWidget *parent, const char *heading, const char *body, const char *verb,
            GtkWidget *entry, KexAnsweredFunc answered, gpointer object)
{
  g_return_if_fail (GTK_IS_WIDGET (parent) && GTK_IS_WIDGET (entry));

  AdwMessageDialog *dialog = dialog_new (parent, heading, body, _ ("_Cancel"));

  g_object_set (entry, "activates-default", TRUE, NULL);
  adw_message_dialog_set_extra_child (dialog, entry);
  adw_message_dialog_add_response (dialog, "answer", verb);
  adw_message_dialog_set_response_appearance (dialog, "answer", ADW_RESPONSE_SUGGESTED);
  adw_message_dialog_set_default_response (dialog, "answer");
  g_object_set_data (G_OBJECT (dialog), "answered", answered);
  g_signal_connect_object (dialog, "response::answer", G_CALLBACK (on_answered), object, 0);
  gtk_window_present (GTK_WINDOW (dialog));
  gtk_widget_grab_focus (entry);
}

void
kex_alert (GtkWidget *parent, const char *heading, const char *body)
{
  g_return_if_fail (GTK_IS_WIDGET (parent));

  gtk_window_present (GTK_WINDOW (dialog_new (parent, heading, body, _ ("_Close"))));
}
