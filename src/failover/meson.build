failover_sources = files(
  'kex-command.c',
  'kex-contacts.c',
  'kex-deputy-lease.c',
  'kex-election.c',
  'kex-failover.c',
  'kex-host-choice.c',
  'kex-keeper.c',
  'kex-replica.c',
  'kex-report.c',
)

failover_deps = [net_dep, games_dep, store_dep]
failover_dep = declare_dependency(
  link_with: static_library('kex-failover', failover_sources, dependencies: failover_deps),
  dependencies: failover_deps,
)
