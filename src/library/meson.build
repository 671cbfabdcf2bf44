library_sources = files(
  'kex-autosave.c',
  'kex-library.c',
  'kex-past-standings.c',
  'kex-profile.c',
  'kex-record-io.c',
  'kex-save-queue.c',
  'kex-saved-match.c',
  'kex-scoreboard.c',
  'kex-words.c',
  'progress/kex-glicko.c',
  'progress/kex-progress-log.c',
  'progress/kex-progress.c',
  'progress/kex-skill.c',
  'progress/kex-table-results.c',
)

library_deps = [store_dep, client_dep, math_dep]
library_dep = declare_dependency(
  link_with: static_library('kex-library', library_sources, dependencies: library_deps),
  dependencies: library_deps,
)
