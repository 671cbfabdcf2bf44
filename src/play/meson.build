play_sources = files(
  'kex-contacts.c',
  'kex-copy.c',
  'kex-door.c',
  'kex-election.c',
  'kex-link.c',
  'kex-lookout.c',
  'kex-nearby-list.c',
  'kex-nearby-party.c',
  'kex-profile.c',
  'kex-session-elect.c',
  'kex-session-guest.c',
  'kex-session-host.c',
  'kex-session-join.c',
  'kex-session-recover.c',
  'kex-session-save.c',
  'kex-session.c',
)
subdir('library')

play_deps = [server_dep, client_dep]
play_dep = declare_dependency(
  link_with: static_library('kex-play', play_sources, dependencies: play_deps),
  dependencies: play_deps,
)
