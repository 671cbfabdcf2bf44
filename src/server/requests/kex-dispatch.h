#pragma once

#include "server/model/kex-model.h"

/* Checks a request of a computer that is here, and carries it out. Returns whether it succeeded;
 * `reply` gets the `ok` or `error` to send, if there is one. */
gboolean kex_dispatch (KexModel *model, KexComputer *computer, JsonObject *message,
                       JsonObject **reply);
