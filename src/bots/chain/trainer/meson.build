executable(
  'kex-train',
  'kex-crowd-learner.c',
  'kex-crowd-play.c',
  'kex-duel-learner.c',
  'kex-duel-play.c',
  'kex-training.c',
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
