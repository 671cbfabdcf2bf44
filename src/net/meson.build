net_sources = files(
  'kex-address.c',
  'kex-announcement.c',
  'kex-announcer.c',
  'kex-avahi.c',
  'kex-browser.c',
  'kex-channel.c',
  'kex-connector.c',
  'kex-identity.c',
  'kex-json-read.c',
  'kex-json-write.c',
  'kex-listener.c',
  'kex-message.c',
  'kex-nearby.c',
  'kex-net-error.c',
  'kex-pair-channel.c',
  'kex-password.c',
  'kex-probe.c',
  'kex-scout.c',
  'kex-tls-channel.c',
  'kex-tls-stream.c',
  'kex-txt.c',
  'kex-watch.c',
)

net_deps = [core_dep, gio_dep, json_dep, gnutls_dep, avahi_deps]
net_dep = declare_dependency(
  link_with: static_library('kex-net', net_sources, dependencies: net_deps),
  dependencies: net_deps,
)
