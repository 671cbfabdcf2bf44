c_tests += {
  'release-profile': {
    'sources': [files('test-profile.c'), library_fixtures],
    'dependencies': ui_dep,
    'isolated': true,
  },
}
python_tests += {'release': {'file': meson.current_source_dir(), 'priority': 10}}
