host_sources = files(
  'kex-address-monitor.c',
  'kex-host.c',
  'kex-natpmp.c',
  'kex-password-gate.c',
  'kex-port-mapper.c',
  'kex-saver.c',
  'kex-upnp.c',
)

host_deps = [server_dep, store_dep, net_dep, router_deps]
host_dep = declare_dependency(
  link_with: static_library('kex-host', host_sources, dependencies: host_deps),
  dependencies: host_deps,
)
