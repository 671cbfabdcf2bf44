client_sources = files(
  'kex-bot-names.c',
  'kex-chat-input.c',
  'kex-chat-line.c',
  'kex-chat.c',
  'kex-party-connection.c',
  'kex-party-receive.c',
  'kex-party-requests.c',
  'kex-party.c',
  'kex-plan.c',
  'kex-player.c',
  'kex-previews.c',
  'kex-roster.c',
  'kex-seat.c',
  'kex-seating.c',
  'kex-table-list.c',
  'kex-table-match.c',
  'kex-table-offer.c',
  'kex-table-requests.c',
  'kex-table-score.c',
  'kex-table-teams.c',
  'kex-table.c',
  'kex-team.c',
  'kex-tournament.c',
  'kex-values.c',
  'kex-votes.c',
)

client_deps = [net_dep, games_dep]
client_dep = declare_dependency(
  link_with: static_library('kex-client', client_sources, dependencies: client_deps),
  dependencies: client_deps,
)
