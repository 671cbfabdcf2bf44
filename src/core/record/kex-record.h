#pragma once

#include "core/kex-level.h"
#include "core/kex-match.h"

/* A match and its tags, as docs/records.md describes. Not thread-safe: hand a thread a copy. */
typedef struct KexRecord KexRecord;

#define KEX_RECORD_FORMAT 1
#define KEX_RECORD_SUFFIX ".kex"

/* The name of the party, on matches that were played over the network. */
#define KEX_TAG_PARTY "Party"
#define KEX_TAG_DATE "Date"

#define KEX_RECORD_ERROR (kex_record_error_quark ())

typedef enum
{
  KEX_RECORD_ERROR_TOO_LARGE,
  KEX_RECORD_ERROR_NEWER_FORMAT,
  KEX_RECORD_ERROR_SYNTAX,
  KEX_RECORD_ERROR_SETUP,
  KEX_RECORD_ERROR_ACTION,
  KEX_RECORD_ERROR_RESULT,
  KEX_RECORD_ERROR_DATE,
} KexRecordError;

GQuark kex_record_error_quark (void);

/* Copies the match. */
KexRecord *kex_record_new (const KexMatch *match);
/* Reads any bytes. An error reads "Line 6: " and the cause. */
KexRecord *kex_record_parse (const char *data, gsize length, KexGameLookup lookup, GError **error);
KexRecord *kex_record_copy (const KexRecord *self);
void kex_record_free (KexRecord *self);

char *kex_record_dup_text (const KexRecord *self);
/* What to tell whoever opens the record, or NULL: its Result tag contradicts the moves, or its date
 * cannot be read. Neither keeps a record from opening. */
char *kex_record_dup_warning (const KexRecord *self);

const KexMatch *kex_record_get_match (const KexRecord *self);
/* Copies a match of the same setup, keeping the tags. */
void kex_record_set_match (KexRecord *self, const KexMatch *match);

/* Tags other than the format and the setup. Names are compared in any letter case. A value is
 * exactly what was written, so clean it before showing it. NULL means that there is none. */
const char *kex_record_get_tag (const KexRecord *self, const char *name);
void kex_record_set_tag (KexRecord *self, const char *name, const char *value);

/* `id` is what this computer remembers the player's colour by. Either may be NULL. */
void kex_record_set_player (KexRecord *self, guint seat, const char *name, const char *id);
/* Safe to show, and never empty: "Player 2" if the record names nobody. */
char *kex_record_dup_player_name (const KexRecord *self, guint seat);
const char *kex_record_get_player_id (const KexRecord *self, guint seat);
/* Of a team that held the seat, between commas. */
void kex_record_set_members (KexRecord *self, guint seat, const char *names);
/* Like kex_record_dup_player_name(), and for a team with its members: "Quarks (Ada, Bob)". */
char *kex_record_dup_full_name (const KexRecord *self, guint seat);
void kex_record_set_bot (KexRecord *self, guint seat, KexLevel level);
/* FALSE if a person held the seat. */
gboolean kex_record_get_bot (const KexRecord *self, guint seat, KexLevel *level);

void kex_record_set_date (KexRecord *self, GDateTime *date);
/* NULL if the record has no date that can be read. */
GDateTime *kex_record_dup_date (const KexRecord *self);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexRecord, kex_record_free)
