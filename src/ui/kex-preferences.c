#include "ui/kex-preferences.h"

#include "games/kex-games.h"
#include "ui/kex-settings.h"
#include "ui/model/kex-colors.h"
#include "ui/model/kex-phrases.h"
#include "ui/model/kex-plans.h"
#include "ui/widgets/kex-color-picker.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-dot.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexPreferences
{
  AdwWindow parent_instance;

  GtkEditable *name_row;
  GtkMenuButton *color_button;
  KexDot *dot;
  GtkWidget *reset_button;
  AdwPreferencesGroup *levels;
  AdwComboRow *speed_row;
  GtkWidget *beam_preview;
  GtkWidget *sound;
  GtkWidget *notifications;
  GtkWidget *may_host;
  GtkWidget *serve_browsers;

  KexProfile *profile;
};

G_DEFINE_FINAL_TYPE (KexPreferences, kex_preferences, ADW_TYPE_WINDOW)

/* In the order of the row's choices. */
static const double speeds[] = { 0.6, 1, 1.8, 4 };

static GdkRGBA
get_own_color (KexPreferences *self)
{
  const KexColorClaim claim = { kex_profile_get_player_identity (self->profile), NULL, 1 };
  GdkRGBA color;

  kex_colors_assign (kex_settings_get_default (), &claim, 1, &color);
  return color;
}

static void
update_colors (KexPreferences *self)
{
  g_autoptr (GVariant) chosen = g_settings_get_value (kex_settings_get_default (), "colors");
  const GdkRGBA color = get_own_color (self);

  kex_dot_set_color (self->dot, &color);
  gtk_widget_set_sensitive (self->reset_button, g_variant_n_children (chosen) > 0);
}

static void
create_picker (GtkMenuButton *button, gpointer user_data)
{
  KexPreferences *self = user_data;
  const GdkRGBA color = get_own_color (self);
  GtkWidget *picker =
      kex_color_picker_new (kex_profile_get_player_identity (self->profile), &color);

  gtk_menu_button_set_popover (button, g_object_new (GTK_TYPE_POPOVER, "child", picker, NULL));
}

static void
forget_colors (gpointer settings)
{
  kex_colors_forget_all (settings);
}

static void
on_reset_clicked (KexPreferences *self)
{
  kex_confirm (GTK_WIDGET (self), _ ("Reset All Colors?"),
               _ ("You and every other player get automatic colors again."), _ ("_Reset"),
               forget_colors, kex_settings_get_default ());
}

/* A choice is the level's number, after 0 for automatic. */
static void
on_level_chosen (AdwComboRow *row, GParamSpec *pspec, const KexGame *game)
{
  const guint choice = adw_combo_row_get_selected (row);
  const KexLevel level = MAX (choice, 1) - 1;

  kex_plans_choose_level (kex_settings_get_default (), game, choice > 0 ? &level : NULL);
}

static GtkWidget *
create_level_row (const KexGame *game)
{
  g_autoptr (GtkStringList) choices = gtk_string_list_new (NULL);
  AdwComboRow *row;
  KexLevel level;

  gtk_string_list_append (choices, _ ("Automatic"));
  for (level = 0; level < KEX_N_LEVELS; level++)
    gtk_string_list_take (choices, kex_phrases_dup_level (level));

  row = g_object_new (ADW_TYPE_COMBO_ROW, "title", _ (game->title), "model", choices, NULL);
  if (kex_plans_get_chosen_level (kex_settings_get_default (), game, &level))
    adw_combo_row_set_selected (row, kex_level_get_number (level));
  g_signal_connect (row, "notify::selected", G_CALLBACK (on_level_chosen), (gpointer) game);
  return GTK_WIDGET (row);
}

static void
on_speed_chosen (KexPreferences *self)
{
  g_settings_set_double (kex_settings_get_default (), "animation-speed",
                         speeds[adw_combo_row_get_selected (self->speed_row)]);
}

static guint
find_nearest_speed (double speed)
{
  guint nearest = 0;

  for (guint i = 1; i < G_N_ELEMENTS (speeds); i++)
    if (ABS (speeds[i] - speed) < ABS (speeds[nearest] - speed))
      nearest = i;
  return nearest;
}

static void
kex_preferences_finalize (GObject *object)
{
  KexPreferences *self = KEX_PREFERENCES (object);

  g_clear_object (&self->profile);

  G_OBJECT_CLASS (kex_preferences_parent_class)->finalize (object);
}

static void
kex_preferences_class_init (KexPreferencesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_preferences_finalize;

  g_type_ensure (KEX_TYPE_DOT);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("kex-preferences.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, name_row);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, color_button);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, dot);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, reset_button);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, levels);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, speed_row);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, beam_preview);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, sound);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, notifications);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, may_host);
  gtk_widget_class_bind_template_child (widget_class, KexPreferences, serve_browsers);
  gtk_widget_class_bind_template_callback (widget_class, on_reset_clicked);
  gtk_widget_class_add_binding_action (widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
}

static void
kex_preferences_init (KexPreferences *self)
{
  GSettings *settings = kex_settings_get_default ();

  gtk_widget_init_template (GTK_WIDGET (self));

  for (const KexGame *const *game = kex_games_get_all (); *game != NULL; game++)
    adw_preferences_group_add (self->levels, create_level_row (*game));
  adw_combo_row_set_selected (
      self->speed_row, find_nearest_speed (g_settings_get_double (settings, "animation-speed")));
  g_signal_connect_object (self->speed_row, "notify::selected", G_CALLBACK (on_speed_chosen), self,
                           G_CONNECT_SWAPPED);

  g_settings_bind (settings, "beam-preview", self->beam_preview, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "sound", self->sound, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "notifications", self->notifications, "active",
                   G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "may-host", self->may_host, "active", G_SETTINGS_BIND_DEFAULT);
  g_settings_bind (settings, "serve-browsers", self->serve_browsers, "active",
                   G_SETTINGS_BIND_DEFAULT);
  kex_widget_set_tooltip_and_label (GTK_WIDGET (self->color_button), _ ("Your Color"));
  gtk_menu_button_set_create_popup_func (self->color_button, create_picker, self, NULL);
}

void
kex_preferences_show (GtkWindow *parent, KexProfile *profile)
{
  g_return_if_fail (GTK_IS_WINDOW (parent) && KEX_IS_PROFILE (profile));

  KexPreferences *self = g_object_new (KEX_TYPE_PREFERENCES, "transient-for", parent, NULL);

  self->profile = g_object_ref (profile);
  kex_editable_bind_player_name (self->name_row, profile);
  g_signal_connect_object (kex_settings_get_default (), "changed::colors",
                           G_CALLBACK (update_colors), self, G_CONNECT_SWAPPED);
  update_colors (self);
  gtk_window_present (GTK_WINDOW (self));
}
