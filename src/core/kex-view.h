#pragma once

#include "core/kex-match.h"

/* A match as a guest without rules needs it. docs/views.md has the format. */

typedef enum
{
  KEX_VIEW_PLAIN = 0,
  KEX_VIEW_TRACE = 1 << 0, /* what the last move set off */
  KEX_VIEW_MOVES = 1 << 1, /* the legal moves, and why others are refused */
} KexViewFlags;

/* An a{sv} that is not floating, and that json_gvariant_serialize() makes an object of. It replays
 * the log, so make one for each change and not for each guest. */
GVariant *kex_match_dup_view (const KexMatch *self, KexViewFlags flags);

/* For the games: each adds one member to an a{sv}. */
void kex_view_add_number (GVariantBuilder *view, const char *name, guint number);
void kex_view_add_text (GVariantBuilder *view, const char *name, const char *text);
/* Takes `value` if it is floating. */
void kex_view_add (GVariantBuilder *view, const char *name, GVariant *value);
/* Lists are words between single spaces: they cost far less to send than arrays. */
void kex_view_append_word (GString *list, const char *word);
