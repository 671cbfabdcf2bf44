c_tests += {
  'laser-bot': {'sources': files('boards.c', 'test-bot.c'), 'dependencies': bots_dep},
  'laser-rules': {'sources': files('boards.c', 'test-rules.c'), 'dependencies': games_dep},
}

executable(
  'laser-baseline',
  'baseline.c',
  dependencies: ugi_dep,
  override_options: ['optimization=3'],
)
