#pragma once

#include <glib.h>

/* What a browser shows in place of a password. It is stored and sent as kex_party_code_new() makes
 * it: KEX_PARTY_CODE_LENGTH capital letters and digits. */
#define KEX_PARTY_CODE_LENGTH 8

char *kex_party_code_new (void);
/* Whether kex_party_code_new() could have made it. Takes NULL. */
gboolean kex_party_code_is_valid (const char *code);

/* Overlooks case, spaces, dashes and look-alikes in `typed`, and takes the same time wherever it
 * differs. FALSE if either is NULL. */
gboolean kex_party_code_matches (const char *code, const char *typed);

/* For the eye, in two groups: "K7RW 3XHA". */
char *kex_party_code_format (const char *code);
/* http://HOST:PORT/#CODE */
char *kex_party_code_format_link (const char *code, const char *host, guint16 port);

/* The key of the browser that keeps `secret`. NULL unless that is 64 hex digits. Takes NULL. */
char *kex_key_from_browser_secret (const char *secret);
