#pragma once

#include "bots/kex-bot.h"

/* Speaks the Universal Game Interface on standard input and output, until `quit` or the end of the
 * input. docs/engine.md lists the commands. */
void kex_ugi_serve (const char *name, KexThinkFunc think);
