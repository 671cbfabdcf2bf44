server_sources = files()

server_deps = [store_dep, net_dep, bots_dep]
server_dep = declare_dependency(
  link_with: static_library('kex-server', server_sources, dependencies: server_deps),
  dependencies: server_deps,
)
