foreach name : ['big_screen', 'boards', 'far_away', 'https', 'moving', 'party', 'places', 'screens', 'tables', 'teams', 'tournament']
  python_tests += {'web-' + name: {'file': files('test_' + name + '.py'), 'priority': 8}}
endforeach

benchmark('page', python, args: files('benchmark.py'), env: test_env, timeout: 600)
benchmark('page-chain', python, args: files('bench_chain.py'), env: test_env, timeout: 600)
