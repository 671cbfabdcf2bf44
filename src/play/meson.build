play_sources = files()
subdir('library')

play_deps = [server_dep, client_dep]
play_dep = declare_dependency(
  link_with: static_library('kex-play', play_sources, dependencies: play_deps),
  dependencies: play_deps,
)
