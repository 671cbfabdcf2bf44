# The simulated parts come before the libraries, so the linker never reaches for the real ones.
simulated_deps = [play_dep, virtual_clock_dep]
simulated_sources = files('computer.c', 'sim-network.c')

c_tests += {
  'party': {'sources': files('test-party.c'), 'dependencies': client_dep},
  'session-network': {
    'sources': [files('test-network.c'), simulated_sources],
    'dependencies': simulated_deps,
  },
  'session-local': {
    'sources': [files('test-local.c'), simulated_sources],
    'dependencies': simulated_deps,
  },
  'session-faults': {
    'sources': [files('test-faults.c', 'sim-bots.c', 'sim-disk.c'), simulated_sources],
    'dependencies': simulated_deps,
  },
}
