executable(
  'kex-train',
  'kex-learner.c',
  'kex-self-play.c',
  'main.c',
  c_args: [
    # These let the compiler use vectors.
    cc.get_supported_arguments('-fno-math-errno', '-fno-trapping-math'),
    # This makes a seed give the same weights with any width of vector.
    '-ffp-contract=off',
  ],
  dependencies: bots_dep,
  override_options: ['optimization=3'],
)
