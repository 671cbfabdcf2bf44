#pragma once

#include "core/kex-match.h"

/* Asserts what docs/views.md promises of every game. `previous` is the board text before the last
 * move, or NULL if there was none. */
void check_view (const KexMatch *match, const char *previous);
