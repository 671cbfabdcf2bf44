store_fixtures = files('fixtures.c')
library_fixtures = store_fixtures + files('library-fixtures.c')

foreach name, spec : {
  'record': [store_fixtures, store_dep],
  'journal': [store_fixtures, store_dep],
  'key-stores': [store_fixtures, store_dep],
  'library': [library_fixtures, library_dep],
  'standings': [[], library_dep],
  'full-disk': [library_fixtures, library_dep],
  'review': [store_fixtures, review_dep],
}
  c_tests += {
    name: {
      'sources': files('test-' + name + '.c') + spec[0],
      'dependencies': spec[1],
      'isolated': true,
    },
  }
endforeach

benchmark(
  'history',
  executable('bench-history', 'bench-history.c', store_fixtures, dependencies: [library_dep, support_dep]),
  timeout: 120,
)
