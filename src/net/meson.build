net_sources = files(
  'discovery/kex-announcement.c',
  'discovery/kex-announcer.c',
  'discovery/kex-avahi.c',
  'discovery/kex-local-name.c',
  'discovery/kex-nearby-list.c',
  'discovery/kex-nearby-party.c',
  'discovery/kex-probe.c',
  'discovery/kex-resolver.c',
  'discovery/kex-txt.c',
  'kex-address.c',
  'kex-channel.c',
  'kex-connector.c',
  'kex-identity.c',
  'kex-json-read.c',
  'kex-json-write.c',
  'kex-listener.c',
  'kex-message.c',
  'kex-net-error.c',
  'kex-pair-channel.c',
  'kex-party-code.c',
  'kex-password.c',
  'kex-poll-source.c',
  'kex-protocol.c',
  'tls/kex-tls-channel.c',
  'tls/kex-tls-stream.c',
)

net_deps = [core_dep, gio_dep, json_dep, gnutls_dep, avahi_deps]
net_dep = declare_dependency(
  link_with: static_library('kex-net', net_sources, dependencies: net_deps),
  dependencies: net_deps,
)
