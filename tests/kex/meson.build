c_tests += {
  'kex-rules': {
    'sources': files('positions.c', 'reference.c', 'test-rules.c'),
    'dependencies': games_dep,
  },
}
