c_tests += {'core': {'sources': files('test-core.c'), 'dependencies': games_dep}}
