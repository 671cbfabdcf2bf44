#include "ui/kex-window.h"

#include "games/kex-games.h"
#include "library/kex-words.h"
#include "ui/kex-launcher.h"
#include "ui/kex-opener.h"
#include "ui/kex-settings.h"
#include "ui/kex-shortcuts.h"
#include "ui/learn/kex-learn-page.h"
#include "ui/model/kex-colors.h"
#include "ui/results/kex-tournament-phrases.h"
#include "ui/review/kex-history-page.h"
#include "ui/review/kex-review-page.h"
#include "ui/setup/kex-setup-page.h"
#include "ui/solo/kex-solo-actions.h"
#include "ui/start/kex-join-dialog.h"
#include "ui/start/kex-start-page.h"
#include "ui/widgets/kex-banner.h"
#include "ui/widgets/kex-toaster.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

/* Up to this width, at the usual size of text, the window has the style class “narrow”. */
#define NARROW_WIDTH 640

struct _KexWindow
{
  AdwApplicationWindow parent_instance;

  KexToaster *toaster;
  KexNavigator *navigator;
  GtkWidget *start_page;
  KexBanner *banner;
  KexLauncher *launcher;
  KexOpener *opener;
  KexSoloActions *solo;
  guint discovery_source;

  KexApplication *application; /* outlives the window */
};

G_DEFINE_FINAL_TYPE (KexWindow, kex_window, ADW_TYPE_APPLICATION_WINDOW)

static KexProfile *
get_profile (KexWindow *self)
{
  return kex_application_get_profile (self->application);
}

static KexSessionPage *
find_session_page (KexWindow *self)
{
  return kex_launcher_get_page (self->launcher);
}

static char *
dup_call (KexParty *party, KexTable *table)
{
  g_autofree char *title = kex_words_dup_title (kex_table_get_setup (table));
  char *by_name = kex_tournament_dup_call (party, table);

  /* Translators: %s is a game and its board */
  return by_name != NULL ? by_name : g_strdup_printf (_ ("It is your turn in %s"), title);
}

/* What waits for the person, whichever page they are on. */
static void
update_banner (KexWindow *self)
{
  KexSessionPage *page = find_session_page (self);
  KexTable *table =
      page != NULL ? kex_turn_alert_get_waiting (kex_session_page_get_alert (page)) : NULL;
  const guint files = kex_opener_count_waiting (self->opener);
  g_autofree char *text = NULL;
  KexNotice notice = { .buttons = { { _ ("_Return"), "win.return" } } };

  if (table != NULL && kex_table_can_move (table))
    text = dup_call (kex_session_get_party (kex_session_page_get_session (page)), table);
  else if (table != NULL)
    text = g_strdup (_ ("Your table is waiting for you"));
  else if (files > 0)
    {
      text = g_strdup_printf (ngettext ("%u more game to open", "%u more games to open", files),
                              files);
      notice = (KexNotice){ .buttons = { { _ ("_Dismiss"), "win.forget-files" },
                                         { _ ("Ne_xt Game"), "win.open-next" } } };
    }
  notice.text = text;
  kex_banner_show (self->banner, &notice);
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
    kex_launcher_leave (self->launcher);
}

static void
leave (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_launcher_leave (KEX_WINDOW (widget)->launcher);
}

static void
return_to_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexSessionPage *page = find_session_page (KEX_WINDOW (widget));

  if (page == NULL)
    return;
  kex_session_page_show_waiting_table (page);
  kex_navigator_pop_to (KEX_WINDOW (widget)->navigator, GTK_WIDGET (page));
  gtk_widget_grab_focus (GTK_WIDGET (page));
}

static void
toast (GtkWidget *widget, const char *action, GVariant *text)
{
  kex_toaster_show (KEX_WINDOW (widget)->toaster, g_variant_get_string (text, NULL));
}

static void
on_best_score (KexWindow *self, guint score)
{
  kex_widget_toast (GTK_WIDGET (self), _ ("A new personal best: %u"), score);
}

static void
play (GtkWidget *widget, const char *action, GVariant *id)
{
  kex_solo_actions_play (KEX_WINDOW (widget)->solo,
                         kex_games_find (g_variant_get_string (id, NULL)));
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
  GtkWidget *page = kex_setup_page_new (get_profile (self), g_str_equal (action, "win.host"));

  g_signal_connect_object (page, "begin", G_CALLBACK (kex_window_begin), self, G_CONNECT_SWAPPED);
  replace_page (self, page);
}

static void
set_up_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexSessionPage *page = find_session_page (KEX_WINDOW (widget));

  if (page != NULL)
    replace_page (KEX_WINDOW (widget),
                  kex_setup_page_new_for_table (kex_session_page_get_session (page)));
}

static void
ask_to_join (KexWindow *self, const char *link)
{
  kex_join_dialog_show (GTK_WINDOW (self), get_profile (self), link);
}

static void
join (GtkWidget *widget, const char *action, GVariant *parameter)
{
  ask_to_join (KEX_WINDOW (widget), NULL);
}

static void
retry (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_launcher_retry (KEX_WINDOW (widget)->launcher);
}

/* Of the table last shown; NULL if there is none. */
static KexTableView *
find_table_view (KexWindow *self)
{
  KexSessionPage *page = find_session_page (self);

  return page != NULL ? kex_session_page_get_view (page) : NULL;
}

static void
learn (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexTableView *view = find_table_view (KEX_WINDOW (widget));
  const KexGame *game =
      view != NULL ? kex_match_get_game (kex_table_view_get_shown (view)) : kex_games_get_all ()[0];

  replace_page (KEX_WINDOW (widget), kex_learn_page_new (game));
}

static void
on_play_on (KexWindow *self, const KexRecord *record)
{
  g_autoptr (KexIntent) intent = kex_intent_new_play_record (record, TRUE);

  kex_window_begin (self, intent);
}

/* `view` is the table that the record comes from, or NULL. */
static void
push_review (KexWindow *self, const KexRecord *record, KexTableView *view)
{
  const char *me = kex_profile_get_player_identity (get_profile (self));
  const guint seats = kex_match_get_setup (kex_record_get_match (record))->seats;
  g_autoptr (KexPalette) palette = kex_colors_new_palette (kex_settings_get_default (), record, me);
  GtkWidget *page;

  /* A table's palette goes on to a rematch, with other players in the seats. */
  for (guint seat = 1; view != NULL && seat <= seats; seat++)
    {
      KexPalette *shown = kex_table_view_get_palette (view);

      kex_palette_set_color (palette, seat, kex_palette_get_color (shown, seat));
      kex_palette_set_symbol (palette, seat, kex_palette_get_symbol (shown, seat));
    }

  page = kex_review_page_new (record, palette, me);
  if (view != NULL
      && !kex_session_allows_hints (kex_table_view_get_session (view),
                                    kex_table_view_get_table (view)))
    kex_review_page_forbid_analysis (KEX_REVIEW_PAGE (page));
  g_signal_connect_object (page, "open-page", G_CALLBACK (replace_page), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (page, "play-on", G_CALLBACK (on_play_on), self, G_CONNECT_SWAPPED);
  replace_page (self, page);
}

static void
review (KexWindow *self, const KexRecord *record)
{
  push_review (self, record, NULL);
}

static void
review_table (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexTableView *view = find_table_view (KEX_WINDOW (widget));
  g_autoptr (KexRecord) record = NULL;

  if (view == NULL)
    return;
  kex_table_view_note_help (view);
  record =
      kex_session_dup_record (kex_table_view_get_session (view), kex_table_view_get_table (view));
  push_review (KEX_WINDOW (widget), record, view);
}

static void
show_history (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexWindow *self = KEX_WINDOW (widget);
  GtkWidget *page = kex_history_page_new (kex_profile_get_library (get_profile (self)));

  g_signal_connect_object (page, "review", G_CALLBACK (review), self, G_CONNECT_SWAPPED);
  replace_page (self, page);
}

static void
use_opener (GtkWidget *widget, const char *action, GVariant *parameter)
{
  KexOpener *opener = KEX_WINDOW (widget)->opener;

  if (g_str_equal (action, "win.open"))
    kex_opener_choose_files (opener);
  else if (g_str_equal (action, "win.paste"))
    kex_opener_paste (opener);
  else if (g_str_equal (action, "win.open-next"))
    kex_opener_open_next (opener);
  else
    kex_opener_forget_waiting (opener);
}

static void
show_shortcuts (GtkWidget *widget, const char *action, GVariant *parameter)
{
  kex_shortcuts_show (GTK_WINDOW (widget));
}

static gboolean
kex_window_close_request (GtkWindow *window)
{
  kex_launcher_confirm (KEX_WINDOW (window)->launcher, (KexConfirmedFunc) kex_window_quit, window);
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

  g_clear_handle_id (&self->discovery_source, g_source_remove);
  g_clear_object (&self->opener);
  g_clear_object (&self->solo);
  g_clear_object (&self->launcher);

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
  gtk_widget_class_install_action (widget_class, "win.leave", NULL, leave);
  gtk_widget_class_install_action (widget_class, "win.new-table", NULL, set_up_table);
  gtk_widget_class_install_action (widget_class, "win.review-table", NULL, review_table);
  gtk_widget_class_install_action (widget_class, "win.return", NULL, return_to_table);
  gtk_widget_class_install_action (widget_class, "win.learn", NULL, learn);
  gtk_widget_class_install_action (widget_class, "win.history", NULL, show_history);
  gtk_widget_class_install_action (widget_class, "win.open", NULL, use_opener);
  gtk_widget_class_install_action (widget_class, "win.paste", NULL, use_opener);
  gtk_widget_class_install_action (widget_class, "win.open-next", NULL, use_opener);
  gtk_widget_class_install_action (widget_class, "win.forget-files", NULL, use_opener);
  gtk_widget_class_install_action (widget_class, "win.show-help-overlay", NULL, show_shortcuts);
  /* Not an accelerator, which would take the key from the entries. */
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_v, GDK_CONTROL_MASK, "win.paste",
                                       NULL);
}

static void
kex_window_init (KexWindow *self)
{
  GtkWidget *box = gtk_box_new (GTK_ORIENTATION_VERTICAL, 0);

  self->navigator = g_object_new (KEX_TYPE_NAVIGATOR, "vexpand", TRUE, NULL);
  self->banner =
      g_object_new (KEX_TYPE_BANNER, "css-classes", (const char *[]){ "call", NULL }, NULL);
  self->toaster = kex_toaster_new (box);
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->navigator));
  gtk_box_append (GTK_BOX (box), GTK_WIDGET (self->banner));
  adw_application_window_set_content (ADW_APPLICATION_WINDOW (self), GTK_WIDGET (self->toaster));
  gtk_widget_set_size_request (GTK_WIDGET (self), 360, 480);

  self->opener = kex_opener_new (GTK_WINDOW (self));
  g_signal_connect_swapped (self->opener, "review", G_CALLBACK (review), self);
  g_signal_connect_swapped (self->opener, "begin", G_CALLBACK (kex_window_begin), self);
  g_signal_connect_swapped (self->opener, "join", G_CALLBACK (ask_to_join), self);
  g_signal_connect_swapped (self->opener, "changed", G_CALLBACK (update_banner), self);
}

static gboolean
start_discovery (gpointer window)
{
  KexWindow *self = window;

  self->discovery_source = 0;
  kex_start_page_show_nearby (KEX_START_PAGE (self->start_page),
                              kex_application_get_nearby (self->application));
  return G_SOURCE_REMOVE;
}

KexWindow *
kex_window_new (KexApplication *application)
{
  g_return_val_if_fail (KEX_IS_APPLICATION (application), NULL);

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

  self->solo = kex_solo_actions_new (get_profile (self));
  g_signal_connect_object (self->solo, "begin", G_CALLBACK (kex_window_begin), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->solo, "page", G_CALLBACK (replace_page), self, G_CONNECT_SWAPPED);
  gtk_widget_insert_action_group (GTK_WIDGET (self), "solo", G_ACTION_GROUP (self->solo));

  self->start_page = kex_start_page_new (get_profile (self));
  g_signal_connect_swapped (self->start_page, "begin", G_CALLBACK (kex_window_begin), self);
  kex_navigator_push (self->navigator, self->start_page);
  self->launcher = kex_launcher_new (application, self->navigator);
  g_signal_connect_object (self->launcher, "changed", G_CALLBACK (update_banner), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "failed", G_CALLBACK (kex_toaster_show), self->toaster,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "best-score", G_CALLBACK (on_best_score), self,
                           G_CONNECT_SWAPPED);
  /* Reaching Avahi takes a moment, which the first frame need not wait for. */
  self->discovery_source = g_idle_add_full (G_PRIORITY_LOW, start_discovery, self, NULL);
  return self;
}

void
kex_window_begin (KexWindow *self, KexIntent *intent)
{
  g_return_if_fail (KEX_IS_WINDOW (self));

  kex_launcher_begin (self->launcher, intent);
}

void
kex_window_open (KexWindow *self, GFile *const *files, guint n_files)
{
  g_return_if_fail (KEX_IS_WINDOW (self));

  kex_opener_open (self->opener, files, n_files);
}

void
kex_window_quit (KexWindow *self)
{
  GSettings *settings = kex_settings_get_default ();
  int width = 0, height = 0;

  g_return_if_fail (KEX_IS_WINDOW (self));

  gtk_window_get_default_size (GTK_WINDOW (self), &width, &height);
  g_settings_set (settings, "window-size", "(ii)", width, height);
  g_settings_set_boolean (settings, "window-maximized",
                          gtk_window_is_maximized (GTK_WINDOW (self)));

  kex_launcher_stop (self->launcher);
  g_signal_handlers_disconnect_by_data (kex_profile_get_library (get_profile (self)), self);
  gtk_window_destroy (GTK_WINDOW (self));
}
