foreach name : ['admission', 'browsers', 'keepers', 'seating', 'previews', 'results', 'tables', 'teams', 'upkeep']
  c_tests += {
    'server-' + name: {
      'sources': files('test-@0@.c'.format(name), 'visitor.c'),
      'dependencies': [server_dep, virtual_clock_dep],
    },
  }
endforeach

c_tests += {'replica': {'sources': files('test-replica.c'), 'dependencies': failover_dep}}

c_tests += {
  'slow-disk': {
    'sources': files('test-slow-disk.c', 'visitor.c'),
    'dependencies': [host_dep, library_dep, virtual_clock_dep],
    'isolated': true,
  },
}
