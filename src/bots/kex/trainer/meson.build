kex_train_exe = executable(
  'kex-train',
  'kex-learner.c',
  'kex-self-play.c',
  'main.c',
  # The first two let the compiler use vectors; the last keeps a seed's result the same with any.
  c_args: ['-fno-math-errno', '-fno-trapping-math', '-ffp-contract=off'],
  dependencies: bots_dep,
  override_options: ['optimization=3'],
)
