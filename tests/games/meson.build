c_tests += {'games': {'sources': files('test-random-play.c'), 'dependencies': games_dep}}
