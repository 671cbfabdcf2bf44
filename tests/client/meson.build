# The simulated parts come before the libraries, so the linker never reaches for the real ones.
simulated_deps = [session_dep, virtual_clock_dep]
simulated_sources = files('computer.c', 'sim-network.c')

c_tests += {
  'party': {'sources': files('test-party.c', 'scripted-host.c'), 'dependencies': client_dep},
  'session-network': {
    'sources': [files('test-network.c'), simulated_sources],
    'isolated': true,
    'dependencies': simulated_deps,
  },
  'session-local': {
    'sources': [files('test-local.c'), simulated_sources],
    'isolated': true,
    'dependencies': simulated_deps,
  },
  'session-faults': {
    'sources': [files('test-faults.c', 'sim-bots.c', 'sim-disk.c'), simulated_sources],
    'dependencies': simulated_deps,
  },
}

executable('puppet', 'puppet.c', dependencies: session_dep)
# Started first, since it spends a minute waiting for a bot to cover a seat.
python_tests += {'survival': {'file': files('test_survival.py'), 'priority': 10}}
