net_sources = files(
  'kex-channel.c',
  'kex-identity.c',
  'kex-json-read.c',
  'kex-json-write.c',
  'kex-message.c',
  'kex-net-error.c',
  'kex-pair-channel.c',
  'kex-password.c',
)

net_deps = [core_dep, gio_dep, json_dep, gnutls_dep, avahi_deps]
net_dep = declare_dependency(
  link_with: static_library('kex-net', net_sources, dependencies: net_deps),
  dependencies: net_deps,
)
