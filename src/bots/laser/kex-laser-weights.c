#include "bots/laser/kex-laser-eval.h"

const KexLaserWeights kex_laser_weights = {
  .named.piece = { 0, 0, 70, 140, 100, 100, 100, 100 },
};
