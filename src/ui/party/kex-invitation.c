#include "ui/party/kex-invitation.h"

#include "core/kex-link.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexInvitation
{
  AdwBin parent_instance;

  GtkLabel *problem;
  GtkListBox *list;
  GtkLabel *other_addresses;

  KexSession *session;
  GStrv links; /* those listed */
};

G_DEFINE_FINAL_TYPE (KexInvitation, kex_invitation, ADW_TYPE_BIN)

static void
on_copy_clicked (GtkWidget *button, const char *done)
{
  GtkWidget *row = gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW);

  gdk_clipboard_set_text (gtk_widget_get_clipboard (button),
                          adw_preferences_row_get_title (ADW_PREFERENCES_ROW (row)));
  kex_widget_toast (button, "%s", done);
}

static void
add_row (KexInvitation *self, const char *text, const char *caption, const char *verb,
         const char *done)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines",
                    g_str_has_prefix (text, KEX_LINK_SCHEME) ? 1 : 0, "focusable", FALSE, NULL);
  GtkWidget *button = kex_icon_button_new ("edit-copy-symbolic", verb);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), text);
  adw_action_row_set_subtitle (row, caption);
  g_signal_connect (button, "clicked", G_CALLBACK (on_copy_clicked), (gpointer) done);
  adw_action_row_add_suffix (row, button);
  gtk_list_box_append (self->list, GTK_WIDGET (row));
}

static void
list_links (KexInvitation *self)
{
  GtkListBoxRow *row;

  while ((row = gtk_list_box_get_row_at_index (self->list, 0)) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row));
  for (guint i = 0; self->links[i] != NULL; i++)
    {
      g_autofree char *address = kex_session_describe_address (self->links[i], NULL);

      if (address != NULL)
        add_row (self, address, i == 0 ? _ ("Address") : _ ("Address on Another Network"),
                 _ ("Copy Address"), _ ("Address copied"));
      add_row (self, self->links[i], _ ("Invite Link"), _ ("Copy Invite Link"),
               _ ("Invite link copied"));
    }
}

/* The addresses that no link has, such as those of IPv6. */
static void
update_other_addresses (KexInvitation *self, GStrv links)
{
  g_auto (GStrv) addresses = kex_session_dup_addresses (self->session);
  g_autofree char *linked = g_strjoinv (" ", links);
  g_autoptr (GString) others = g_string_new (NULL);

  for (guint i = 0; addresses[i] != NULL; i++)
    {
      g_autofree char *start = g_strconcat (KEX_LINK_SCHEME, addresses[i], NULL);

      if (strstr (linked, start) == NULL)
        g_string_append_printf (others, "%s%s", others->len > 0 ? "  ·  " : "", addresses[i]);
    }
  kex_label_set_optional (self->other_addresses, others->str);
}

static void
update (KexInvitation *self)
{
  g_auto (GStrv) links = kex_session_dup_invite_links (self->session);

  gtk_widget_set_visible (GTK_WIDGET (self), links[0] != NULL);
  kex_label_set_optional (self->problem, kex_session_get_listing_problem (self->session));
  update_other_addresses (self, links);
  /* New rows would lose the focus. */
  if (self->links != NULL
      && g_strv_equal ((const char *const *) links, (const char *const *) self->links))
    return;

  g_strfreev (self->links);
  self->links = g_steal_pointer (&links);
  list_links (self);
}

static void
kex_invitation_finalize (GObject *object)
{
  KexInvitation *self = KEX_INVITATION (object);

  g_clear_object (&self->session);
  g_strfreev (self->links);

  G_OBJECT_CLASS (kex_invitation_parent_class)->finalize (object);
}

static void
kex_invitation_class_init (KexInvitationClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_invitation_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-invitation.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexInvitation, problem);
  gtk_widget_class_bind_template_child (widget_class, KexInvitation, list);
  gtk_widget_class_bind_template_child (widget_class, KexInvitation, other_addresses);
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
