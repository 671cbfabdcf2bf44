#pragma once

#include <glib.h>

/* A program that links this owns the monotonic clock: it stands still until advanced, so every
 * GLib timeout in the product can be tested without waiting and without a hook. */

/* Moves time on, dispatching each timeout at the moment it is due. */
void virtual_clock_advance (guint milliseconds);
