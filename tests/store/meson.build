store_fixtures = files('fixtures.c')
library_fixtures = store_fixtures + files('library-fixtures.c')

c_tests += {
  'record': {'sources': files('test-record.c') + store_fixtures, 'dependencies': store_dep},
  'journal': {'sources': files('test-journal.c') + store_fixtures, 'dependencies': store_dep},
  'ledgers': {'sources': files('test-ledgers.c') + store_fixtures, 'dependencies': store_dep},
  'library': {'sources': files('test-library.c') + library_fixtures, 'dependencies': play_dep},
  'full-disk': {'sources': files('test-full-disk.c') + library_fixtures, 'dependencies': play_dep},
  'review': {'sources': files('test-review.c') + store_fixtures, 'dependencies': play_dep},
}

benchmark(
  'history',
  executable('bench-history', 'bench-history.c', store_fixtures, dependencies: [play_dep, support_dep]),
  timeout: 120,
)
