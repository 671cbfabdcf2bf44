install_data(
  app_id + '.gschema.xml',
  install_dir: get_option('datadir') / 'glib-2.0' / 'schemas',
)

# For running and testing without installing: point GSETTINGS_SCHEMA_DIR at settings_dir.
compiled_schemas = gnome.compile_schemas(
  build_by_default: true,
  depend_files: files(app_id + '.gschema.xml'),
)
settings_dir = meson.current_build_dir()
