#include "config.h"

#include "ui/kex-settings.h"

#define G_SETTINGS_ENABLE_BACKEND
#include <gio/gsettingsbackend.h>
#include <glib/gi18n.h>

static GSettings *settings;

static gboolean
has_schema (void)
{
  GSettingsSchemaSource *source = g_settings_schema_source_get_default ();
  g_autoptr (GSettingsSchema) schema =
      source != NULL ? g_settings_schema_source_lookup (source, KEX_APP_ID, TRUE) : NULL;

  return schema != NULL;
}

static GSettings *
open_in_folder (const char *folder)
{
  g_autofree char *path = g_build_filename (folder, "settings.ini", NULL);
  g_autoptr (GSettingsBackend) backend = g_keyfile_settings_backend_new (path, "/", NULL);

  return g_settings_new_with_backend (KEX_APP_ID, backend);
}

/* An empty name leaves the profile its default. */
static gboolean
map_name (GValue *value, GVariant *variant, gpointer profile)
{
  const char *name = g_variant_get_string (variant, NULL);

  g_value_set_string (value, *name != '\0' ? name : kex_profile_get_player_name (profile));
  return TRUE;
}

gboolean
kex_settings_open (KexProfile *profile, GError **error)
{
  g_return_val_if_fail (settings == NULL, FALSE);

  if (!has_schema ())
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                           _ ("The settings schema is missing. Install Kex, or set "
                              "GSETTINGS_SCHEMA_DIR to data/settings in the build folder."));
      return FALSE;
    }

  settings = kex_profile_get_name (profile) == NULL
                 ? g_settings_new (KEX_APP_ID)
                 : open_in_folder (kex_profile_get_folder (profile));
  g_settings_bind_with_mapping (settings, "name", profile, "player-name", G_SETTINGS_BIND_DEFAULT,
                                map_name, NULL, profile, NULL);
  g_settings_bind (settings, "may-host", profile, "may-host", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "serve-browsers", profile, "serve-browsers", G_SETTINGS_BIND_GET);
  return TRUE;
}

GSettings *
kex_settings_get_default (void)
{
  g_return_val_if_fail (settings != NULL, NULL);

  return settings;
}

void
kex_settings_bind_board (KexBoard *board)
{
  g_return_if_fail (KEX_IS_BOARD (board));

  g_settings_bind (settings, "animation-speed", board, "speed", G_SETTINGS_BIND_GET);
  g_settings_bind (settings, "beam-preview", board, "beam-preview", G_SETTINGS_BIND_GET);
  g_signal_connect_swapped (board, "sound", G_CALLBACK (kex_sound_player_play),
                            kex_sound_player_get_default ());
}
