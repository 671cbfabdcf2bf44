subdir('icons')
subdir('settings')
subdir('sounds')

datadir = get_option('datadir')
po_dir = meson.project_source_root() / 'po'
data_config = {'APP_ID': app_id, 'BINDIR': get_option('prefix') / get_option('bindir')}

# name: [suffix of the installed file, how gettext reads it, folder]
foreach name, spec : {
  'kex.desktop': ['.desktop', 'desktop', 'applications'],
  'kex.metainfo.xml': ['.metainfo.xml', 'xml', 'metainfo'],
}
  i18n.merge_file(
    input: configure_file(input: name + '.in', output: name, configuration: data_config),
    output: app_id + spec[0],
    type: spec[1],
    po_dir: po_dir,
    install: true,
    install_dir: datadir / spec[2],
  )
endforeach

i18n.merge_file(
  input: 'kex.mime.xml',
  output: app_id + '.xml',
  po_dir: po_dir,
  install: true,
  install_dir: datadir / 'mime' / 'packages',
)

configure_file(
  input: 'kex.service.in',
  output: app_id + '.service',
  configuration: data_config,
  install_dir: datadir / 'dbus-1' / 'services',
)

install_man('man/kex.6', 'man/kex-engine.6', 'man/kex-server.6')

gnome.post_install(
  glib_compile_schemas: true,
  gtk_update_icon_cache: true,
  update_desktop_database: true,
  update_mime_database: true,
)
