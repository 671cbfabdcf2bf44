#include "ui/start/kex-join-dialog.h"

#include "session/kex-session.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexJoinDialog
{
  AdwWindow parent_instance;

  GtkWidget *join_button;
  GtkEditable *address_row;
  GtkEditable *name_row;
  GtkLabel *explanation;
  AdwPreferencesGroup *recent_group;

  KexProfile *profile;
};

G_DEFINE_FINAL_TYPE (KexJoinDialog, kex_join_dialog, ADW_TYPE_WINDOW)

static void
join (KexJoinDialog *self, const char *address)
{
  GtkWidget *parent = GTK_WIDGET (gtk_window_get_transient_for (GTK_WINDOW (self)));
  g_autofree char *kept = g_strdup (address);

  gtk_window_close (GTK_WINDOW (self));
  gtk_widget_activate_action (parent, "app.join-address", "s", kept);
}

static void
on_join (KexJoinDialog *self)
{
  if (gtk_widget_get_sensitive (self->join_button))
    join (self, gtk_editable_get_text (self->address_row));
}

static void
on_address_changed (KexJoinDialog *self)
{
  const char *address = gtk_editable_get_text (self->address_row);
  g_autoptr (GError) error = NULL;
  g_autofree char *place = kex_session_describe_address (address, &error);
  g_autofree char *text = NULL;

  if (*address == '\0')
    text = g_strdup (_ ("A computer’s name, an IP address, or an invite link"));
  else if (place == NULL)
    text = g_strdup (error->message);
  else
    /* Translators: %s is an address and a port */
    text = g_strdup_printf (_ ("Kex will connect to %s, and the players there will see your name."),
                            place);

  gtk_label_set_label (self->explanation, text);
  gtk_widget_set_sensitive (self->join_button, place != NULL);
}

static AdwPreferencesRow *
row_of (GtkWidget *button)
{
  return ADW_PREFERENCES_ROW (gtk_widget_get_ancestor (button, ADW_TYPE_ACTION_ROW));
}

static void
on_recent_join_clicked (KexJoinDialog *self, GtkWidget *button)
{
  join (self, adw_preferences_row_get_title (row_of (button)));
}

static void
on_forget_clicked (KexJoinDialog *self, GtkWidget *button)
{
  AdwPreferencesRow *row = row_of (button);
  g_auto (GStrv) left = NULL;

  kex_profile_forget_server (self->profile, adw_preferences_row_get_title (row));
  left = kex_profile_dup_recent_servers (self->profile);
  gtk_widget_grab_focus (GTK_WIDGET (self->address_row));
  adw_preferences_group_remove (self->recent_group, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->recent_group), left[0] != NULL);
}

static GtkWidget *
add_button (KexJoinDialog *self, AdwActionRow *row, const char *icon, const char *name,
            GCallback clicked)
{
  GtkWidget *button = kex_icon_button_new (icon, name);

  g_signal_connect_swapped (button, "clicked", clicked, self);
  adw_action_row_add_suffix (row, button);
  return button;
}

static void
add_recent (KexJoinDialog *self, const char *address)
{
  AdwActionRow *row =
      g_object_new (ADW_TYPE_ACTION_ROW, "use-markup", FALSE, "title-lines", 1, NULL);
  g_autofree char *forget = g_strdup_printf (_ ("Forget %s"), address);
  g_autofree char *rejoin = g_strdup_printf (_ ("Join %s"), address);

  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (row), address);
  add_button (self, row, "user-trash-symbolic", forget, G_CALLBACK (on_forget_clicked));
  kex_row_set_button (
      row, add_button (self, row, "go-next-symbolic", rejoin, G_CALLBACK (on_recent_join_clicked)));
  adw_preferences_group_add (self->recent_group, GTK_WIDGET (row));
  gtk_widget_set_visible (GTK_WIDGET (self->recent_group), TRUE);
}

static void
kex_join_dialog_finalize (GObject *object)
{
  KexJoinDialog *self = KEX_JOIN_DIALOG (object);

  g_clear_object (&self->profile);

  G_OBJECT_CLASS (kex_join_dialog_parent_class)->finalize (object);
}

static void
kex_join_dialog_class_init (KexJoinDialogClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_join_dialog_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-join-dialog.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexJoinDialog, join_button);
  gtk_widget_class_bind_template_child (widget_class, KexJoinDialog, address_row);
  gtk_widget_class_bind_template_child (widget_class, KexJoinDialog, name_row);
  gtk_widget_class_bind_template_child (widget_class, KexJoinDialog, explanation);
  gtk_widget_class_bind_template_child (widget_class, KexJoinDialog, recent_group);
  gtk_widget_class_bind_template_callback (widget_class, on_join);
  gtk_widget_class_bind_template_callback (widget_class, on_address_changed);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kex_join_dialog_init (KexJoinDialog *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

void
kex_join_dialog_show (GtkWindow *parent, KexProfile *profile, const char *address)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && KEX_IS_PROFILE (profile));

  KexJoinDialog *self = g_object_new (KEX_TYPE_JOIN_DIALOG, "transient-for", parent, NULL);
  g_auto (GStrv) recent = kex_profile_dup_recent_servers (profile);

  self->profile = g_object_ref (profile);
  kex_editable_bind_player_name (self->name_row, profile);
  if (address != NULL)
    {
      gtk_window_set_title (GTK_WINDOW (self), _ ("Join This Game?"));
      gtk_editable_set_text (self->address_row, address);
    }
  for (guint i = 0; address == NULL && recent[i] != NULL; i++)
    add_recent (self, recent[i]);

  on_address_changed (self);
  gtk_widget_grab_focus (GTK_WIDGET (self->address_row));
  gtk_window_present (GTK_WINDOW (self));
}
