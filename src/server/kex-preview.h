#pragma once

#include "server/model/kex-model-table.h"

/* One table's match as those elsewhere may see it: without the moves that the boards at the table
 * are still showing. */
typedef struct KexPreview KexPreview;

/* What a guest has been sent of a preview. Zeroed, it is nothing. */
typedef struct
{
  guint generation; /* a new one begins whenever the log does anything but grow */
  guint length;
} KexPreviewMark;

KexPreview *kex_preview_new (guint table);
void kex_preview_free (KexPreview *self);

/* Keeps the table's last action back for as long as it takes to show. */
void kex_preview_hold (KexPreview *self, const KexModelTable *table);
/* Takes in what is no longer held, and returns whether that was all. */
gboolean kex_preview_catch_up (KexPreview *self, const KexModelTable *table);

/* These need a first kex_preview_catch_up(). */
gboolean kex_preview_is_known (const KexPreview *self, KexPreviewMark mark);
/* Each returns a `preview` message, good until the next call, and moves the mark past it. The
 * first has the next part of the log, and the second a view. */
GBytes *kex_preview_get_actions (KexPreview *self, KexPreviewMark *mark);
GBytes *kex_preview_get_view (KexPreview *self, gboolean with_trace, KexPreviewMark *mark);
