bots_sources += files(
  'kex-laser-bot.c',
  'kex-laser-eval.c',
  'kex-laser-order.c',
  'kex-laser-search.c',
  'kex-laser-shots.c',
  'kex-laser-weights.c',
)
