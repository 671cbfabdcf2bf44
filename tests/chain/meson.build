c_tests += {
  'kex-bot': {'sources': files('positions.c', 'test-bot.c'), 'dependencies': bots_dep},
  'kex-rules': {
    'sources': files('positions.c', 'reference.c', 'test-rules.c'),
    'dependencies': games_dep,
  },
}
python_tests += {'kex-trainer': {'file': files('test_trainer.py')}}

playout_builds = []
foreach name, options : chain_builds
  playout_builds += static_library(
    'playouts-' + name,
    'playouts.c',
    dependencies: core_dep,
    kwargs: options,
  )
endforeach

benchmark(
  'kex-rules',
  executable(
    'bench-kex-rules',
    'bench-rules.c',
    'positions.c',
    'reference.c',
    dependencies: games_dep,
    link_with: playout_builds,
    # The reference is optimized as far as the rules are.
    override_options: ['optimization=3'],
  ),
)
