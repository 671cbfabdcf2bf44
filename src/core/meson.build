core_sources = files(
  'kex-game.c',
  'kex-level.c',
  'kex-link.c',
  'kex-match.c',
  'kex-pairing.c',
  'kex-places.c',
  'kex-seed.c',
  'kex-text.c',
  'kex-tournament-plan.c',
  'kex-view.c',
)
subdir('record')

core_deps = [glib_dep, declare_dependency(include_directories: includes)]
core_dep = declare_dependency(
  link_with: static_library('kex-core', core_sources, dependencies: core_deps),
  dependencies: core_deps,
)
