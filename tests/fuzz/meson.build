# Only `run` builds these, with Clang and the sanitizers.
fuzzers = []
foreach name, spec : {
  'server': [['lines.c'], [server_dep, virtual_clock_dep]],
  'client': [['lines.c'], [session_dep, virtual_clock_dep]],
  'web': [[], [net_dep, page_dep, virtual_clock_dep]],
  'record': [[], [games_dep]],
}
  fuzzers += executable(
    'fuzz-' + name,
    files('fuzz-' + name + '.c', spec[0]),
    dependencies: [spec[1], support_dep],
    link_args: '-fsanitize=fuzzer',
    build_by_default: false,
  )
endforeach
alias_target('fuzzers', fuzzers)
