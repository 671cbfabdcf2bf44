#include "core/kex-link.h"

#define MAX_SEARCHED_BYTES 16384

/* Untranslated, as are all these patterns. */
#define STRAY_SPACES "(?<=\\d\\.|:)\\h++(?=\\d)|\\h++(?=[.:]\\h*+\\d)"
/* A line break belongs to the link if the next line goes on to the key. */
#define LINE_BREAK "\\R[>\\h]*+(?=[\\w.:/%-]*+#)"
/* A number after a space may be the rest of the port, so that is no link to be sure of. */
#define PLACE                                                                                      \
  "(?<place>(?:\\[[^][\\n]*+\\]|[\\w:])(?:[\\w.:%-]|" STRAY_SPACES "|" LINE_BREAK ")*+)"           \
  "(?!@|\\h++\\d++\\s*+(?:#|$))"
/* Mail programs wrap a key, and quote or hyphenate what they wrapped. */
#define WHOLE_KEY "(?<whole>(?:[\\s>=-]*+[0-9a-f]){64})(?![0-9a-z])"
#define KEY "(?:/?[\\s>]*+#(?<key>" WHOLE_KEY "|[0-9a-z]*+))?"
#define WORD_START "(?<![\\w./:@-])"
#define IPV4 "\\d++\\.\\d++\\.\\d++\\.\\d++"
/* "192.0.2.5:80" anywhere, and "Address: 192.0.2.5". */
#define BARE_ADDRESS WORD_START "(?=" IPV4 ":\\d)|(?<=\\pL:\\h)(?=" IPV4 ")"
#define INVITE_LINK "(?:kex\\h*+:\\h*+//?+\\h*+|" BARE_ADDRESS ")" PLACE KEY
/* Not any web address: one with a port and no path, or else with a party's code. An address bar
 * may hide the scheme. */
#define CODE "/#(?-i:[0-9A-Z]{8})\\b"
#define BROWSER_LINK                                                                               \
  "(?:http://|" WORD_START "(?=[^\\s/]{1,260}+" CODE "))"                                          \
  "(?<host>\\[[^][\\n]*+\\]|[\\w.-]++)(?::(?<port>\\d++)(?!/?\\w)|" CODE ")"

/* Only what a link is built of, since the "%" of "[fe80::1%25]" begins no escape. */
#define ESCAPED_PUNCTUATION "%(?:25)?(?<code>0[AD]|2[035F]|3[AE]|5[BD])(?!\\])"
#define DISGUISE ESCAPED_PUNCTUATION "|(?<dash>[\\x{2010}-\\x{2013}])|\\p{Cf}|\\\\"

static gboolean
undisguise (const GMatchInfo *match, GString *plain, gpointer user_data)
{
  g_autofree char *code = g_match_info_fetch_named (match, "code");
  g_autofree char *dash = g_match_info_fetch_named (match, "dash");

  if (code != NULL && *code != '\0')
    g_string_append_c (plain, (char) g_ascii_strtoull (code, NULL, 16));
  else if (dash != NULL && *dash != '\0')
    g_string_append_c (plain, '-');
  return FALSE;
}

static char *
dup_plain (const char *text)
{
  g_autoptr (GRegex) disguise = g_regex_new (DISGUISE, G_REGEX_CASELESS, 0, NULL);
  g_autofree char *valid = g_utf8_make_valid (text, (gssize) strnlen (text, MAX_SEARCHED_BYTES));
  g_autofree char *normal = g_utf8_normalize (valid, -1, G_NORMALIZE_NFKC);

  return g_regex_replace_eval (disguise, normal, -1, 0, 0, undisguise, NULL, NULL);
}

static gboolean
has_group (const GMatchInfo *match, const char *name)
{
  int start = -1;

  return g_match_info_fetch_named_pos (match, name, &start, NULL) && start >= 0;
}

static void
append_group (GString *link, const GMatchInfo *match, const char *name, const char *fillers)
{
  g_autofree char *text = g_match_info_fetch_named (match, name);

  for (const char *p = text; *p != '\0'; p++)
    if (!g_ascii_isspace (*p) && strchr (fillers, *p) == NULL)
      g_string_append_c (link, *p);
}

static char *
dup_invite_link (const GMatchInfo *match)
{
  GString *link = g_string_new (KEX_LINK_SCHEME);

  append_group (link, match, "place", ">");
  /* The end of a sentence, or of emphasis. */
  while (strchr ("._:-", link->str[link->len - 1]) != NULL)
    g_string_truncate (link, link->len - 1);
  if (has_group (match, "key"))
    append_group (g_string_append_c (link, '#'), match, "key", ">=-");
  return g_string_free (link, FALSE);
}

/* The page is served on the party's own port. */
static char *
dup_browser_link (const GMatchInfo *match)
{
  g_autofree char *host = g_match_info_fetch_named (match, "host");
  g_autofree char *port = g_match_info_fetch_named (match, "port");

  return g_strconcat (KEX_LINK_SCHEME, host, ":", has_group (match, "port") ? port : "80", NULL);
}

char *
kex_link_find (const char *text)
{
  g_autoptr (GRegex) pattern = NULL;
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *plain = NULL;
  g_autofree char *first = NULL;

  g_return_val_if_fail (text != NULL, NULL);

  plain = dup_plain (text);
  pattern = g_regex_new (BROWSER_LINK "|" INVITE_LINK, G_REGEX_CASELESS, 0, NULL);
  for (g_regex_match (pattern, plain, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      if (has_group (match, "whole"))
        return dup_invite_link (match);
      if (first == NULL)
        first = has_group (match, "place") ? dup_invite_link (match) : dup_browser_link (match);
    }
  return g_steal_pointer (&first);
}
