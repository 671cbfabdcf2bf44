#include "ui/kex-window.h"

#include "games/kex-games.h"
#include "ui/kex-settings.h"
#include "ui/kex-shortcuts.h"
#include "ui/model/kex-plans.h"
#include "ui/party/kex-session-page.h"
#include "ui/review/kex-history-page.h"
#include "ui/setup/kex-setup-page.h"
#include "ui/start/kex-learn-page.h"
#include "ui/start/kex-start-page.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-navigator.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

/* Up to this width, at the usual size of text, the window has the style class “narrow”. */
#define NARROW_WIDTH 640

struct _KexWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  KexNavigator *navigator;
  GtkWidget *start_page;
  AdwToast *toast; /* weak */

  KexApplication *application; /* outlives the window */
  KexIntent *intent;           /* of the session on show, or the last one */
  KexIntent *asked;            /* waits for the person to agree to leave */
  gboolean waiting;            /* `intent` begins once the last party has been left */
  guint leaving;               /* network sessions that are still saying goodbye */
};

G_DEFINE_FINAL_TYPE (KexWindow, kex_window, ADW_TYPE_APPLICATION_WINDOW)

static KexSessionPage *
find_session_page (KexWindow *self)
{
  return (KexSessionPage *) kex_navigator_find (self->navigator, KEX_TYPE_SESSION_PAGE);
}

static void
start_session (KexWindow *self)
{
  g_autoptr (KexSession) session = kex_session_new (kex_window_get_profile (self),
                                                    kex_application_get_nearby (self->application));
  g_autoptr (GtkWidget) page =
      g_object_ref_sink (kex_session_page_new (session, kex_intent_uses_network (self->intent)));
  g_autoptr (GError) error = NULL;

  self->waiting = FALSE;
  if (!kex_intent_begin (self->intent, session, &error))
    {
      kex_session_leave_async (session, NULL, NULL);
      kex_alert (GTK_WIDGET (self), _ ("Could Not Host"), error->message);
      return;
    }

  kex_navigator_pop_to (self->navigator, self->start_page);
  kex_navigator_push (self->navigator, page);
}

static void
on_left (GObject *session, GAsyncResult *result, gpointer window)
{
  g_autoptr (KexWindow) self = window;

  kex_session_leave_finish (KEX_SESSION (session), result);
  if (--self->leaving == 0 && self->waiting)
    start_session (self);
  g_application_release (G_APPLICATION (self->application));
}

static void
end_session (gpointer window)
{
  KexWindow *self = window;
  KexSessionPage *page = find_session_page (self);
  g_autoptr (KexSession) session = NULL;

  if (page == NULL)
    return;

  session = g_object_ref (kex_session_page_get_session (page));
  kex_navigator_pop_to (self->navigator, self->start_page);
  gtk_widget_grab_focus (self->start_page);
  self->leaving++;
  g_application_hold (G_APPLICATION (self->application));
  kex_session_leave_async (session, on_left, g_object_ref (self));
}

/* Calls `proceed` at once, unless there is a reason to ask. */
static void
confirm_leaving (KexWindow *self, KexConfirmedFunc proceed)
{
  KexSessionPage *page = find_session_page (self);
  const char *warning = page != NULL ? kex_session_page_get_leave_warning (page) : NULL;

  if (warning == NULL)
    proceed (self);
  else
    kex_confirm (GTK_WIDGET (self), _ ("Leave the Party?"), warning, _ ("_Leave"), proceed, self);
}

/* The next session waits for the last, which may still have the port or the saved game. */
static void
restart (KexWindow *self)
{
  end_session (self);
  if (self->leaving > 0)
    self->waiting = TRUE;
  else
    start_session (self);
}

static void
begin_asked (gpointer window)
{
  KexWindow *self = window;

  if (self->asked == NULL)
    return;
  g_clear_pointer (&self->intent, kex_intent_free);
  self->intent = g_steal_pointer (&self->asked);
  restart (self);
}

static void
go_back (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexWindow *self = KEX_WINDOW (widget);
  GtkWidget *top = kex_navigator_get_top (self->navigator);

  if (!KEX_IS_SESSION_PAGE (top))
    {
      kex_navigator_pop (self->navigator);
      gtk_widget_grab_focus (kex_navigator_get_top (self->navigator));
    }
  else if (!kex_session_page_go_back (KEX_SESSION_PAGE (top)))
    kex_window_leave (self);
}

/* A toast's own title is markup, and never wraps. */
static void
show_toast (KexWindow *self, const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  adw_toast_set_custom_title (
      toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                           PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0F,
                           "css-classes", (const char *[]){ "heading", NULL }, NULL));
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
}

static void
toast (GtkWidget *widget, const char *action, GVariant *text)
{
  show_toast (KEX_WINDOW (widget), g_variant_get_string (text, NULL));
}

static void
on_best_score (KexWindow *self, guint score)
{
  kex_widget_toast (GTK_WIDGET (self), _ ("A new personal best: %u"), score);
}

static void
play (GtkWidget *widget, const char *action, GVariant *id)
{
  const KexGame *game = kex_games_find (g_variant_get_string (id, NULL));
  KexPlan plan;

  g_return_if_fail (game != NULL);

  kex_plans_quick (kex_settings_get_default (), game, &plan);
  kex_window_begin (KEX_WINDOW (widget), kex_intent_new_play (&plan));
}

/* There is never a reason to have two of these open. */
static void
replace_page (KexWindow *self, GtkWidget *page)
{
  if (G_OBJECT_TYPE (kex_navigator_get_top (self->navigator)) == G_OBJECT_TYPE (page))
    kex_navigator_pop (self->navigator);
  kex_navigator_push (self->navigator, page);
}

static void
set_up (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexWindow *self = KEX_WINDOW (widget);

  replace_page (
      self, kex_setup_page_new (kex_window_get_profile (self), g_str_equal (action, "win.host")));
}

static void
join (GtkWidget *widget, const char *action, GVariant *parameter)
{
  gtk_widget_activate_action (widget, "app.join", NULL);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  restart (KEX_WINDOW (widget));
}

static void
learn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexSessionPage *page = find_session_page (KEX_WINDOW (widget));
  const KexGame *game = page != NULL ? kex_session_page_get_game (page) : NULL;

  replace_page (KEX_WINDOW (widget),
                kex_learn_page_new (game != NULL ? game : kex_games_get_all ()[0]));
}

static void
on_history_review (KexWindow *self, const KexRecord *record)
{
  kex_window_review (self, record, NULL, TRUE);
}

static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexWindow *self = KEX_WINDOW (widget);
  GtkWidget *page = kex_history_page_new (kex_profile_get_library (kex_window_get_profile (self)));

  g_signal_connect_object (page, "review", G_CALLBACK (on_history_review), self, G_CONNECT_SWAPPED);
  replace_page (self, page);
}

static void
choose_file (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_window_choose_file (KEX_WINDOW (widget));
}

static void
paste (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_window_paste (KEX_WINDOW (widget));
}

static void
show_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_shortcuts_show (GTK_WINDOW (widget));
}

static void
quit (gpointer window)
{
  kex_window_quit (window);
}

static gboolean
kex_window_close_request (GtkWindow *window)
{
  confirm_leaving (KEX_WINDOW (window), quit);
  return GDK_EVENT_STOP;
}

static void
on_layout (GtkWidget *self, int width)
{
  kex_widget_set_css_class (self, "narrow", width <= kex_widget_scale_by_text (self, NARROW_WIDTH));
}

static void
kex_window_realize (GtkWidget *widget)
{
  GTK_WIDGET_CLASS (kex_window_parent_class)->realize (widget);

  g_signal_connect_object (gtk_native_get_surface (GTK_NATIVE (widget)), "layout",
                           G_CALLBACK (on_layout), widget, G_CONNECT_SWAPPED);
}

static void
kex_window_dispose (GObject *object)
{
  KexWindow *self = KEX_WINDOW (object);

  g_clear_weak_pointer (&self->toast);
  g_clear_pointer (&self->intent, kex_intent_free);
  g_clear_pointer (&self->asked, kex_intent_free);

  G_OBJECT_CLASS (kex_window_parent_class)->dispose (object);
}

static void
kex_window_class_init (KexWindowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_window_dispose;
  widget_class->realize = kex_window_realize;
  GTK_WINDOW_CLASS (klass)->close_request = kex_window_close_request;

  gtk_widget_class_install_action (widget_class, "win.back", NULL, go_back);
  gtk_widget_class_install_action (widget_class, "win.toast", "s", toast);
  gtk_widget_class_install_action (widget_class, "win.play", "s", play);
  gtk_widget_class_install_action (widget_class, "win.new-game", NULL, set_up);
  gtk_widget_class_install_action (widget_class, "win.host", NULL, set_up);
  gtk_widget_class_install_action (widget_class, "win.join", NULL, join);
  gtk_widget_class_install_action (widget_class, "win.retry", NULL, retry);
  gtk_widget_class_install_action (widget_class, "win.learn", NULL, learn);
  gtk_widget_class_install_action (widget_class, "win.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, choose_file);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, paste);
  gtk_widget_class_install_action (widget_class, "win.show-help-overlay", NULL, show_shortcuts);
  /* Not an accelerator, which would take the key from the entries. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
}

static void
kex_window_init (KexWindow *self)
{
  self->navigator = g_object_new (KEX_TYPE_NAVIGATOR, NULL);
  self->toasts = g_object_new (ADW_TYPE_TOAST_OVERLAY, "child", self->navigator, NULL);
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toasts));
  gtk_widget_set_size_request (GTK_WIDGET (self), 360, 480);
  kex_window_accept_drops (self);
}

KexWindow *
kex_window_new (KexApplication *application)
{
  KexWindow *self =
      g_object_new (KEX_TYPE_WINDOW, "application", application, "title", _ ("Kex"), NULL);
  KexLibrary *library = kex_profile_get_library (kex_application_get_profile (application));
  GSettings *settings = kex_settings_get_default ();
  int width = 0, height = 0;

  self->application = application;
  g_settings_get (settings, "window-size", "(ii)", &width, &height);
  gtk_window_set_default_size (GTK_WINDOW (self), MAX (width, 1), MAX (height, 1));
  if (g_settings_get_boolean (settings, "window-maximized"))
    gtk_window_maximize (GTK_WINDOW (self));

  self->start_page = kex_start_page_new (application);
  kex_navigator_push (self->navigator, self->start_page);
  g_signal_connect_object (library, "failed", G_CALLBACK (show_toast), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "best-score", G_CALLBACK (on_best_score), self,
                           G_CONNECT_SWAPPED);
  return self;
}

KexWindow *
kex_window_of (GtkWidget *widget)
{
  return KEX_WINDOW (gtk_widget_get_root (widget));
}

KexProfile *
kex_window_get_profile (KexWindow *self)
{
  return kex_application_get_profile (self->application);
}

void
kex_window_push (KexWindow *self, GtkWidget *page)
{
  kex_navigator_push (self->navigator, page);
}

void
kex_window_begin (KexWindow *self, KexIntent *intent)
{
  g_clear_pointer (&self->asked, kex_intent_free);
  self->asked = intent;
  confirm_leaving (self, begin_asked);
}

void
kex_window_leave (KexWindow *self)
{
  confirm_leaving (self, end_session);
}

void
kex_window_quit (KexWindow *self)
{
  GSettings *settings = kex_settings_get_default ();
  int width = 0, height = 0;

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  self->waiting = FALSE;
  end_session (self);
  g_signal_handlers_disconnect_by_data (kex_profile_get_library (kex_window_get_profile (self)),
                                        self);
  gtk_window_destroy (GTK_WINDOW (self));
}
