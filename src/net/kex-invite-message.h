#pragma once

#include "net/kex-address.h"

/* The one message that gets a friend in another home into a party. */

/* A random password that is easy to type, and too long to guess even offline. */
char *kex_invite_message_new_password (void);

/* Translated. Each link has a line to itself, so that an older Kex can be given it. With the
 * party's `code`, which may be NULL, there is a link for browsers too. */
char *kex_invite_message_format (const char *party_name, const char *const *links, const char *code,
                                 const char *password);

/* HOST:PORT of `first`, which was read from `text`, and of each further link there to that key. */
GStrv kex_invite_message_dup_addresses (const char *text, const KexAddress *first);
/* The password in such a message, in any language; NULL if `text` has none. */
char *kex_invite_message_dup_password (const char *text);
