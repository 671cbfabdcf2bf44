#pragma once

#include "bots/kex-bot.h"

#define KEX_CHAIN_FIRST_SEARCHING_LEVEL KEX_LEVEL_7

/* The levels below that one: they rate the moves that a person would notice, without a search. */
KexThought kex_chain_one_ply_think (const KexQuestion *question);
