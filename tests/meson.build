test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'LC_ALL': 'C.UTF-8',
}

# Each folder adds its GLib test programs: name: {sources, dependencies, [suite], [timeout]}.
c_tests = {}
subdir('support')
subdir('core')
subdir('games')
subdir('kex')
subdir('laser')
subdir('engine')
subdir('net')
subdir('fuzz')
subdir('store')
subdir('server')
subdir('client')
subdir('boards')
subdir('ui')
subdir('desktop')
subdir('interface')

foreach name, spec : c_tests
  test(
    name,
    executable('test-' + name, spec['sources'], dependencies: [spec['dependencies'], support_dep]),
    env: test_env,
    protocol: 'tap',
    suite: spec.get('suite', 'unit'),
    timeout: spec.get('timeout', 120),
  )
endforeach
