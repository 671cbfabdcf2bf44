#include "config.h"

#include "ui/kex-application.h"

#include "ui/boards/kex-sound-player.h"
#include "ui/kex-preferences.h"
#include "ui/kex-settings.h"
#include "ui/kex-style.h"
#include "ui/kex-window.h"
#include "ui/model/kex-plans.h"
#include "ui/widgets/kex-speech.h"

#include <glib/gi18n.h>

struct _KexApplication
{
  AdwApplication parent_instance;

  char *profile_name;
  KexProfile *profile;
  GError *failure;
  KexNearbyList *nearby;
};

G_DEFINE_FINAL_TYPE (KexApplication, kex_application, ADW_TYPE_APPLICATION)

static KexWindow *
find_window (KexApplication *self)
{
  GtkWindow *window = gtk_application_get_active_window (GTK_APPLICATION (self));

  return KEX_IS_WINDOW (window) ? KEX_WINDOW (window) : NULL;
}

static KexWindow *
present_window (KexApplication *self)
{
  KexWindow *window = find_window (self);

  if (window == NULL)
    window = kex_window_new (self);
  gtk_window_present (GTK_WINDOW (window));
  return window;
}

static void
host (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  g_autoptr (KexIntent) intent = NULL;
  KexPlan plan;

  kex_plans_recall (kex_settings_get_default (), TRUE, &plan);
  kex_plans_settle_names (&plan);
  intent = kex_intent_new_host (&plan, NULL, NULL);
  kex_window_begin (present_window (application), intent);
}

static void
join (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (present_window (application)), "win.join", NULL);
}

static void
join_address (GSimpleAction *action, GVariant *address, gpointer application)
{
  g_autoptr (KexIntent) intent = kex_intent_new_join_address (g_variant_get_string (address, NULL));

  kex_window_begin (present_window (application), intent);
}

static void
show_turn (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  gtk_widget_activate_action (GTK_WIDGET (present_window (application)), "win.return", NULL);
}

static void
show_preferences (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  kex_preferences_show (GTK_WINDOW (present_window (application)),
                        KEX_APPLICATION (application)->profile);
}

static void
show_about (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  adw_show_about_window (
      GTK_WINDOW (present_window (application)), "application-name", _ ("Kex"), "application-icon",
      KEX_APP_ID, "version", KEX_VERSION, "license-type", GTK_LICENSE_GPL_3_0, "comments",
      _ ("Two games for one computer, a LAN party or the internet: KEX, the chain reaction from "
         "the KC 85 home computer, and Laser Battle, a duel with lasers and mirrors."),
      /* Translators: who made the translation, one to a line */
      "translator-credits", _ ("translator-credits"), NULL);
}

static void
quit (GSimpleAction *action, GVariant *parameter, gpointer application)
{
  KexWindow *window = find_window (application);

  if (window != NULL)
    gtk_window_close (GTK_WINDOW (window));
}

static void
add_actions (KexApplication *self)
{
  static const GActionEntry entries[] = {
    { "host", host },
    { "join", join },
    { "join-address", join_address, "s" },
    { "show-turn", show_turn },
    { "preferences", show_preferences },
    { "about", show_about },
    { "quit", quit },
  };
  static const struct
  {
    const char *action, *keys[2];
  } shortcuts[] = {
    { "app.preferences", { "<Control>comma" } },
    { "app.quit", { "<Control>q" } },
    { "window.close", { "<Control>w" } },
    { "win.back", { "<Alt>Left" } }, /* untranslated */
    { "win.new-game", { "<Control>n" } },
    { "win.host", { "<Control><Shift>n" } },
    { "win.join", { "<Control>j" } },
    { "win.open", { "<Control>o" } },
    { "win.learn", { "F1" } },
    { "win.show-help-overlay", { "<Control>question" } },
  };
  g_autoptr (GAction) sound = g_settings_create_action (kex_settings_get_default (), "sound");

  g_action_map_add_action_entries (G_ACTION_MAP (self), entries, G_N_ELEMENTS (entries), self);
  g_action_map_add_action (G_ACTION_MAP (self), sound);
  for (gsize i = 0; i < G_N_ELEMENTS (shortcuts); i++)
    gtk_application_set_accels_for_action (GTK_APPLICATION (self), shortcuts[i].action,
                                           shortcuts[i].keys);
}

static void
kex_application_startup (GApplication *application)
{
  KexApplication *self = KEX_APPLICATION (application);

  G_APPLICATION_CLASS (kex_application_parent_class)->startup (application);
  kex_style_init ();
  kex_speech_mend_buttons ();
  gtk_window_set_default_icon_name (KEX_APP_ID);

  self->profile = kex_profile_open (self->profile_name, &self->failure);
  if (self->profile == NULL || !kex_settings_open (self->profile, &self->failure))
    return;

  g_settings_bind (kex_settings_get_default (), "sound", kex_sound_player_get_default (), "muted",
                   G_SETTINGS_BIND_GET | G_SETTINGS_BIND_INVERT_BOOLEAN);
  add_actions (self);
}

static void
kex_application_shutdown (GApplication *application)
{
  KexApplication *self = KEX_APPLICATION (application);

  if (self->failure == NULL)
    {
      kex_library_flush (kex_profile_get_library (self->profile));
      g_settings_sync ();
    }

  G_APPLICATION_CLASS (kex_application_parent_class)->shutdown (application);
}

static void
show_failure (KexApplication *self)
{
  GtkWidget *dialog = adw_message_dialog_new (NULL, _ ("Kex Cannot Start"), self->failure->message);

  adw_message_dialog_add_response (ADW_MESSAGE_DIALOG (dialog), "close", _ ("_Close"));
  gtk_window_set_application (GTK_WINDOW (dialog), GTK_APPLICATION (self));
  gtk_window_present (GTK_WINDOW (dialog));
}

static void
kex_application_activate (GApplication *application)
{
  KexApplication *self = KEX_APPLICATION (application);

  if (self->failure != NULL)
    show_failure (self);
  else
    present_window (self);
}

static void
kex_application_open (GApplication *application, GFile **files, int n_files, const char *hint)
{
  KexApplication *self = KEX_APPLICATION (application);

  if (self->failure != NULL)
    show_failure (self);
  else
    kex_window_open (present_window (self), files, n_files);
}

static void
kex_application_finalize (GObject *object)
{
  KexApplication *self = KEX_APPLICATION (object);

  g_clear_object (&self->nearby);
  g_clear_object (&self->profile);
  g_clear_error (&self->failure);
  g_free (self->profile_name);

  G_OBJECT_CLASS (kex_application_parent_class)->finalize (object);
}

static void
kex_application_class_init (KexApplicationClass *klass)
{
  GApplicationClass *application_class = G_APPLICATION_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_application_finalize;
  application_class->startup = kex_application_startup;
  application_class->shutdown = kex_application_shutdown;
  application_class->activate = kex_application_activate;
  application_class->open = kex_application_open;
}

static void
kex_application_init (KexApplication *self)
{
}

KexApplication *
kex_application_new (void)
{
  return g_object_new (KEX_TYPE_APPLICATION, "application-id", KEX_APP_ID, "flags",
                       G_APPLICATION_HANDLES_OPEN, NULL);
}

void
kex_application_use_profile (KexApplication *self, const char *name)
{
  GApplication *application = G_APPLICATION (self);

  g_return_if_fail (!g_application_get_is_registered (application) && self->profile_name == NULL);

  self->profile_name = g_strdup (name);
  g_application_set_flags (application,
                           g_application_get_flags (application) | G_APPLICATION_NON_UNIQUE);
}

void
kex_application_stop (KexApplication *self)
{
  g_return_if_fail (KEX_IS_APPLICATION (self));

  KexWindow *window = find_window (self);

  if (window != NULL)
    kex_window_quit (window);
  else
    g_application_quit (G_APPLICATION (self));
}

const GError *
kex_application_get_failure (KexApplication *self)
{
  g_return_val_if_fail (KEX_IS_APPLICATION (self), NULL);

  return self->failure;
}

KexProfile *
kex_application_get_profile (KexApplication *self)
{
  g_return_val_if_fail (KEX_IS_APPLICATION (self), NULL);

  return self->profile;
}

KexNearbyList *
kex_application_get_nearby (KexApplication *self)
{
  g_return_val_if_fail (KEX_IS_APPLICATION (self), NULL);

  if (self->nearby == NULL)
    self->nearby = (kex_nearby_list_new) (kex_profile_get_key (self->profile));
  return self->nearby;
}
