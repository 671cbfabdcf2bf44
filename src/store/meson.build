store_sources = files(
  'kex-archive.c',
  'kex-disk.c',
  'kex-journal-file.c',
  'kex-journal-table.c',
  'kex-journal.c',
  'kex-known-servers.c',
  'kex-key-store.c',
  'kex-patch.c',
  'kex-record-file.c',
  'kex-scores.c',
  'kex-record-folder.c',
  'kex-summary.c',
  'kex-worker.c',
)

store_deps = [games_dep, gio_dep, json_dep]
store_dep = declare_dependency(
  link_with: static_library('kex-store', store_sources, dependencies: store_deps),
  dependencies: store_deps,
)
