#pragma once

#include "bots/kex-search.h"

/* The solo puzzle: plans the cheapest meltdown that it can find, and plays a proton of it. */
KexThought kex_chain_solo_think (KexSearch *search);
