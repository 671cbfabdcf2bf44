#pragma once

#include "bots/kex-bot.h"

/* The KEX bot, a KexThinkFunc. In the solo puzzle, `mate` is how many more protons its plan needs,
 * and `chance` is the best possible score divided by the score that the plan comes to. */
KexThought kex_chain_think (const KexQuestion *question);
