#pragma once

#include "core/record/kex-record.h"

#define KEX_TAG_FORMAT "Format"
#define KEX_TAG_GAME "Game"
#define KEX_TAG_SEATS "Seats"

/* Followed by two hex digits and "}", this stands for a control character in a tag's value. Unlike
 * "\n", nobody types it by accident. */
#define KEX_CONTROL_ESCAPE "\\x{"

/* Whether the tag is written from the setup rather than kept. */
gboolean kex_record_is_setup_tag (const KexGame *game, const char *name);

/* The length in bytes of the result that `text` begins with, such as "1-0" or "*"; 0 if none. */
gsize kex_record_measure_result (const char *text);
/* A sentence if the match does not end in that result, else NULL. */
char *kex_record_dup_contradiction (const KexMatch *match, const char *stated);

/* Takes and gives text as from kex_scanner_decode(). */
char *kex_record_dup_unwrapped (const char *wrapped);
