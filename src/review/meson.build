subdir('puzzles')

review_sources = files(
  'kex-exercise.c',
  'kex-hint.c',
  'kex-refutation.c',
  'kex-review-analysis.c',
  'kex-review-step.c',
  'kex-review.c',
  'puzzles/kex-puzzle-attempt.c',
  'puzzles/kex-puzzle-judge.c',
  'puzzles/kex-puzzle-run.c',
)

review_deps = [library_dep, puzzles_dep]
review_dep = declare_dependency(
  link_with: static_library('kex-review', review_sources, dependencies: review_deps),
  dependencies: review_deps,
)
