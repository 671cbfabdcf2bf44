store_sources = files(
  'kex-disk.c',
  'kex-record-file.c',
  'kex-worker.c',
)

store_deps = [games_dep, gio_dep, json_dep]
store_dep = declare_dependency(
  link_with: static_library('kex-store', store_sources, dependencies: store_deps),
  dependencies: store_deps,
)
