games_sources += files(
  'kex-chain-builds.c',
  'kex-chain-text.c',
  'kex-chain-threats.c',
  'kex-chain-view.c',
  'kex-chain.c',
)

# Code that works on bit planes is compiled for each width of board and each set of instructions,
# and kex_chain_choose_build() picks one at run time.
chain_instructions = {'': []}
if host_machine.cpu_family() == 'x86_64'
  chain_instructions += {'_avx2': ['-mavx2', '-mbmi', '-mbmi2', '-mpopcnt']}
endif

chain_builds = {}
foreach width, wide : {'narrow': 0, 'wide': 1}
  foreach suffix, flags : chain_instructions
    chain_builds += {
      width + suffix: {
        'c_args': [
          '-DKEX_CHAIN_BUILD=' + width + suffix,
          '-DKEX_CHAIN_WIDE=@0@'.format(wide),
          # Without fused multiply-add, every build rates a move alike.
          '-ffp-contract=off',
          # Vectors are passed only to static functions, so their calling convention is no matter.
          cc.get_supported_arguments('-Wno-psabi'),
          flags,
        ],
        'override_options': ['optimization=3'],
      },
    }
  endforeach
endforeach

foreach name, options : chain_builds
  games_parts += static_library(
    'kex-chain-kernel-' + name,
    'kex-chain-kernel.c',
    dependencies: core_dep,
    kwargs: options,
  )
endforeach
