#pragma once

#include <gio/gio.h>

/* Returns TRUE in `task` once `channels`, which it takes, have all delivered what was sent and
 * closed, or after two seconds. */
void kex_farewell_await (GTask *task, GPtrArray *channels);
