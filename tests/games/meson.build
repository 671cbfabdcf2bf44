c_tests += {'games': {'sources': files('test-random-play.c', 'view-checks.c'), 'dependencies': games_dep}}
