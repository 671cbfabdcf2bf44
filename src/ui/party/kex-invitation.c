#include "ui/party/kex-invitation.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexInvitation
{
  AdwBin parent_instance;

  GtkLabel *address;
  GtkLabel *other_addresses;
  GtkLabel *link;

  KexSession *session;
};

G_DEFINE_FINAL_TYPE (KexInvitation, kex_invitation, ADW_TYPE_BIN)

static void
update (KexInvitation *self)
{
  g_auto (GStrv) addresses = kex_session_dup_addresses (self->session);
  g_autofree char *link = kex_session_dup_invite_link (self->session);
  g_autofree char *others = NULL;

  gtk_widget_set_visible (GTK_WIDGET (self), link != NULL && addresses[0] != NULL);
  if (link == NULL || addresses[0] == NULL)
    return;

  others = g_strjoinv ("  ·  ", addresses + 1);
  gtk_label_set_label (self->address, addresses[0]);
  kex_label_set_optional (self->other_addresses, others);
  gtk_label_set_label (self->link, link);
}

static void
copy (KexInvitation *self, GtkLabel *label, const char *done)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (GTK_WIDGET (self)),
                          gtk_label_get_label (label));
  kex_widget_toast (GTK_WIDGET (self), "%s", done);
}

static void
on_copy_address_clicked (KexInvitation *self)
{
  copy (self, self->address, _ ("Address copied"));
}

static void
on_copy_link_clicked (KexInvitation *self)
{
  copy (self, self->link, _ ("Invite link copied"));
}

static void
kex_invitation_finalize (GObject *object)
{
  KexInvitation *self = KEX_INVITATION (object);

  g_clear_object (&self->session);

  G_OBJECT_CLASS (kex_invitation_parent_class)->finalize (object);
}

static void
kex_invitation_class_init (KexInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_invitation_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-invitation.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexInvitation, address);
  gtk_widget_class_bind_template_child (widget_class, KexInvitation, other_addresses);
  gtk_widget_class_bind_template_child (widget_class, KexInvitation, link);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_address_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_copy_link_clicked);
}

static void
kex_invitation_init (KexInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_invitation_new (KexSession *session)
{
  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  KexInvitation *self = g_object_new (KEX_TYPE_INVITATION, NULL);

  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}
