laser_baseline_exe = executable(
  'laser-baseline',
  'baseline.c',
  dependencies: ugi_dep,
  override_options: ['optimization=3'],
)
