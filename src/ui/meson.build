ui_sources = files()
subdir('boards')
subdir('learn')
subdir('review')

ui_deps = [play_dep, gtk_deps, math_dep]
ui_dep = declare_dependency(
  link_with: static_library('kex-ui', ui_sources, dependencies: ui_deps),
  dependencies: ui_deps,
)
