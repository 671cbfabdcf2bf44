session_sources = files(
  'kex-browser-link.c',
  'kex-farewell.c',
  'kex-first-table.c',
  'kex-host-connection.c',
  'kex-joiner.c',
  'kex-keeper-store.c',
  'kex-links.c',
  'kex-match-saver.c',
  'kex-node.c',
  'kex-peer-dialer.c',
  'kex-peer-listener.c',
  'kex-peers.c',
  'kex-session.c',
  'kex-standings-saver.c',
)

session_deps = [library_dep, host_dep, failover_dep, client_dep]
session_dep = declare_dependency(
  link_with: static_library('kex-session', session_sources, dependencies: session_deps),
  dependencies: session_deps,
)
