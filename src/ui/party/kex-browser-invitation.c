#include "ui/party/kex-browser-invitation.h"

#include "session/kex-browser-link.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-qr-code.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexBrowserInvitation
{
  AdwBin parent_instance;

  KexQrCode *qr_code;
  GtkBox *text;
  GtkWidget *heading;
  GtkLabel *address;
  GtkLabel *code;
  GtkLabel *warning;

  KexSession *session;
  char *link;
  guint network; /* which of the links is shown */
};

G_DEFINE_FINAL_TYPE (KexBrowserInvitation, kex_browser_invitation, ADW_TYPE_BIN)

static void
show_link (KexBrowserInvitation *self, const char *link)
{
  g_autofree char *address = kex_browser_link_dup_address (link);
  g_autofree char *code = kex_browser_link_dup_code (link);
  g_autofree char *spoken = g_strdup_printf (_ ("QR code for %s"), link);

  g_free (self->link);
  self->link = g_strdup (link);
  kex_qr_code_set_text (self->qr_code, link);
  kex_widget_set_spoken_name (GTK_WIDGET (self->qr_code), spoken);
  gtk_label_set_label (self->address, address);
  gtk_label_set_label (self->code, code);
  gtk_widget_set_visible (GTK_WIDGET (self->warning), !kex_browser_link_is_encrypted (link));
}

static void
update (KexBrowserInvitation *self)
{
  GtkWidget *widget = GTK_WIDGET (self);
  g_auto (GStrv) links = kex_session_dup_browser_links (self->session);
  const guint n_links = g_strv_length (links);
  const gboolean outside = kex_session_get_outside_browsers (self->session);

  gtk_widget_set_visible (widget, n_links > 0);
  if (n_links == 0)
    return;

  self->network %= n_links;
  if (g_strcmp0 (links[self->network], self->link) != 0)
    show_link (self, links[self->network]);
  gtk_label_set_label (self->warning,
                       outside ? _ ("Browsers from outside are allowed, and are not encrypted")
                               : _ ("A browser’s connection is not encrypted"));
  gtk_widget_action_set_enabled (widget, "browsers.next-network", n_links > 1);
  gtk_widget_action_set_enabled (widget, "browsers.renew",
                                 kex_party_get_moderator (kex_session_get_party (self->session)));
  gtk_widget_action_set_enabled (widget, "browsers.allow-outside",
                                 kex_session_is_hosting (self->session) && !outside);
  gtk_widget_action_set_enabled (widget, "browsers.refuse-outside", outside);
}

static void
copy_link (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gdk_clipboard_set_text (gtk_widget_get_clipboard (widget), KEX_BROWSER_INVITATION (widget)->link);
  kex_widget_toast (widget, "%s", _ ("Link for browsers copied"));
}

static void
show_next_network (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexBrowserInvitation *self = KEX_BROWSER_INVITATION (widget);

  self->network++;
  update (self);
}

static void
renew_confirmed (gpointer object)
{
  kex_party_renew_code (kex_session_get_party (KEX_BROWSER_INVITATION (object)->session));
}

static void
renew (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_confirm (widget, _ ("Make a New Code?"),
               _ ("The old code and its link will stop working. Those who are in stay in."),
               _ ("_New Code"), renew_confirmed, widget);
}

static void
allow_confirmed (gpointer object)
{
  kex_session_set_outside_browsers (KEX_BROWSER_INVITATION (object)->session, TRUE);
}

static void
allow_outside (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_confirm (widget, _ ("Allow Browsers from Outside?"),
               _ ("A browser’s connection is not encrypted. Anyone on its way across the internet "
                  "can read the code and the chat, and can join or take that player’s seat."),
               _ ("_Allow"), allow_confirmed, widget);
}

static void
refuse_outside (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_session_set_outside_browsers (KEX_BROWSER_INVITATION (widget)->session, FALSE);
}

static void
close_if_hidden (GtkWidget *sign, GParamSpec *pspec, GtkWindow *window)
{
  if (!gtk_widget_get_visible (sign))
    gtk_window_close (window);
}

static void
enlarge (GtkWidget *widget, const char *action, GVariant *parameter)
{
  const KexBrowserInvitation *self = KEX_BROWSER_INVITATION (widget);
  GtkWidget *parent = GTK_WIDGET (gtk_widget_get_root (widget));
  g_autoptr (GtkBuilder) builder =
      gtk_builder_new_from_resource (KEX_UI_RESOURCE ("party/kex-browser-poster.ui"));
  GtkWindow *window = GTK_WINDOW (gtk_builder_get_object (builder, "window"));
  KexBrowserInvitation *sign =
      KEX_BROWSER_INVITATION (kex_browser_invitation_new_sign (self->session));

  sign->network = self->network;
  update (sign);
  gtk_widget_set_valign (GTK_WIDGET (sign), GTK_ALIGN_FILL);
  gtk_widget_set_vexpand (GTK_WIDGET (sign->qr_code), TRUE);
  gtk_overlay_set_child (GTK_OVERLAY (gtk_window_get_child (window)), GTK_WIDGET (sign));
  g_signal_connect_object (sign, "notify::visible", G_CALLBACK (close_if_hidden), window, 0);
  /* It makes way when the game begins. */
  g_signal_connect_object (widget, "unmap", G_CALLBACK (gtk_window_close), window,
                           G_CONNECT_SWAPPED);
  kex_widget_set_css_class (GTK_WIDGET (window), "narrow",
                            gtk_widget_has_css_class (parent, "narrow"));
  gtk_window_set_transient_for (window, GTK_WINDOW (parent));
  gtk_window_present (window);
}

static void
kex_browser_invitation_finalize (GObject *object)
{
  KexBrowserInvitation *self = KEX_BROWSER_INVITATION (object);

  g_clear_object (&self->session);
  g_free (self->link);

  G_OBJECT_CLASS (kex_browser_invitation_parent_class)->finalize (object);
}

static void
kex_browser_invitation_class_init (KexBrowserInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_browser_invitation_finalize;

  g_type_ensure (KEX_TYPE_COLUMNS);
  g_type_ensure (KEX_TYPE_QR_CODE);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-browser-invitation.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexBrowserInvitation, qr_code);
  gtk_widget_class_bind_template_child (widget_class, KexBrowserInvitation, text);
  gtk_widget_class_bind_template_child (widget_class, KexBrowserInvitation, heading);
  gtk_widget_class_bind_template_child (widget_class, KexBrowserInvitation, address);
  gtk_widget_class_bind_template_child (widget_class, KexBrowserInvitation, code);
  gtk_widget_class_bind_template_child (widget_class, KexBrowserInvitation, warning);

  gtk_widget_class_install_action (widget_class, "browsers.enlarge", NULL, enlarge);
  gtk_widget_class_install_action (widget_class, "browsers.copy", NULL, copy_link);
  gtk_widget_class_install_action (widget_class, "browsers.next-network", NULL, show_next_network);
  gtk_widget_class_install_action (widget_class, "browsers.renew", NULL, renew);
  gtk_widget_class_install_action (widget_class, "browsers.allow-outside", NULL, allow_outside);
  gtk_widget_class_install_action (widget_class, "browsers.refuse-outside", NULL, refuse_outside);
}

static void
kex_browser_invitation_init (KexBrowserInvitation *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_browser_invitation_new (KexSession *session)
{
  KexBrowserInvitation *self;

  g_return_val_if_fail (KEX_IS_SESSION (session), NULL);

  self = g_object_new (KEX_TYPE_BROWSER_INVITATION, NULL);
  self->session = g_object_ref (session);
  g_signal_connect_object (session, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_session_get_party (session), "notify", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

GtkWidget *
kex_browser_invitation_new_sign (KexSession *session)
{
  KexBrowserInvitation *self = KEX_BROWSER_INVITATION (kex_browser_invitation_new (session));

  /* The template holds its named children while they move. */
  gtk_widget_unparent (GTK_WIDGET (self->qr_code));
  gtk_widget_unparent (GTK_WIDGET (self->text));
  gtk_box_insert_child_after (self->text, GTK_WIDGET (self->qr_code), self->heading);
  adw_bin_set_child (ADW_BIN (self), GTK_WIDGET (self->text));
  gtk_widget_set_valign (GTK_WIDGET (self->text), GTK_ALIGN_FILL);
  gtk_widget_set_valign (GTK_WIDGET (self), GTK_ALIGN_CENTER);
  gtk_widget_add_css_class (GTK_WIDGET (self), "sign");
  return GTK_WIDGET (self);
}
