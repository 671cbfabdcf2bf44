#include "store/kex-summary.h"

#include "core/kex-text.h"
#include "core/record/kex-record-date.h"
#include "games/kex-games.h"

static void
read_date (KexSummary *self)
{
  gboolean has_time = TRUE;
  g_autoptr (GDateTime) date =
      self->date_text != NULL ? kex_record_date_parse (self->date_text, &has_time, NULL) : NULL;

  self->date = date != NULL ? g_date_time_to_unix (date) : self->modified / G_USEC_PER_SEC;
  if (date == NULL && self->date_text != NULL)
    self->date_kind = KEX_SUMMARY_DATE_UNREADABLE;
  else
    self->date_kind = has_time ? KEX_SUMMARY_DATE_TIME : KEX_SUMMARY_DATE_DAY;
}

KexSummary *
kex_summary_new (const char *id, gint64 modified, const KexRecord *record)
{
  const KexMatch *match = kex_record_get_match (record);
  const char *party_name = kex_record_get_tag (record, KEX_TAG_PARTY);
  KexSummary *self = g_new (KexSummary, 1);

  *self = (KexSummary){
    .id = g_strdup (id),
    .modified = modified,
    .date_text = g_strdup (kex_record_get_tag (record, KEX_TAG_DATE)),
    .setup = *kex_match_get_setup (match),
    .result = kex_match_get_result (match),
    .n_actions = kex_match_get_length (match),
  };
  read_date (self);
  if (party_name != NULL)
    self->party_name = kex_text_dup_clean (party_name, KEX_MAX_PARTY_NAME_CHARS);
  self->names = g_new0 (char *, self->setup.seats + 1);
  for (guint seat = 1; seat <= self->setup.seats; seat++)
    self->names[seat - 1] = kex_record_dup_full_name (record, seat);
  if (self->result.outcome == KEX_OUTCOME_WIN)
    self->winner = kex_record_dup_player_name (record, self->result.winner);
  return self;
}

KexSummary *
kex_summary_new_from_variant (const char *id, gint64 modified, GVariant *variant)
{
  g_autoptr (KexSummary) self = g_new0 (KexSummary, 1);
  const char *game_id, *game_variant;
  const KexGame *game;
  guint outcome, cause;

  self->id = g_strdup (id);
  self->modified = modified;
  g_variant_get (variant, "(ms&s&suuuuu^asmsms)", &self->date_text, &game_id, &game_variant,
                 &outcome, &self->result.winner, &cause, &self->result.score, &self->n_actions,
                 &self->names, &self->winner, &self->party_name);
  self->result.outcome = outcome;
  self->result.cause = cause;
  read_date (self);

  game = kex_games_find (game_id);
  if (game == NULL
      || !kex_setup_init (&self->setup, game, game_variant, g_strv_length (self->names), NULL))
    return NULL;
  return g_steal_pointer (&self);
}

GVariant *
kex_summary_to_variant (const KexSummary *self)
{
  return g_variant_new ("(msssuuuuu^asmsms)", self->date_text, self->setup.game->id,
                        self->setup.variant, self->result.outcome, self->result.winner,
                        self->result.cause, self->result.score, self->n_actions, self->names,
                        self->winner, self->party_name);
}

void
kex_summary_free (KexSummary *self)
{
  g_free (self->id);
  g_free (self->date_text);
  g_strfreev (self->names);
  g_free (self->winner);
  g_free (self->party_name);
  g_free (self);
}
