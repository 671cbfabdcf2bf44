/* The input is pasted text. A record that is accepted must come back the same after being written.
 */

#include "core/kex-link.h"
#include "core/record/kex-record.h"
#include "fuzz.h"
#include "games/kex-games.h"

static void
check_round_trip (const KexRecord *record)
{
  g_autofree char *text = kex_record_dup_text (record);
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) again = kex_record_parse (text, strlen (text), kex_games_find, &error);
  g_autofree char *text_again = NULL;

  g_assert_no_error (error);
  text_again = kex_record_dup_text (again);
  g_assert_cmpstr (text, ==, text_again);
}

int
LLVMFuzzerTestOneInput (const guint8 *data, gsize size)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (KexRecord) record =
      kex_record_parse ((const char *) data, size, kex_games_find, &error);
  g_autofree char *name = record != NULL ? kex_record_dup_player_name (record, 1) : NULL;
  g_autofree char *warning = record != NULL ? kex_record_dup_warning (record) : NULL;
  g_autofree char *pasted = g_strndup ((const char *) data, size);
  g_autofree char *link = kex_link_find (pasted != NULL ? pasted : "");

  g_assert_true (warning == NULL || g_utf8_validate (warning, -1, NULL));
  g_assert_true (link == NULL || g_utf8_validate (link, -1, NULL));
  g_assert_true (g_utf8_validate (record != NULL ? name : error->message, -1, NULL));
  if (record != NULL)
    check_round_trip (record);
  return 0;
}
