play_sources += files(
  'kex-autosave.c',
  'kex-exchange.c',
  'kex-hint.c',
  'kex-library-saving.c',
  'kex-library.c',
  'kex-review-analysis.c',
  'kex-review-step.c',
  'kex-review.c',
  'kex-saved-match.c',
  'kex-words.c',
)
