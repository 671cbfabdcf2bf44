#pragma once

#include "bots/kex-bot.h"

/* Easy and Medium: plays as a person does in one ply, without looking ahead. */
KexThought kex_chain_one_ply_think (const KexQuestion *question);
