games_sources = files('kex-games.c')
subdir('kex')
subdir('laser')

games_deps = [core_dep]
games_dep = declare_dependency(
  link_with: static_library('kex-games', games_sources, dependencies: games_deps),
  dependencies: games_deps,
)
