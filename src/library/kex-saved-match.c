#include "core/kex-text.h"
#include "library/kex-library-private.h"
#include "library/kex-words.h"

#include <glib/gi18n.h>

#define MAX_NAMES_SHOWN 4

struct _KexSavedMatch
{
  GObject parent_instance;

  KexSummary *summary;
  KexArchiveSection section;
};

G_DEFINE_FINAL_TYPE (KexSavedMatch, kex_saved_match, G_TYPE_OBJECT)

KexSavedMatch *
kex_saved_match_new (KexSummary *summary, KexArchiveSection section)
{
  KexSavedMatch *self = g_object_new (KEX_TYPE_SAVED_MATCH, NULL);

  self->summary = summary;
  self->section = section;
  return self;
}

const KexSummary *
kex_saved_match_get_summary (KexSavedMatch *self)
{
  return self->summary;
}

KexArchiveSection
kex_saved_match_get_section (KexSavedMatch *self)
{
  return self->section;
}

const KexSetup *
kex_saved_match_get_setup (KexSavedMatch *self)
{
  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self), NULL);

  return &self->summary->setup;
}

const char *
kex_saved_match_get_party_name (KexSavedMatch *self)
{
  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self), NULL);

  return self->summary->party_name;
}

gboolean
kex_saved_match_is (KexSavedMatch *self, const char *party_id, const char *match_id)
{
  g_autofree char *party_key = NULL;
  g_autofree char *id = NULL;

  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self) && party_id != NULL && match_id != NULL, FALSE);

  party_key = kex_archive_dup_party_key (party_id);
  id = kex_archive_dup_match_id (party_key, match_id);
  return g_str_equal (id, self->summary->id);
}

char *
kex_saved_match_dup_title (KexSavedMatch *self)
{
  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self), NULL);

  return kex_words_dup_title (&self->summary->setup);
}

char *
kex_saved_match_dup_players (KexSavedMatch *self)
{
  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self), NULL);

  const guint seats = self->summary->setup.seats;
  const guint shown = seats > MAX_NAMES_SHOWN ? MAX_NAMES_SHOWN - 1 : seats;
  g_autoptr (GString) names = g_string_new (NULL);

  for (guint i = 0; i < shown; i++)
    {
      g_autofree char *name = kex_text_dup_isolated (self->summary->names[i]);

      g_string_append_printf (names, "%s%s", i > 0 ? ", " : "", name);
    }
  if (shown == seats)
    return g_strdup (names->str);

  /* Translators: %s is a list of players' names. */
  return g_strdup_printf (ngettext ("%s and %u other", "%s and %u others", seats - shown),
                          names->str, seats - shown);
}

char *
kex_saved_match_dup_result (KexSavedMatch *self)
{
  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self), NULL);

  const KexSummary *summary = self->summary;
  g_autofree char *winner =
      summary->winner != NULL ? kex_text_dup_isolated (summary->winner) : NULL;

  return kex_words_dup_result (&summary->result, winner, summary->n_actions);
}

static guint32
get_day (GDateTime *time)
{
  GDate date = { 0 };

  g_date_set_dmy (&date, (GDateDay) g_date_time_get_day_of_month (time),
                  g_date_time_get_month (time), (GDateYear) g_date_time_get_year (time));
  return g_date_get_julian (&date);
}

char *
kex_saved_match_dup_date (KexSavedMatch *self)
{
  g_return_val_if_fail (KEX_IS_SAVED_MATCH (self), NULL);

  const gboolean finished = self->section == KEX_ARCHIVE_HISTORY;
  const gint64 seconds = finished ? self->summary->date : self->summary->modified / G_USEC_PER_SEC;
  const KexSummaryDate kind = finished ? self->summary->date_kind : KEX_SUMMARY_DATE_TIME;
  g_autoptr (GDateTime) now = g_date_time_new_now_local ();
  g_autoptr (GDateTime) date = g_date_time_new_from_unix_local (seconds);

  if (date == NULL || kind == KEX_SUMMARY_DATE_UNREADABLE)
    return g_strdup (_ ("Unknown date"));
  if (kind == KEX_SUMMARY_DATE_TIME && get_day (date) == get_day (now))
    /* Translators: a format for g_date_time_format(). xgettext:no-c-format */
    return g_date_time_format (date, _ ("Today, %H:%M"));
  if (kind == KEX_SUMMARY_DATE_TIME && get_day (date) + 1 == get_day (now))
    /* Translators: a format for g_date_time_format(). xgettext:no-c-format */
    return g_date_time_format (date, _ ("Yesterday, %H:%M"));
  if (kind == KEX_SUMMARY_DATE_TIME && g_date_time_get_year (date) == g_date_time_get_year (now))
    /* Translators: a format for g_date_time_format(). xgettext:no-c-format */
    return g_date_time_format (date, _ ("%-d %b, %H:%M"));
  /* Translators: a format for g_date_time_format(). xgettext:no-c-format */
  return g_date_time_format (date, _ ("%-d %b %Y"));
}

static void
kex_saved_match_finalize (GObject *object)
{
  kex_summary_free (KEX_SAVED_MATCH (object)->summary);

  G_OBJECT_CLASS (kex_saved_match_parent_class)->finalize (object);
}

static void
kex_saved_match_class_init (KexSavedMatchClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_saved_match_finalize;
}

static void
kex_saved_match_init (KexSavedMatch *self)
{
}
