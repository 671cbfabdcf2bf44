#include "ui/review/kex-history-page.h"

#include "library/kex-past-standings.h"
#include "ui/results/kex-past-standings-window.h"
#include "ui/review/kex-history-row.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexHistoryPage
{
  AdwBin parent_instance;

  AdwWindowTitle *title;
  GtkStack *stack;
  GtkListView *list;
  GtkNoSelection *matches;

  KexLibrary *library;
  GCancellable *loading;
  KexSavedMatch *to_delete; /* what the open question is about */
};

G_DEFINE_FINAL_TYPE (KexHistoryPage, kex_history_page, ADW_TYPE_BIN)

static guint review_signal;

static void
update (KexHistoryPage *self)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (self->matches));
  g_autofree char *subtitle = g_strdup_printf (ngettext ("%u match", "%u matches", count), count);

  adw_window_title_set_subtitle (self->title, count > 0 ? subtitle : "");
  gtk_widget_action_set_enabled (GTK_WIDGET (self), "history.clear", count > 0);
  if (kex_library_get_history_loaded (self->library))
    kex_stack_show_named (self->stack, count > 0 ? "list" : "empty");
}

static void
on_loaded (GObject *source, GAsyncResult *result, gpointer user_data)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record =
      kex_library_load_record_finish (KEX_LIBRARY (source), result, &error);

  if (record != NULL)
    g_signal_emit (user_data, review_signal, 0, record);
  else if (!g_error_matches (error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
    kex_widget_toast (user_data, "%s", error->message);
}

static void
cancel_loading (KexHistoryPage *self)
{
  g_cancellable_cancel (self->loading);
  g_clear_object (&self->loading);
}

static void
review (KexHistoryPage *self, guint position)
{
  g_autoptr (KexSavedMatch) match = g_list_model_get_item (G_LIST_MODEL (self->matches), position);

  cancel_loading (self);
  self->loading = g_cancellable_new ();
  kex_library_load_record_async (self->library, match, self->loading, on_loaded, self);
}

static void
review_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  review (KEX_HISTORY_PAGE (widget), g_variant_get_uint32 (parameter));
}

static void
delete_now (gpointer page)
{
  KexHistoryPage *self = page;

  kex_library_delete (self->library, self->to_delete);
}

static void
clear_now (gpointer library)
{
  kex_library_clear_history (library);
  kex_past_standings_clear (kex_library_get_past_standings (library));
}

static void
delete_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  KexHistoryPage *self = KEX_HISTORY_PAGE (widget);
  g_autoptr (KexSavedMatch) match =
      g_list_model_get_item (G_LIST_MODEL (self->matches), g_variant_get_uint32 (parameter));
  g_autofree char *players = kex_saved_match_dup_players (match);
  g_autofree char *date = kex_saved_match_dup_date (match);
  /* Translators: the players' names, and a date. */
  g_autofree char *body =
      g_strdup_printf (_ ("The match of %s (%s) will be deleted for good."), players, date);

  g_set_object (&self->to_delete, match);
  kex_confirm (widget, _ ("Delete This Match?"), body, _ ("_Delete"), delete_now, self);
}

static void
clear_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  kex_confirm (widget, _ ("Clear the History?"),
               _ ("Every finished match and all past standings will be deleted for good. "
                  "Unfinished games and best scores are kept."),
               _ ("_Delete"), clear_now, KEX_HISTORY_PAGE (widget)->library);
}

static void
standings_action (GtkWidget *widget, const char *name, GVariant *parameter)
{
  kex_past_standings_window_show (
      kex_library_get_past_standings (KEX_HISTORY_PAGE (widget)->library), widget);
}

GtkWidget *
kex_history_page_new (KexLibrary *library)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (library), NULL);

  KexHistoryPage *self = g_object_new (KEX_TYPE_HISTORY_PAGE, NULL);
  g_autoptr (GtkListItemFactory) factory = kex_history_row_new_factory ();
  GListModel *history = kex_library_get_history (library);

  self->library = g_object_ref (library);
  gtk_list_view_set_factory (self->list, factory);
  gtk_no_selection_set_model (self->matches, history);
  g_signal_connect_object (history, "items-changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (library, "notify::history-loaded", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  update (self);
  return GTK_WIDGET (self);
}

static void
kex_history_page_dispose (GObject *object)
{
  KexHistoryPage *self = KEX_HISTORY_PAGE (object);

  cancel_loading (self);
  g_clear_object (&self->to_delete);
  g_clear_object (&self->library);

  G_OBJECT_CLASS (kex_history_page_parent_class)->dispose (object);
}

static void
kex_history_page_class_init (KexHistoryPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_history_page_dispose;

  review_signal = g_signal_new ("review", KEX_TYPE_HISTORY_PAGE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);

  gtk_widget_class_install_action (widget_class, "history.review", "u", review_action);
  gtk_widget_class_install_action (widget_class, "history.delete", "u", delete_action);
  gtk_widget_class_install_action (widget_class, "history.standings", NULL, standings_action);
  gtk_widget_class_install_action (widget_class, "history.clear", NULL, clear_action);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("review/kex-history-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexHistoryPage, title);
  gtk_widget_class_bind_template_child (widget_class, KexHistoryPage, stack);
  gtk_widget_class_bind_template_child (widget_class, KexHistoryPage, list);
  gtk_widget_class_bind_template_child (widget_class, KexHistoryPage, matches);
  gtk_widget_class_bind_template_callback (widget_class, review);
}

static void
kex_history_page_init (KexHistoryPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
