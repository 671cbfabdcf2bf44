# Optimized in every build type: a bot without it is many times weaker in the same time.
bots_parts += static_library(
  'kex-laser-bot',
  'kex-laser-bot.c',
  'kex-laser-eval.c',
  'kex-laser-order.c',
  'kex-laser-search.c',
  'kex-laser-shots.c',
  'kex-laser-weights.c',
  dependencies: [games_dep, gio_dep],
  override_options: ['optimization=3'],
)
