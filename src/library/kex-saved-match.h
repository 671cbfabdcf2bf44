#pragma once

#include "core/kex-game.h"

#include <glib-object.h>

/* A line in the history, or a game that can be continued. It never changes. All its text is
 * translated plain text. */

#define KEX_TYPE_SAVED_MATCH (kex_saved_match_get_type ())
G_DECLARE_FINAL_TYPE (KexSavedMatch, kex_saved_match, KEX, SAVED_MATCH, GObject)

const KexSetup *kex_saved_match_get_setup (KexSavedMatch *self);
/* The name of the party; NULL unless it was played over the network. */
const char *kex_saved_match_get_party_name (KexSavedMatch *self);
/* Whether it is the match that kex_autosave_save_match() was given under this id. */
gboolean kex_saved_match_is (KexSavedMatch *self, const char *party_id, const char *match_id);

/* "KEX, 8 × 8" */
char *kex_saved_match_dup_title (KexSavedMatch *self);
/* "Ada, Grace, Alan" */
char *kex_saved_match_dup_players (KexSavedMatch *self);
/* "Ada won", "Draw", or for an unfinished one "12 moves played" */
char *kex_saved_match_dup_result (KexSavedMatch *self);
/* "Today, 14:05" */
char *kex_saved_match_dup_date (KexSavedMatch *self);
