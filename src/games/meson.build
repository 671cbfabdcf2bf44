games_sources = files('kex-games.c')
games_parts = [] # static libraries that need compiler options of their own
subdir('chain')
subdir('laser')

games_deps = [core_dep]
games_dep = declare_dependency(
  link_with: static_library(
    'kex-games',
    games_sources,
    dependencies: games_deps,
    link_whole: games_parts,
  ),
  dependencies: games_deps,
)
