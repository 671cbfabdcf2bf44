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
