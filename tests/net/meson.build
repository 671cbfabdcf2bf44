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
  'net-keys': {'sources': files('test-keys.c'), 'dependencies': net_dep},
  'net-message': {'sources': files('test-message.c'), 'dependencies': net_dep},
}
