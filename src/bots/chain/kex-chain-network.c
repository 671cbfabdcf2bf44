#include "bots/chain/kex-chain-network.h"

const KexWeightsFormat kex_chain_network_format = {
  .signature = "KEX network 1\n",
  .integers_size = G_STRUCT_OFFSET (KexChainNetwork, head),
  .size = sizeof (KexChainNetwork),
};

const KexChainNetwork *
kex_chain_network_get_shipped (void)
{
  static KexChainNetwork *shipped;

  if (g_once_init_enter (&shipped))
    g_once_init_leave (&shipped,
                       kex_weights_new_shipped (&kex_chain_network_format, "crowd.weights"));
  return shipped;
}
