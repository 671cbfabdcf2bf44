bots_sources = files(
  'kex-bot-pool.c',
  'kex-bot.c',
  'kex-mate.c',
  'kex-search.c',
  'kex-transpositions.c',
)
bots_parts = [] # static libraries that need compiler options of their own
subdir('chain')
subdir('laser')

bots_deps = [games_dep, gio_dep, math_dep]
bots_dep = declare_dependency(
  link_with: static_library(
    'kex-bots',
    bots_sources,
    dependencies: bots_deps,
    link_whole: bots_parts,
  ),
  dependencies: bots_deps,
)

subdir('chain/trainer')
