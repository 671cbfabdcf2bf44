#include "bots/chain/duel/kex-duel-network.h"

const KexWeightsFormat kex_duel_network_format = {
  .signature = "KEX duel network 1\n",
  .integers_size = G_STRUCT_OFFSET (KexDuelNetwork, head),
  .size = sizeof (KexDuelNetwork),
};

const KexDuelNetwork *
kex_duel_network_get_shipped (void)
{
  static KexDuelNetwork *shipped;

  if (g_once_init_enter (&shipped))
    g_once_init_leave (&shipped,
                       kex_weights_new_shipped (&kex_duel_network_format, "duel.weights"));
  return shipped;
}
