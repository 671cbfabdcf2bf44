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

puppet_exe = executable('puppet', 'puppet.c', dependencies: play_dep)
test(
  'survival',
  find_program('/usr/bin/python3'),
  args: ['-B', '-m', 'pytest', '-p', 'no:cacheprovider', '-s', files('test_survival.py')],
  depends: [puppet_exe, kex_server_exe],
  env: test_env + {
    'KEX_PUPPET': puppet_exe.full_path(),
    'KEX_SERVER': kex_server_exe.full_path(),
    'PYTHONPATH': meson.project_source_root() / 'tests',
  },
  # Started first, since it spends a minute waiting for a bot to cover a seat.
  priority: 10,
  suite: 'system',
  timeout: 600,
)
