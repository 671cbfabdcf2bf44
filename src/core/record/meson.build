core_sources += files(
  'kex-record-date.c',
  'kex-record-reader.c',
  'kex-record-result.c',
  'kex-record-scanner.c',
  'kex-record-unwrap.c',
  'kex-record.c',
)
