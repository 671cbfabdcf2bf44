client_sources = files()

client_deps = [net_dep, games_dep]
client_dep = declare_dependency(
  link_with: static_library('kex-client', client_sources, dependencies: client_deps),
  dependencies: client_deps,
)
