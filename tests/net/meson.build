net_test_sources = files('ends.c')

c_tests += {
  'net-address': {'sources': files('test-address.c'), 'dependencies': net_dep},
  'net-channel': {
    'sources': [files('test-channel.c'), net_test_sources],
    'dependencies': [net_dep, virtual_clock_dep],
  },
  'net-connect': {
    'sources': [files('test-connect.c'), net_test_sources],
    'dependencies': [net_dep, virtual_clock_dep],
  },
  'net-keys': {'sources': files('test-keys.c'), 'dependencies': net_dep, 'isolated': true},
  'net-message': {'sources': files('test-message.c'), 'dependencies': net_dep},
  'net-party-code': {'sources': files('test-party-code.c'), 'dependencies': net_dep},
  'net-http': {
    'sources': [files('test-http.c', 'browser.c'), net_test_sources],
    'dependencies': [net_dep, page_dep, virtual_clock_dep],
  },
  'net-websocket': {
    'sources': [files('test-websocket.c', 'browser.c'), net_test_sources],
    'dependencies': [net_dep, virtual_clock_dep],
  },
}

executable('net-tool', 'net-tool.c', dependencies: net_dep)
foreach name : ['limits', 'party', 'proxy', 'service']
  python_tests += {'net-' + name: {'file': files('test_' + name + '.py')}}
endforeach
# These mostly wait, so they start early.
foreach name : ['discovery', 'internet']
  python_tests += {'net-' + name: {'file': files('test_' + name + '.py'), 'priority': 5}}
endforeach

foreach name : ['load', 'browsers', 'visitors', 'votes']
  benchmark(
    name,
    executable(
      'bench-' + name,
      files('bench-' + name + '.c', 'browser.c', 'crowd.c', 'load.c'),
      net_test_sources,
      dependencies: [host_dep, support_dep],
    ),
    args: kex_server_exe,
    timeout: 1200,
  )
endforeach
benchmark('lobby', python, args: files('bench_lobby.py'), env: test_env, timeout: 120)
