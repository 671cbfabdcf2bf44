laser_tuner_exe = executable('kex-laser-tuner', 'tuner/kex-laser-tuner.c', dependencies: bots_dep)
