#include "ui/start/kex-saved-row.h"

#include "core/kex-text.h"
#include "ui/model/kex-intent.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexSavedRow
{
  AdwActionRow parent_instance;

  KexGameArt *art;
  GtkWidget *continue_button;
  KexLibrary *library;
  KexSavedMatch *saved;
};

G_DEFINE_FINAL_TYPE (KexSavedRow, kex_saved_row, ADW_TYPE_ACTION_ROW)

static void
on_continue_clicked (KexSavedRow *self)
{
  kex_intent_emit (kex_intent_new_continue (self->saved), self);
}

static void
discard (gpointer row)
{
  KexSavedRow *self = row;

  kex_library_delete (self->library, self->saved);
}

static void
on_discard_clicked (KexSavedRow *self)
{
  kex_confirm (GTK_WIDGET (self), _ ("Discard This Game?"),
               _ ("It cannot be continued afterwards."), _ ("_Discard"), discard, self);
}

static void
kex_saved_row_finalize (GObject *object)
{
  KexSavedRow *self = KEX_SAVED_ROW (object);

  g_clear_object (&self->library);
  g_clear_object (&self->saved);

  G_OBJECT_CLASS (kex_saved_row_parent_class)->finalize (object);
}

static void
kex_saved_row_class_init (KexSavedRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_saved_row_finalize;
  kex_intent_install_signal (KEX_TYPE_SAVED_ROW);

  g_type_ensure (KEX_TYPE_GAME_ART);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-saved-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexSavedRow, art);
  gtk_widget_class_bind_template_child (widget_class, KexSavedRow, continue_button);
  gtk_widget_class_bind_template_callback (widget_class, on_continue_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_discard_clicked);
}

static void
kex_saved_row_init (KexSavedRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  kex_row_set_button (ADW_ACTION_ROW (self), self->continue_button);
}

GtkWidget *
kex_saved_row_new (KexLibrary *library, KexSavedMatch *saved)
{
  g_return_val_if_fail (KEX_IS_LIBRARY (library) && KEX_IS_SAVED_MATCH (saved), NULL);

  KexSavedRow *self = g_object_new (KEX_TYPE_SAVED_ROW, NULL);
  const char *party = kex_saved_match_get_party_name (saved);
  g_autofree char *title = kex_saved_match_dup_title (saved);
  g_autofree char *players =
      party != NULL ? kex_text_dup_isolated (party) : kex_saved_match_dup_players (saved);
  g_autofree char *progress = kex_saved_match_dup_result (saved);
  g_autofree char *date = kex_saved_match_dup_date (saved);
  g_autofree char *subtitle = g_strjoin (" · ", players, progress, date, NULL);

  self->library = g_object_ref (library);
  self->saved = g_object_ref (saved);
  kex_game_art_set_game (self->art, kex_saved_match_get_setup (saved)->game);
  adw_preferences_row_set_title (ADW_PREFERENCES_ROW (self), title);
  adw_action_row_set_subtitle (ADW_ACTION_ROW (self), subtitle);
  return GTK_WIDGET (self);
}
