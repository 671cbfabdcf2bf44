#include "ui/setup/kex-board-chooser.h"

#include "games/kex-games.h"
#include "ui/boards/kex-board.h"
#include "ui/widgets/kex-columns.h"
#include "ui/widgets/kex-game-art.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define CUSTOM ""
#define AUTOMATIC "auto"

struct _KexBoardChooser
{
  AdwBin parent_instance;

  GtkWidget *games;
  GtkWidget *variants;
  GtkWidget *custom_size;
  GtkSpinButton *width;
  GtkSpinButton *height;
  AdwBin *preview;

  KexSetup setup;
  GSimpleAction *game_action;
  GSimpleAction *variant_action;
  gboolean offers_automatic;
  gboolean automatic;
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (KexBoardChooser, kex_board_chooser, ADW_TYPE_BIN)

static guint changed_signal;

static void
tell_checked (GtkToggleButton *button)
{
  gtk_accessible_update_state (GTK_ACCESSIBLE (button), GTK_ACCESSIBLE_STATE_CHECKED,
                               gtk_toggle_button_get_active (button), -1);
}

static GtkWidget *
add_toggle (GtkWidget *parent, const char *action, const char *target)
{
  GtkWidget *button =
      g_object_new (GTK_TYPE_TOGGLE_BUTTON, "accessible-role", GTK_ACCESSIBLE_ROLE_RADIO, NULL);

  g_signal_connect (button, "toggled", G_CALLBACK (tell_checked), NULL);
  tell_checked (GTK_TOGGLE_BUTTON (button));
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), action);
  gtk_widget_set_parent (button, parent);
  return button;
}

static void
add_game (KexBoardChooser *self, const KexGame *game)
{
  GtkWidget *button = add_toggle (self->games, "chooser.game", game->id);
  GtkBox *box = GTK_BOX (gtk_box_new (GTK_ORIENTATION_VERTICAL, 0));
  KexGameArt *art = g_object_new (KEX_TYPE_GAME_ART, NULL);

  kex_game_art_set_game (art, game);
  gtk_box_append (box, GTK_WIDGET (art));
  gtk_box_append (box, g_object_new (GTK_TYPE_LABEL, "label", _ (game->title), "wrap", TRUE, NULL));
  gtk_button_set_child (GTK_BUTTON (button), GTK_WIDGET (box));
  gtk_widget_set_overflow (button, GTK_OVERFLOW_HIDDEN);
  gtk_widget_add_css_class (button, "card");
  gtk_widget_add_css_class (button, "game-choice");
  kex_widget_set_spoken_name (button, _ (game->title));
  g_signal_connect_swapped (button, "clicked", G_CALLBACK (kex_game_art_play), art);
}

static void
add_variant (KexBoardChooser *self, const char *id, const char *label)
{
  gtk_button_set_label (GTK_BUTTON (add_toggle (self->variants, "chooser.variant", id)), label);
}

static void
show_game (KexBoardChooser *self, const KexGame *game)
{
  GtkWidget *board = GTK_WIDGET (kex_board_new (game));

  g_simple_action_set_state (self->game_action, g_variant_new_string (game->id));
  kex_widget_set_spoken_name (self->variants, _ (game->variant_title));
  kex_widget_unparent_children (self->variants);
  if (self->offers_automatic && game->max_side > 0)
    add_variant (self, AUTOMATIC, C_ ("board size", "Auto"));
  for (const KexVariant *variant = game->variants; variant->id != NULL; variant++)
    {
      KexSetup setup;
      g_autofree char *label = NULL;

      kex_setup_init (&setup, game, variant->id, 0, NULL);
      label = kex_setup_dup_variant_label (&setup);
      add_variant (self, variant->id, label);
    }
  if (game->max_side > 0)
    add_variant (self, CUSTOM, C_ ("board size", "Custom"));
  gtk_spin_button_set_range (self->width, game->min_side, game->max_side);
  gtk_spin_button_set_range (self->height, game->min_side, game->max_side);

  gtk_widget_set_can_focus (board, FALSE);
  gtk_widget_set_can_target (board, FALSE);
  adw_bin_set_child (self->preview, board);
}

static gboolean
is_preset (const KexSetup *setup)
{
  for (const KexVariant *variant = setup->game->variants; variant->id != NULL; variant++)
    if (g_str_equal (variant->id, setup->variant))
      return TRUE;
  return FALSE;
}

static void
show_setup (KexBoardChooser *self, const KexSetup *setup, gboolean custom)
{
  g_autoptr (KexMatch) match = kex_match_new (setup);
  const gboolean automatic = self->automatic && setup->game->max_side > 0;
  guint width, height;

  self->updating = TRUE;
  if (self->setup.game != setup->game)
    show_game (self, setup->game);
  self->setup = *setup;

  g_simple_action_set_state (self->variant_action,
                             g_variant_new_string (automatic ? AUTOMATIC
                                                   : custom  ? CUSTOM
                                                             : setup->variant));
  gtk_widget_set_visible (self->custom_size, custom && !automatic);
  if (kex_setup_get_size (setup, &width, &height))
    {
      gtk_spin_button_set_value (self->width, width);
      gtk_spin_button_set_value (self->height, height);
    }
  kex_board_show (KEX_BOARD (adw_bin_get_child (self->preview)), match, FALSE);
  self->updating = FALSE;
}

static void
choose (KexBoardChooser *self, const KexGame *game, const char *variant, gboolean custom)
{
  KexSetup setup;

  if (self->updating || game == NULL || !kex_setup_init (&setup, game, variant, 0, NULL))
    return;
  show_setup (self, &setup, custom);
  g_signal_emit (self, changed_signal, 0);
}

static void
on_game_chosen (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KexBoardChooser *self = user_data;
  const KexGame *game = kex_games_find (g_variant_get_string (id, NULL));

  if (game != self->setup.game)
    choose (self, game, NULL, FALSE);
}

static void
on_variant_chosen (GSimpleAction *action, GVariant *id, gpointer user_data)
{
  KexBoardChooser *self = user_data;
  const char *variant = g_variant_get_string (id, NULL);
  gboolean custom = g_str_equal (variant, CUSTOM);

  self->automatic = g_str_equal (variant, AUTOMATIC);
  choose (self, self->setup.game,
          self->automatic ? NULL
          : custom        ? self->setup.variant
                          : variant,
          custom);
}

static void
on_size_changed (KexBoardChooser *self)
{
  g_autofree char *size = g_strdup_printf ("%dx%d", gtk_spin_button_get_value_as_int (self->width),
                                           gtk_spin_button_get_value_as_int (self->height));

  choose (self, self->setup.game, size, TRUE);
}

static void
kex_board_chooser_class_init (KexBoardChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = g_signal_new ("changed", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 0);

  g_type_ensure (KEX_TYPE_COLUMNS);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("setup/kex-board-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexBoardChooser, games);
  gtk_widget_class_bind_template_child (widget_class, KexBoardChooser, variants);
  gtk_widget_class_bind_template_child (widget_class, KexBoardChooser, custom_size);
  gtk_widget_class_bind_template_child (widget_class, KexBoardChooser, width);
  gtk_widget_class_bind_template_child (widget_class, KexBoardChooser, height);
  gtk_widget_class_bind_template_child (widget_class, KexBoardChooser, preview);
  gtk_widget_class_bind_template_callback (widget_class, on_size_changed);
}

static void
kex_board_chooser_init (KexBoardChooser *self)
{
  static const GActionEntry entries[] = {
    { "game", NULL, "s", "''", on_game_chosen },
    { "variant", NULL, "s", "''", on_variant_chosen },
  };
  g_autoptr (GSimpleActionGroup) group = g_simple_action_group_new ();
  GActionMap *map = G_ACTION_MAP (group);

  gtk_widget_init_template (GTK_WIDGET (self));

  g_action_map_add_action_entries (map, entries, G_N_ELEMENTS (entries), self);
  self->game_action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, "game"));
  self->variant_action = G_SIMPLE_ACTION (g_action_map_lookup_action (map, "variant"));
  gtk_widget_insert_action_group (GTK_WIDGET (self), "chooser", G_ACTION_GROUP (group));

  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    add_game (self, *game);
}

const KexSetup *
kex_board_chooser_get_setup (KexBoardChooser *self)
{
  g_return_val_if_fail (KEX_IS_BOARD_CHOOSER (self), NULL);

  return &self->setup;
}

void
kex_board_chooser_set_setup (KexBoardChooser *self, const KexSetup *setup)
{
  KexSetup board;

  g_return_if_fail (KEX_IS_BOARD_CHOOSER (self));

  kex_setup_init (&board, setup->game, setup->variant, 0, NULL);
  show_setup (self, &board, !is_preset (setup));
}

void
kex_board_chooser_offer_automatic (KexBoardChooser *self, gboolean chosen)
{
  g_return_if_fail (KEX_IS_BOARD_CHOOSER (self) && self->setup.game == NULL);

  self->offers_automatic = TRUE;
  self->automatic = chosen;
}

gboolean
kex_board_chooser_get_automatic (KexBoardChooser *self)
{
  g_return_val_if_fail (KEX_IS_BOARD_CHOOSER (self), FALSE);

  return self->automatic;
}

KexPalette *
kex_board_chooser_get_palette (KexBoardChooser *self)
{
  g_return_val_if_fail (KEX_IS_BOARD_CHOOSER (self), NULL);

  return kex_board_get_palette (KEX_BOARD (adw_bin_get_child (self->preview)));
}
