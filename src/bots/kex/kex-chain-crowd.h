#pragma once

#include "bots/kex-search.h"

/* Monte Carlo tree search for three seats or more, in which every seat plays for itself. One unit
 * of depth is twice as many simulations as the one before. */
KexThought kex_chain_crowd_think (KexSearch *search);
