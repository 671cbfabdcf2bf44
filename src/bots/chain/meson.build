chain_weights = gnome.compile_resources(
  'kex-chain-weights',
  'weights.gresource.xml',
  c_name: 'kex_chain_weights',
)

bots_sources += chain_weights
bots_sources += files(
  'duel/kex-duel-network.c',
  'kex-chain-bot.c',
  'kex-chain-crowd.c',
  'kex-chain-one-ply.c',
  'kex-chain-network.c',
  'kex-chain-solo.c',
  'kex-weights.c',
)

bots_parts += static_library(
  'kex-duel',
  'duel/kex-duel-search.c',
  'duel/kex-duel-tree.c',
  # Without fused multiply-add, a seed gives the same search on every processor.
  c_args: ['-ffp-contract=off', cc.get_supported_arguments('-fno-math-errno')],
  dependencies: [games_dep, gio_dep],
  override_options: ['optimization=3'],
)

foreach name, options : chain_builds
  bots_parts += static_library(
    'kex-chain-rater-' + name,
    'duel/kex-duel-eval.c',
    'kex-chain-rater.c',
    dependencies: core_dep,
    kwargs: options,
  )
endforeach
