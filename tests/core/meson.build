c_tests += {'core': {'sources': files('test-core.c'), 'dependencies': games_dep}}
c_tests += {'pairing': {'sources': files('test-pairing.c'), 'dependencies': games_dep}}
