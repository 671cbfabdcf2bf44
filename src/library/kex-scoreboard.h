#pragma once

#include "client/kex-tournament.h"

/* The standings of a party or a tournament at one moment, to show, keep or export. */

#define KEX_MAX_SCOREBOARD_ROWS 100

typedef struct
{
  guint place;
  char *name; /* clean */
  char *identity;
  guint points;
  guint wins;
  guint played;
  /* Only in a party that is still on: */
  guint draws;
  guint look;
  gboolean local;
} KexScoreRow;

typedef struct
{
  char *party; /* its name */
  gboolean tournament;
  gint64 time;  /* seconds since 1970 */
  GArray *rows; /* KexScoreRow, best first */
} KexScoreboard;

KexScoreboard *kex_scoreboard_new (const char *party, gboolean tournament, gint64 time);
KexScoreboard *kex_scoreboard_new_for_party (KexParty *party);
KexScoreboard *kex_scoreboard_new_for_tournament (KexParty *party);
void kex_scoreboard_free (KexScoreboard *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexScoreboard, kex_scoreboard_free)

/* Copies the row. */
void kex_scoreboard_add (KexScoreboard *self, const KexScoreRow *row);
/* NULL past the last. */
const KexScoreRow *kex_scoreboard_get (const KexScoreboard *self, guint index);

/* RFC 4180, with a byte order mark, without which some spreadsheets misread UTF-8. */
char *kex_scoreboard_dup_csv (const KexScoreboard *self);
