c_tests += {
  'ui-model': {'sources': files('test-model.c'), 'dependencies': ui_dep},
  'ui-lessons': {'sources': files('test-lessons.c'), 'dependencies': ui_dep},
  'ui-pages': {
    'sources': [files('test-pages.c', 'windows.c'), library_fixtures],
    'dependencies': ui_dep,
    'display': true,
  },
  'ui-party': {
    'sources': files('test-party-widgets.c', 'windows.c', '../client/scripted-host.c'),
    'dependencies': ui_dep,
    'display': true,
  },
  'ui-tournament': {
    'sources': files('test-tournament.c', 'windows.c', '../client/scripted-host.c'),
    'dependencies': ui_dep,
    'display': true,
  },
  'ui-board': {'sources': files('test-board.c'), 'dependencies': ui_dep, 'display': true},
}
