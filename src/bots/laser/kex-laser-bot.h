#pragma once

#include "bots/kex-bot.h"
#include "bots/laser/kex-laser-eval.h"

/* A KexThinkFunc. docs/bot-laser.md says how it plays. */
KexThought kex_laser_think (const KexQuestion *question);
/* For the tuner. */
KexThought kex_laser_think_with (const KexQuestion *question, const KexLaserWeights *weights);
/* A KexWinFilter. */
gboolean kex_laser_may_win_at_once (const KexPosition *position);
