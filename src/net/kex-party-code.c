#include "net/kex-party-code.h"

#include "net/kex-address.h"

#include <gnutls/crypto.h>
#include <gnutls/gnutls.h>
#include <string.h>

#define SECRET_LENGTH 64

/* A certificate's key is the SHA-256 of its DER, whose first byte is 0x30 and never this one. */
#define BROWSER_KEY_PREFIX "kex-browser-key-1:"

/* No two of these look alike, and of letters that rhyme (B, D, E, G, P, T, V; M, N; F, S) few are
 * left. A single vowel spells few words. Eight of them are 34 bits. */
static const char alphabet[] = "23456789ACFHJKMRTWXY"; /* untranslated */

static guint
pick_below (guint count)
{
  const guint fair = 256 - 256 % count;
  guint8 byte;

  do
    if (gnutls_rnd (GNUTLS_RND_RANDOM, &byte, 1) < 0)
      g_error ("The system has no random numbers");
  while (byte >= fair);
  return byte % count;
}

char *
kex_party_code_new (void)
{
  char *code = g_malloc0 (KEX_PARTY_CODE_LENGTH + 1);

  for (guint i = 0; i < KEX_PARTY_CODE_LENGTH; i++)
    code[i] = alphabet[pick_below (sizeof alphabet - 1)];
  return code;
}

gboolean
kex_party_code_is_valid (const char *code)
{
  return code != NULL && strlen (code) == KEX_PARTY_CODE_LENGTH
         && strspn (code, alphabet) == KEX_PARTY_CODE_LENGTH;
}

static gunichar
resolve_look_alike (gunichar character)
{
  switch (character)
    {
    case 'Z':
      return '2';
    case 'S':
      return '5';
    case 'G':
      return '6';
    case 'B':
      return '8';
    default:
      return character;
    }
}

/* Reads what a person typed: in any letter case, with spaces or dashes anywhere, and with a letter
 * for the digit that it looks like. NULL if that is no code. */
static char *
normalize (const char *typed)
{
  g_autoptr (GString) code = g_string_new (NULL);
  g_autofree char *plain = NULL;

  if (typed == NULL || !g_utf8_validate (typed, -1, NULL))
    return NULL;

  /* East Asian keyboards type full-width letters. */
  plain = g_utf8_normalize (typed, -1, G_NORMALIZE_NFKC);
  for (const char *at = plain; *at != '\0'; at = g_utf8_next_char (at))
    if (g_unichar_isalnum (g_utf8_get_char (at)))
      g_string_append_unichar (code, resolve_look_alike (g_unichar_toupper (g_utf8_get_char (at))));
  return kex_party_code_is_valid (code->str) ? g_strdup (code->str) : NULL;
}

gboolean
kex_party_code_matches (const char *code, const char *typed)
{
  g_autofree char *guess = normalize (typed);

  return guess != NULL && kex_party_code_is_valid (code)
         && gnutls_memcmp (code, guess, KEX_PARTY_CODE_LENGTH) == 0;
}

char *
kex_party_code_format (const char *code)
{
  const int half = KEX_PARTY_CODE_LENGTH / 2;

  g_return_val_if_fail (kex_party_code_is_valid (code), NULL);

  return g_strdup_printf ("%.*s %s", half, code, code + half);
}

char *
kex_party_code_format_link (const char *code, const char *host, guint16 port)
{
  g_autofree char *address = NULL;

  g_return_val_if_fail (kex_party_code_is_valid (code), NULL);
  g_return_val_if_fail (host != NULL, NULL);

  address = kex_address_format (host, port);
  return g_strdup_printf ("http://%s/#%s", address, code);
}

char *
kex_key_from_browser_secret (const char *secret)
{
  g_autofree char *digits = g_ascii_strdown (secret != NULL ? secret : "", -1);
  g_autofree char *input = g_strconcat (BROWSER_KEY_PREFIX, digits, NULL);

  if (strlen (digits) != SECRET_LENGTH || strspn (digits, "0123456789abcdef") != SECRET_LENGTH)
    return NULL;
  return g_compute_checksum_for_string (G_CHECKSUM_SHA256, input, -1);
}
