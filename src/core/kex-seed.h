#pragma once

#include <glib.h>

/* For shuffles, bots and the choice of puzzles, and never for a secret. It is the number in the
 * environment variable KEX_SEED, which makes them repeat, or else a random one. */
guint32 kex_seed_pick (void);
