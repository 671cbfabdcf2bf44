#include "games/chain/kex-chain-kernel.h"

#define NARROW_SIDE 8

#ifdef __x86_64__
static gboolean
may_use_avx2 (void)
{
  enum
  {
    PORTABLE = 1,
    AVX2,
  };
  static gsize choice;

  if (g_once_init_enter (&choice))
    {
      const gboolean supported = __builtin_cpu_supports ("avx2") && __builtin_cpu_supports ("bmi")
                                 && __builtin_cpu_supports ("bmi2")
                                 && __builtin_cpu_supports ("popcnt");

      g_once_init_leave (&choice, supported && g_getenv ("KEX_PORTABLE") == NULL ? AVX2 : PORTABLE);
    }
  return choice == AVX2;
}
#endif

KexChainBuild
kex_chain_choose_build (const KexChainHead *head)
{
  const gboolean wide = MAX (head->width, head->height) > NARROW_SIDE;

#ifdef __x86_64__
  if (may_use_avx2 ())
    return wide ? KEX_CHAIN_BUILD_WIDE_AVX2 : KEX_CHAIN_BUILD_NARROW_AVX2;
#endif
  return wide ? KEX_CHAIN_BUILD_WIDE : KEX_CHAIN_BUILD_NARROW;
}

const KexChainKernel *
kex_chain_get_kernel (const KexPosition *position)
{
  static const KexChainKernel *const kernels[] = { KEX_CHAIN_LIST_BUILDS (kex_chain_kernel) };

  return kernels[kex_chain_choose_build (kex_chain_get_head (position))];
}
