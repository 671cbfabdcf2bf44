test_env = {
  'G_DEBUG': 'fatal-warnings',
  'G_TEST_BUILDDIR': meson.current_build_dir(),
  'G_TEST_SRCDIR': meson.current_source_dir(),
  'GSETTINGS_BACKEND': 'memory',
  'GSETTINGS_SCHEMA_DIR': settings_dir,
  'KEX_BUILD_DIR': meson.project_build_root(),
  'LC_ALL': 'C.UTF-8',
  'LSAN_OPTIONS': 'suppressions=' + meson.current_source_dir() / 'support' / 'leaks.supp',
  'PYTHONDONTWRITEBYTECODE': '1',
  'PYTHONPATH': meson.current_source_dir(),
}
display_env = test_env + {
  'DBUS_SESSION_BUS_ADDRESS': 'disabled:',
  'GDK_BACKEND': 'x11',
  'GDK_DEBUG': 'gl-disable',
  'GSK_RENDERER': 'cairo',
  'GTK_A11Y': 'test',
}
finds_leaks = get_option('b_sanitize').contains('address')
isolated_sources = finds_leaks ? files('support/isolated-dirs.c') : []
# Debian's own, which has the modules that build-aux/packages.txt lists.
python = find_program('/usr/bin/python3')

# Each folder adds its GLib test programs, as name: {sources, dependencies, [display], [isolated]},
# and its pytest files, as name: {file, [suite], [priority]}. `isolated` is for programs whose cases
# each get their own folders. The suite "system" is too slow to repeat under the sanitizers.
c_tests = {}
python_tests = {}
subdir('support')
subdir('core')
subdir('games')
subdir('chain')
subdir('laser')
subdir('bots')
subdir('engine')
subdir('net')
subdir('fuzz')
subdir('store')
subdir('progress')
subdir('server')
subdir('client')
subdir('ui')
subdir('release')
subdir('desktop')
subdir('interface')
subdir('web')

# Besides kex-engine, all that the suite "unit" needs.
unit_targets = [compiled_schemas]
foreach name, spec : c_tests
  program = executable(
    'test-' + name,
    spec['sources'],
    spec.get('isolated', false) ? isolated_sources : [],
    dependencies: [spec['dependencies'], support_dep],
  )
  unit_targets += program
  has_display = spec.get('display', false)
  test(
    name,
    has_display ? find_program('support/with-display.sh') : program,
    args: has_display ? [program] : [],
    env: has_display ? display_env : test_env,
    protocol: 'tap',
    suite: 'unit',
    timeout: 180,
  )
endforeach
alias_target('unit-tests', unit_targets)

foreach name, spec : python_tests
  test(
    name,
    python,
    args: ['-m', 'pytest', '-p', 'no:cacheprovider', spec['file']],
    env: test_env,
    # Before the C tests, which are short and fill the gaps at the end.
    priority: spec.get('priority', 1),
    suite: spec.get('suite', 'system'),
    timeout: 600,
  )
endforeach
