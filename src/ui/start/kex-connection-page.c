#include "ui/start/kex-connection-page.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexConnectionPage
{
  AdwBin parent_instance;

  GtkWidget *spinner;
  GtkImage *icon;
  GtkLabel *title;
  GtkLabel *destination;
  GtkLabel *explanation;
  GtkWidget *password_entry;
  GtkWidget *password_button;
  GtkWidget *trust_button;
  GtkWidget *retry_button;
  GtkButton *cancel_button;

  KexSession *session;
};

G_DEFINE_FINAL_TYPE (KexConnectionPage, kex_connection_page, ADW_TYPE_BIN)

typedef struct
{
  const char *icon; /* NULL for a spinner */
  const char *title;
  gboolean can_retry;
} Look;

static Look
look_of_ending (const GError *error)
{
  gboolean ours = error != NULL && error->domain == KEX_SESSION_ERROR;

  switch (ours ? error->code : KEX_SESSION_ERROR_JOIN)
    {
    case KEX_SESSION_ERROR_REMOVED:
      return (Look){ "action-unavailable-symbolic", _ ("You Were Removed") };
    case KEX_SESSION_ERROR_HOST_QUIT:
      return (Look){ "application-exit-symbolic", _ ("The Party Is Over") };
    case KEX_SESSION_ERROR_BROKEN:
      return (Look){ "network-offline-symbolic", _ ("Connection Lost"), TRUE };
    case KEX_SESSION_ERROR_DISPLACED:
      return (Look){ "computer-symbolic", _ ("Playing Elsewhere") };
    case KEX_SESSION_ERROR_SAVE:
      return (Look){ "dialog-warning-symbolic", _ ("Could Not Continue") };
    default:
      return (Look){ "network-error-symbolic", _ ("Could Not Join"), TRUE };
    }
}

static Look
look_of (KexSession *session)
{
  switch (kex_session_get_state (session))
    {
    case KEX_SESSION_NEEDS_PASSWORD:
      return (Look){ "dialog-password-symbolic", _ ("Password Needed") };
    case KEX_SESSION_NEEDS_TRUST:
      return (Look){ "dialog-warning-symbolic", _ ("This Server Has Changed") };
    case KEX_SESSION_ENDED:
      return look_of_ending (kex_session_get_error (session));
    default:
      return (Look){ NULL, _ ("Connecting…") };
    }
}

static gboolean
kex_connection_page_grab_focus (GtkWidget *widget)
{
  KexConnectionPage *self = KEX_CONNECTION_PAGE (widget);

  return gtk_widget_grab_focus (gtk_widget_get_visible (self->password_entry)
                                    ? self->password_entry
                                    : GTK_WIDGET (self->cancel_button));
}

static void
update (KexConnectionPage *self)
{
  KexSessionState state = kex_session_get_state (self->session);
  const GError *error = kex_session_get_error (self->session);
  Look look = look_of (self->session);

  gtk_widget_set_visible (self->spinner, look.icon == NULL);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), look.icon != NULL);
  gtk_image_set_from_icon_name (self->icon, look.icon);
  kex_widget_set_css_class (GTK_WIDGET (self->icon), "error", state == KEX_SESSION_NEEDS_TRUST);
  gtk_label_set_label (self->title, look.title);
  kex_label_set_optional (self->destination, kex_session_get_destination (self->session));
  kex_label_set_optional (self->explanation,
                          error != NULL && look.icon != NULL ? error->message : NULL);

  gtk_widget_set_visible (self->password_entry, state == KEX_SESSION_NEEDS_PASSWORD);
  gtk_widget_set_visible (self->password_button, state == KEX_SESSION_NEEDS_PASSWORD);
  gtk_widget_set_visible (self->trust_button, state == KEX_SESSION_NEEDS_TRUST);
  gtk_widget_set_visible (self->retry_button, look.can_retry);
  gtk_button_set_label (self->cancel_button,
                        state == KEX_SESSION_ENDED ? _ ("_Back to Start") : _ ("_Cancel"));
  gtk_widget_grab_focus (GTK_WIDGET (self));
}

static void
on_password_given (KexConnectionPage *self)
{
  g_autofree char *password =
      g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->password_entry)));

  gtk_editable_set_text (GTK_EDITABLE (self->password_entry), "");
  kex_session_give_password (self->session, password);
}

static void
on_trust_clicked (KexConnectionPage *self)
{
  kex_session_trust (self->session);
}

static void
kex_connection_page_finalize (GObject *object)
{
  KexConnectionPage *self = KEX_CONNECTION_PAGE (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (kex_connection_page_parent_class)->finalize (object);
}

static void
kex_connection_page_class_init (KexConnectionPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_connection_page_finalize;
  kex_bin_class_set_first_focus (widget_class, kex_connection_page_grab_focus);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-connection-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, spinner);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, icon);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, title);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, destination);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, explanation);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, password_entry);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, password_button);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, trust_button);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, retry_button);
  gtk_widget_class_bind_template_child (widget_class, KexConnectionPage, cancel_button);
  gtk_widget_class_bind_template_callback (widget_class, on_password_given);
  gtk_widget_class_bind_template_callback (widget_class, on_trust_clicked);
}

static void
kex_connection_page_init (KexConnectionPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_connection_page_new (KexSession *session)
{
  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  KexConnectionPage *self = g_object_new (KEX_TYPE_CONNECTION_PAGE, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
