c_tests += {
  'progress': {
    'sources': files('test-progress.c') + store_fixtures,
    'dependencies': library_dep,
    'isolated': true,
  },
  'puzzle-attempts': {'sources': files('test-attempts.c'), 'dependencies': review_dep},
}
