support_deps = [core_dep, declare_dependency(include_directories: include_directories('..'))]
support_dep = declare_dependency(
  link_with: static_library('kex-test-support', 'wait.c', dependencies: support_deps),
  dependencies: support_deps,
)

virtual_clock_dep = declare_dependency(sources: files('virtual-clock.c'))
