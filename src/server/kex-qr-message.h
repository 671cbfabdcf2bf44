#pragma once

#include "net/kex-message.h"

/* The message `qr`, with which a big screen in a browser shows how to join. NULL if the address is
 * too long for a code that can be read across a room. */
JsonObject *kex_qr_message_new (const char *address, const char *party_code);
