games_sources += files(
  'kex-laser-beam.c',
  'kex-laser-grid.c',
  'kex-laser-move.c',
  'kex-laser-notation.c',
  'kex-laser-threats.c',
  'kex-laser-view.c',
  'kex-laser-words.c',
  'kex-laser.c',
)
