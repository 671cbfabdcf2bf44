# The tests put their baseline bot behind the same UGI.
ugi_dep = declare_dependency(
  link_with: static_library(
    'kex-ugi',
    'kex-command.c',
    'kex-line-reader.c',
    'kex-ugi-settings.c',
    'kex-ugi.c',
    dependencies: bots_dep,
  ),
  dependencies: bots_dep,
)

executable(
  'kex-engine',
  'kex-command-bench.c',
  'kex-command-match.c',
  'kex-command-puzzles.c',
  'kex-command-rules.c',
  'kex-contestant.c',
  'kex-ugi-program.c',
  'main.c',
  locale_source,
  dependencies: [ugi_dep, store_dep, puzzles_dep],
  install: true,
)

executable('kex-laser-tuner', 'tuner/kex-laser-tuner.c', dependencies: bots_dep)
executable('kex-puzzle-generator', 'kex-puzzle-generator.c', dependencies: ugi_dep)
