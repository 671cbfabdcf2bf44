#pragma once

#include "bots/kex-bot.h"

/* Easy and Medium: plays as a person does at a glance, without looking ahead. */
KexThought kex_chain_glance_think (const KexQuestion *question);
