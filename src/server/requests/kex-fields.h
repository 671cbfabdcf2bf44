#pragma once

#include "net/kex-message.h"

/* Checks the types of the named fields of a guest's message; `names` has single spaces between
 * them. A null is removed, and 0 or 1 becomes a boolean where one is due. Returns the name of the
 * first field of a wrong type, or NULL. Other fields are left alone, as a newer guest's may be. */
const char *kex_fields_check (JsonObject *message, const char *names);
