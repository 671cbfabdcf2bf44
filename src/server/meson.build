server_sources = files(
  'kex-admission.c',
  'kex-documents.c',
  'kex-guest.c',
  'kex-host-table.c',
  'kex-keepers.c',
  'kex-lobby.c',
  'kex-match-requests.c',
  'kex-outbox.c',
  'kex-player-requests.c',
  'kex-presence.c',
  'kex-proceedings.c',
  'kex-referee.c',
  'kex-relay.c',
  'kex-request.c',
  'kex-roster.c',
  'kex-server.c',
  'kex-table-json.c',
  'kex-table-requests.c',
)

server_deps = [store_dep, net_dep, bots_dep]
server_dep = declare_dependency(
  link_with: static_library('kex-server', server_sources, dependencies: server_deps),
  dependencies: server_deps,
)
