# The simulated parts come before the libraries, so the linker never reaches for the real ones.
fixed_keys_dep = declare_dependency(
  sources: files('sim-keys.c'),
  link_args: '-Wl,--wrap=kex_identity_get_key',
)
simulated_deps = [session_dep, virtual_clock_dep, fixed_keys_dep]
simulated_sources = files('computer.c', 'sim-network.c')
fully_simulated_sources = [simulated_sources, files('plain-guest.c', 'sim-bots.c', 'sim-disk.c')]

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
  'session-takeover': {
    'sources': [files('test-takeover.c'), fully_simulated_sources],
    'isolated': true,
    'dependencies': simulated_deps,
  },
  'session-faults': {
    'sources': [files('test-faults.c'), fully_simulated_sources],
    'dependencies': simulated_deps,
  },
  'failover': {'sources': files('test-failover.c'), 'dependencies': failover_dep},
}

executable('puppet', 'puppet.c', dependencies: [session_dep, page_dep])
# Started first, since it mostly waits for timeouts.
python_tests += {'survival': {'file': files('test_survival.py'), 'priority': 10}}
