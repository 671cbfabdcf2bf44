foreach name : ['desktop', 'evening', 'internet', 'invitation', 'lessons', 'local', 'network', 'pages', 'solo']
  python_tests += {'interface-' + name: {'file': files('test_' + name + '.py'), 'priority': 5}}
endforeach

# For benchmark.py.
executable('empty-window', 'empty-window.c', dependencies: gtk_deps, include_directories: includes)
shared_module('frame-probe', 'frame-probe.c', dependencies: gtk_deps)
benchmark(
  'window',
  python,
  args: files('benchmark.py'),
  env: test_env,
  timeout: 600,
)
foreach part : ['chain', 'screen']
  benchmark('window-' + part, python, args: [files('benchmark.py'), part], env: test_env, timeout: 120)
endforeach
