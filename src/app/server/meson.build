kex_server_exe = executable(
  'kex-server',
  files('kex-moderators.c', 'kex-options.c', 'kex-service.c', 'main.c'),
  locale_source,
  dependencies: [host_dep, page_dep],
  install: true,
)

configure_file(
  input: 'kex-server.service.in',
  output: 'kex-server.service',
  configuration: {'BINDIR': get_option('prefix') / get_option('bindir')},
  install_dir: 'lib' / 'systemd' / 'system',
)
