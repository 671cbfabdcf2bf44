ui_sources += files(
  'kex-analysis-bar.c',
  'kex-history-page.c',
  'kex-history-row.c',
  'kex-move-row.c',
  'kex-review-page.c',
  'kex-review-players.c',
  'kex-review-style.c',
  'kex-share-graph.c',
)
ui_sources += gnome.compile_resources(
  'kex-review-resources',
  'review.gresource.xml',
  c_name: 'kex_review',
  extra_args: '--manual-register',
)
