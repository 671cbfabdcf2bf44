core_sources += files('kex-record-reader.c', 'kex-record-scanner.c', 'kex-record.c')
