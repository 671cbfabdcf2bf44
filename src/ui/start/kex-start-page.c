#include "ui/start/kex-start-page.h"

#include "games/kex-games.h"
#include "ui/model/kex-intent.h"
#include "ui/solo/kex-puzzle-tiles.h"
#include "ui/start/kex-game-card.h"
#include "ui/start/kex-nearby-row.h"
#include "ui/start/kex-saved-row.h"
#include "ui/widgets/kex-banner.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexStartPage
{
  AdwBin parent_instance;

  GtkWidget *menu_button;
  GtkListBox *saved_list;
  GtkButton *more_button;
  GtkWidget *cards;
  GtkEditable *name_entry;
  KexBanner *banner;
  GtkListBox *nearby_list;

  KexLibrary *library; /* outlives the page */
  GtkSliceListModel *saved;
  gboolean all_saved;
};

G_DEFINE_FINAL_TYPE (KexStartPage, kex_start_page, ADW_TYPE_BIN)

static void
on_row_begin (KexStartPage *self, KexIntent *intent)
{
  kex_intent_emit (kex_intent_ref (intent), self);
}

static GtkWidget *
adopt_row (KexStartPage *self, GtkWidget *row)
{
  g_signal_connect_swapped (row, "begin", G_CALLBACK (on_row_begin), self);
  return row;
}

static GtkWidget *
create_saved_row (gpointer saved, gpointer self)
{
  return adopt_row (self, kex_saved_row_new (KEX_START_PAGE (self)->library, saved));
}

static GtkWidget *
create_nearby_row (gpointer party, gpointer self)
{
  return adopt_row (self, kex_nearby_row_new (party));
}

static void
update_saved (KexStartPage *self)
{
  guint count = g_list_model_get_n_items (gtk_slice_list_model_get_model (self->saved));
  guint more = MAX (count, 1) - 1;
  g_autofree char *label = g_strdup_printf (
      ngettext ("Show %u More Unfinished Game", "Show %u More Unfinished Games", more), more);

  gtk_widget_set_visible (GTK_WIDGET (self->saved_list), count > 0);
  gtk_widget_set_visible (GTK_WIDGET (self->more_button), more > 0 && !self->all_saved);
  gtk_button_set_label (self->more_button, label);
  gtk_label_set_wrap (GTK_LABEL (gtk_button_get_child (self->more_button)), TRUE);
}

static void
on_more_clicked (KexStartPage *self)
{
  self->all_saved = TRUE;
  gtk_slice_list_model_set_size (self->saved, G_MAXINT);
  update_saved (self);
}

static void
update_nearby (KexStartPage *self, GParamSpec *pspec, KexNearbyList *nearby)
{
  const char *problem = kex_nearby_list_get_problem (nearby);

  kex_banner_show (self->banner, &(KexNotice){ .text = problem });
  gtk_widget_set_visible (GTK_WIDGET (self->nearby_list), problem == NULL);
}

static gboolean
kex_start_page_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (gtk_widget_get_first_child (KEX_START_PAGE (widget)->cards));
}

static void
kex_start_page_dispose (GObject *object)
{
  KexStartPage *self = KEX_START_PAGE (object);

  g_clear_object (&self->saved);

  G_OBJECT_CLASS (kex_start_page_parent_class)->dispose (object);
}

static void
kex_start_page_class_init (KexStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_start_page_dispose;
  kex_intent_install_signal (KEX_TYPE_START_PAGE);
  kex_bin_class_set_first_focus (widget_class, kex_start_page_grab_focus);

  g_type_ensure (KEX_TYPE_BANNER);
  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("start/kex-start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, menu_button);
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, saved_list);
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, more_button);
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, cards);
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, name_entry);
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, banner);
  gtk_widget_class_bind_template_child (widget_class, KexStartPage, nearby_list);
  gtk_widget_class_bind_template_callback (widget_class, on_more_clicked);
}

static void
kex_start_page_init (KexStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));

  kex_widget_set_tooltip_and_label (self->menu_button, _ ("Main Menu"));
  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    gtk_widget_set_parent (kex_game_card_new (*game), self->cards);
}

GtkWidget *
kex_start_page_new (KexProfile *profile)
{
  g_return_val_if_fail (KEX_IS_PROFILE (profile), NULL);

  KexStartPage *self = g_object_new (KEX_TYPE_START_PAGE, NULL);
  KexLibrary *library = kex_profile_get_library (profile);
  GListModel *unfinished = kex_library_get_unfinished (library);

  self->library = library;
  self->saved = gtk_slice_list_model_new (g_object_ref (unfinished), 0, 1);
  gtk_list_box_bind_model (self->saved_list, G_LIST_MODEL (self->saved), create_saved_row, self,
                           NULL);
  g_signal_connect_object (unfinished, "items-changed", G_CALLBACK (update_saved), self,
                           G_CONNECT_SWAPPED);
  update_saved (self);
  gtk_box_insert_child_after (GTK_BOX (gtk_widget_get_parent (self->cards)),
                              kex_puzzle_tiles_new (profile), self->cards);
  kex_editable_bind_player_name (self->name_entry, profile);
  return GTK_WIDGET (self);
}

void
kex_start_page_show_nearby (KexStartPage *self, KexNearbyList *nearby)
{
  g_return_if_fail (KEX_IS_START_PAGE (self));

  gtk_list_box_bind_model (self->nearby_list, G_LIST_MODEL (nearby), create_nearby_row, self, NULL);
  g_signal_connect_object (nearby, "notify::problem", G_CALLBACK (update_nearby), self,
                           G_CONNECT_SWAPPED);
  update_nearby (self, NULL, nearby);
}
