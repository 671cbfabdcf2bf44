#pragma once

#include "server/kex-commit-hook.h"
#include "server/kex-guests.h"

/* Sends the previews of all tables to the guests that ask for them, within a budget for each. */
typedef struct KexPreviewFeed KexPreviewFeed;

KexPreviewFeed *kex_preview_feed_new (KexModel *model, KexGuests *guests, KexCommitHook commit);
void kex_preview_feed_free (KexPreviewFeed *self);

void kex_preview_feed_follow_changes (KexPreviewFeed *self);
