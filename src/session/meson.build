session_sources = files(
  'kex-contacts.c',
  'kex-election.c',
  'kex-host-connection.c',
  'kex-peer-dialer.c',
  'kex-peer-listener.c',
  'kex-replica.c',
  'kex-session-elect.c',
  'kex-session-guest.c',
  'kex-session-host.c',
  'kex-session-join.c',
  'kex-session-recover.c',
  'kex-session-save.c',
  'kex-session.c',
)

session_deps = [library_dep, server_dep, client_dep]
session_dep = declare_dependency(
  link_with: static_library('kex-session', session_sources, dependencies: session_deps),
  dependencies: session_deps,
)
