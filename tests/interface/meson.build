# For benchmark.py.
executable('empty-window', 'empty-window.c', dependencies: gtk_deps, include_directories: includes)
shared_module('frame-probe', 'frame-probe.c', dependencies: gtk_deps)
