server_sources = files(
  'kex-admission.c',
  'kex-commit.c',
  'kex-connections.c',
  'kex-guests.c',
  'kex-keepers.c',
  'kex-outbox.c',
  'kex-publisher.c',
  'kex-scheduler.c',
  'kex-server.c',
  'model/kex-access.c',
  'model/kex-changes.c',
  'model/kex-chat-history.c',
  'model/kex-documents.c',
  'model/kex-model-table.c',
  'model/kex-model.c',
  'model/kex-players.c',
  'model/kex-presence.c',
  'model/kex-table-json.c',
  'model/kex-table-match.c',
  'requests/kex-chat-requests.c',
  'requests/kex-dispatch.c',
  'requests/kex-match-requests.c',
  'requests/kex-player-requests.c',
  'requests/kex-request.c',
  'requests/kex-table-requests.c',
)

server_deps = [store_dep, net_dep, bots_dep]
server_dep = declare_dependency(
  link_with: static_library('kex-server', server_sources, dependencies: server_deps),
  dependencies: server_deps,
)
