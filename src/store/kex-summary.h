#pragma once

#include "core/record/kex-record.h"

typedef enum
{
  KEX_SUMMARY_DATE_TIME,
  KEX_SUMMARY_DATE_DAY,
  KEX_SUMMARY_DATE_UNREADABLE,
} KexSummaryDate;

/* What a list needs to know of a stored record, without replaying it. */
typedef struct
{
  char *id;
  gint64 modified; /* of its file, in microseconds */
  char *date_text; /* the Date tag, or NULL. Kept as text, since it may name no time zone */
  gint64 date;     /* in seconds; the file's time unless `date_text` can be read */
  KexSummaryDate date_kind;
  KexSetup setup;
  KexResult result;
  guint n_actions;
  GStrv names;  /* one for each seat, a team's with its members */
  char *winner; /* without them; NULL unless somebody won */
  char *party_name;
} KexSummary;

#define KEX_SUMMARY_VARIANT_TYPE "(msssuuuuuasmsms)"

KexSummary *kex_summary_new (const char *id, gint64 modified, const KexRecord *record);
/* NULL if it does not describe a match that this program knows. */
KexSummary *kex_summary_new_from_variant (const char *id, gint64 modified, GVariant *variant);
/* Floating, and without the id and the file's time. */
GVariant *kex_summary_to_variant (const KexSummary *self);
void kex_summary_free (KexSummary *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexSummary, kex_summary_free)
