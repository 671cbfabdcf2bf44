#pragma once

#include <glib.h>

/* The one message that gets a friend in another home into a party. */

/* Whether the IP address in `text` is one that the internet routes. FALSE if it is no address. */
gboolean kex_address_is_public (const char *text);

/* A random password that is easy to type, and too long to guess even offline. */
char *kex_invitation_new_password (void);

/* Translated. Each link has a line to itself, where an older Kex can be given it. */
char *kex_invitation_format (const char *party_name, const char *const *links,
                             const char *password);
/* The password in such a message, in any language; NULL if `text` has none. */
char *kex_invitation_dup_password (const char *text);
