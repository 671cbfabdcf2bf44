#include "ui/party/kex-internet-invitation.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexInternetInvitation
{
  AdwBin parent_instance;

  AdwActionRow *switch_row;
  GtkSwitch *toggle;
  GtkSpinner *spinner;
  GtkWidget *message_row;
  GtkLabel *message;
  AdwPreferencesRow *password_row;

  KexSession *session;
};

G_DEFINE_FINAL_TYPE (KexInternetInvitation, kex_internet_invitation, ADW_TYPE_BIN)

static gboolean
is_offered (KexInternetInvitation *self)
{
  return kex_session_is_hosting (self->session) && !kex_session_is_local (self->session);
}

static void
on_toggled (KexInternetInvitation *self)
{
  if (is_offered (self))
    kex_session_set_internet (self->session, gtk_switch_get_active (self->toggle));
}

static void
update (KexInternetInvitation *self)
{
  g_auto (KexInternetState) state = kex_session_get_internet (self->session);
  const char *status =
      state.on ? state.status
               : _ ("Asks your router to let in friends from elsewhere, with a password");

  gtk_widget_set_visible (GTK_WIDGET (self), is_offered (self));
  gtk_switch_set_active (self->toggle, state.on);
  gtk_widget_set_visible (GTK_WIDGET (self->spinner), state.asking);
  gtk_spinner_set_spinning (self->spinner, state.asking);
  adw_action_row_set_subtitle (self->switch_row, status);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->toggle),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, status, -1);

  gtk_widget_set_visible (self->message_row, state.message != NULL);
  gtk_label_set_label (self->message, state.message != NULL ? state.message : "");
  gtk_widget_set_visible (GTK_WIDGET (self->password_row),
                          state.message == NULL && state.password != NULL);
  adw_preferences_row_set_title (self->password_row, state.password != NULL ? state.password : "");
}

static void
copy (KexInternetInvitation *self, const char *text, const char *done)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)), text);
  kex_widget_toast (GTK_WIDGET (self), "%s", done);
}

static void
on_copy_message_clicked (KexInternetInvitation *self)
{
  copy (self, gtk_label_get_label (self->message), _ ("Invitation copied"));
}

static void
on_copy_password_clicked (KexInternetInvitation *self)
{
  copy (self, adw_preferences_row_get_title (self->password_row), _ ("Password copied"));
}

static void
kex_internet_invitation_finalize (GObject *object)
{
  g_clear_object (&KEX_INTERNET_INVITATION (object)->session);

  G_OBJECT_CLASS (kex_internet_invitation_parent_class)->finalize (object);
}

static void
kex_internet_invitation_class_init (KexInternetInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_internet_invitation_finalize;

  gtk_widget_class_set_template_from_resource (
      widget_class, KEX_UI_RESOURCE ("party/kex-internet-invitation.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexInternetInvitation, switch_row);
  gtk_widget_class_bind_template_child (widget_class, KexInternetInvitation, toggle);
  gtk_widget_class_bind_template_child (widget_class, KexInternetInvitation, spinner);
  gtk_widget_class_bind_template_child (widget_class, KexInternetInvitation, message_row);
  gtk_widget_class_bind_template_child (widget_class, KexInternetInvitation, message);
  gtk_widget_class_bind_template_child (widget_class, KexInternetInvitation, password_row);
  gtk_widget_class_bind_template_callback (widget_class, on_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_message_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_password_clicked);
}

static void
kex_internet_invitation_init (KexInternetInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_internet_invitation_new (KexSession *session)
{
  KexInternetInvitation *self;

  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  self = g_object_new (KEX_TYPE_INTERNET_INVITATION, NULL);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
