boards_sources = files(
  '../widgets/kex-speech.c',
  'kex-animator.c',
  'kex-ball.c',
  'kex-blast.c',
  'kex-board-cell.c',
  'kex-board-grid.c',
  'kex-board-input.c',
  'kex-board-kinds.c',
  'kex-board-voice.c',
  'kex-board.c',
  'kex-canvas.c',
  'kex-paint.c',
  'kex-palette.c',
  'kex-playback.c',
  'kex-scene.c',
  'kex-seat-symbol.c',
  'kex-sound-player.c',
  'kex-threats.c',
  'kex-vote-marks.c',
  'chain/kex-chain-art.c',
  'chain/kex-chain-scene.c',
  'chain/kex-chain-board.c',
  'laser/kex-laser-art.c',
  'laser/kex-laser-enemy-beam.c',
  'laser/kex-laser-hand.c',
  'laser/kex-laser-light.c',
  'laser/kex-laser-scene.c',
  'laser/kex-laser-sky.c',
  'laser/kex-laser-tools.c',
  'laser/kex-laser-board.c',
)

# A library of its own, so that its tests need no window.
boards_deps = [client_dep, games_dep, gtk_deps, math_dep, dependency('gsound')]
boards_dep = declare_dependency(
  link_with: static_library(
    'kex-boards',
    boards_sources,
    sound_resources,
    dependencies: boards_deps,
  ),
  dependencies: boards_deps,
)
