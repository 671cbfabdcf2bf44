c_tests += {'puzzles': {'sources': files('test-puzzles.c'), 'dependencies': puzzles_dep}}
python_tests += {'puzzle-generator': {'file': files('test_generator.py')}}

executable('grabber', 'grabber.c', dependencies: ugi_dep)
foreach game : ['kex', 'laser']
  benchmark(
    'ladder-' + game,
    python,
    args: [files('ladder.py'), '--game', game],
    env: test_env,
    timeout: 1200,
  )
endforeach
