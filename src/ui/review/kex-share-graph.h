#pragma once

#include "review/kex-review.h"
#include "ui/boards/kex-palette.h"

#include <gtk/gtk.h>

/* Each seat's share of the board, or its chance of winning, over a whole match: stacked bands under
 * a caption, with the turning points and the shown position marked. Dragging in it moves that
 * position. */

#define KEX_TYPE_SHARE_GRAPH (kex_share_graph_get_type ())
G_DECLARE_FINAL_TYPE (KexShareGraph, kex_share_graph, KEX, SHARE_GRAPH, GtkWidget)

typedef enum
{
  KEX_SHARE_MATERIAL,
  KEX_SHARE_CHANCE, /* stays empty until the analysis is done */
} KexShareKind;

/* Once. The value of `position` is a number of actions. */
void kex_share_graph_set_review (KexShareGraph *self, KexShareKind kind, KexReview *review,
                                 KexPalette *palette, GtkAdjustment *position);
