# A library of its own, so that kex-engine needs no more of this room.
puzzles_dep = declare_dependency(
  link_with: static_library(
    'kex-puzzles',
    'kex-puzzle.c',
    gnome.compile_resources('kex-puzzle-resources', 'puzzles.gresource.xml', c_name: 'kex_puzzle'),
    dependencies: bots_dep,
  ),
  dependencies: bots_dep,
)
