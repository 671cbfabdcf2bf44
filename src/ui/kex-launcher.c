#include "ui/kex-launcher.h"

#include "client/kex-values.h"
#include "library/progress/kex-table-results.h"

#include <glib/gi18n.h>

struct _KexLauncher
{
  GObject parent_instance;

  KexApplication *application; /* outlives the launcher */
  KexNavigator *navigator;
  GtkWidget *first_page;
  KexIntent *intent; /* of the session on show, or the last one */
  KexIntent *asked;  /* waits for the person to agree to leave */
  gboolean waiting;  /* `intent` begins once the last party has been left */
  guint leaving;     /* network sessions that are still saying goodbye */
};

G_DEFINE_FINAL_TYPE (KexLauncher, kex_launcher, G_TYPE_OBJECT)

static void
emit_changed (KexLauncher *self)
{
  g_signal_emit_by_name (self, "changed");
}

static void
start_session (KexLauncher *self)
{
  KexProfile *profile = kex_application_get_profile (self->application);
  g_autoptr (KexSession) session =
      kex_session_new (profile, kex_application_get_nearby (self->application));
  g_autoptr (GtkWidget) page =
      g_object_ref_sink (kex_session_page_new (session, kex_intent_uses_network (self->intent)));
  g_autoptr (GError) error = NULL;

  self->waiting = FALSE;
  g_signal_connect_object (kex_session_get_party (session), "table-added",
                           G_CALLBACK (kex_progress_watch_table),
                           kex_progress_get_for_profile (profile), G_CONNECT_SWAPPED);
  if (!kex_intent_begin (self->intent, session, &error))
    {
      kex_session_leave_async (session, NULL, NULL);
      kex_alert (self->first_page, _ ("Could Not Host"), error->message);
      return;
    }

  kex_navigator_pop_to (self->navigator, self->first_page);
  kex_navigator_push (self->navigator, page);
  g_signal_connect_object (kex_session_page_get_alert (KEX_SESSION_PAGE (page)), "changed",
                           G_CALLBACK (emit_changed), self, G_CONNECT_SWAPPED);
}

static void
on_left (GObject *session, GAsyncResult *result, gpointer launcher)
{
  g_autoptr (KexLauncher) self = launcher;

  kex_session_leave_finish (KEX_SESSION (session), result);
  if (--self->leaving == 0 && self->waiting)
    start_session (self);
  g_application_release (G_APPLICATION (self->application));
}

static void
end_session (gpointer launcher)
{
  KexLauncher *self = launcher;
  KexSessionPage *page = kex_launcher_get_page (self);
  g_autoptr (KexSession) session = NULL;

  if (page == NULL)
    return;

  session = g_object_ref (kex_session_page_get_session (page));
  kex_navigator_pop_to (self->navigator, self->first_page);
  gtk_widget_grab_focus (self->first_page);
  emit_changed (self);
  self->leaving++;
  g_application_hold (G_APPLICATION (self->application));
  kex_session_leave_async (session, on_left, g_object_ref (self));
}

static void
begin_asked (gpointer launcher)
{
  KexLauncher *self = launcher;

  if (self->asked == NULL)
    return;
  g_clear_pointer (&self->intent, kex_intent_unref);
  self->intent = g_steal_pointer (&self->asked);
  kex_launcher_retry (self);
}

static void
kex_launcher_finalize (GObject *object)
{
  KexLauncher *self = KEX_LAUNCHER (object);

  g_clear_pointer (&self->intent, kex_intent_unref);
  g_clear_pointer (&self->asked, kex_intent_unref);

  G_OBJECT_CLASS (kex_launcher_parent_class)->finalize (object);
}

static void
kex_launcher_class_init (KexLauncherClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_launcher_finalize;

  kex_signal_new ("changed", KEX_TYPE_LAUNCHER, 0);
}

static void
kex_launcher_init (KexLauncher *self)
{
}

KexLauncher *
kex_launcher_new (KexApplication *application, KexNavigator *navigator)
{
  g_return_val_if_fail (KEX_IS_APPLICATION (application) && KEX_IS_NAVIGATOR (navigator), NULL);

  KexLauncher *self = g_object_new (KEX_TYPE_LAUNCHER, NULL);

  self->application = application;
  self->navigator = navigator;
  self->first_page = kex_navigator_get_top (navigator);
  return self;
}

KexSessionPage *
kex_launcher_get_page (KexLauncher *self)
{
  g_return_val_if_fail (KEX_IS_LAUNCHER (self), NULL);

  GtkWidget *page = gtk_widget_get_next_sibling (self->first_page);

  return KEX_IS_SESSION_PAGE (page) ? KEX_SESSION_PAGE (page) : NULL;
}

void
kex_launcher_confirm (KexLauncher *self, KexConfirmedFunc proceed, gpointer object)
{
  g_return_if_fail (KEX_IS_LAUNCHER (self) && proceed != NULL);

  KexSessionPage *page = kex_launcher_get_page (self);
  const char *warning = page != NULL ? kex_session_page_get_leave_warning (page) : NULL;

  if (warning == NULL)
    proceed (object);
  else
    kex_confirm (GTK_WIDGET (page), _ ("Leave the Party?"), warning, _ ("_Leave"), proceed, object);
}

void
kex_launcher_begin (KexLauncher *self, KexIntent *intent)
{
  g_return_if_fail (KEX_IS_LAUNCHER (self) && intent != NULL);

  g_clear_pointer (&self->asked, kex_intent_unref);
  self->asked = kex_intent_ref (intent);
  kex_launcher_confirm (self, begin_asked, self);
}

/* The next session waits for the last, which may still have the port or the saved game. */
void
kex_launcher_retry (KexLauncher *self)
{
  g_return_if_fail (KEX_IS_LAUNCHER (self) && self->intent != NULL);

  end_session (self);
  if (self->leaving > 0)
    self->waiting = TRUE;
  else
    start_session (self);
}

void
kex_launcher_leave (KexLauncher *self)
{
  kex_launcher_confirm (self, end_session, self);
}

void
kex_launcher_stop (KexLauncher *self)
{
  g_return_if_fail (KEX_IS_LAUNCHER (self));

  self->waiting = FALSE;
  end_session (self);
}
