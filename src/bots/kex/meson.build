chain_weights = gnome.compile_resources(
  'kex-chain-weights',
  'weights.gresource.xml',
  c_name: 'kex_chain_weights',
)

bots_sources += chain_weights
bots_sources += files(
  'kex-chain-bot.c',
  'kex-chain-crowd.c',
  'kex-chain-duel.c',
  'kex-chain-glance.c',
  'kex-chain-network.c',
  'kex-chain-solo.c',
)

foreach name, options : chain_builds
  bots_parts += static_library(
    'kex-chain-rater-' + name,
    'kex-chain-rater.c',
    dependencies: core_dep,
    kwargs: options,
  )
endforeach
