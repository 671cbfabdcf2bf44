#pragma once

#include "bots/kex-search.h"

/* For three seats or more: races the likeliest moves against each other in short rollouts. One
 * unit of depth is twice as many heats as the one before. */
KexThought kex_chain_crowd_think (KexSearch *search);
