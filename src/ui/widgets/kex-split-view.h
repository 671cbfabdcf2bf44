#pragma once

#include <gtk/gtk.h>

/* Its first child is the content, and its second a side panel. Where both do not fit, the panel
 * folds away, and slides over the content when asked. Libadwaita 1.2 has only a widget for this
 * that later versions deprecate.
 *
 * Properties: folded (read-only), show-side (whether a folded panel is out). */
#define KEX_TYPE_SPLIT_VIEW (kex_split_view_get_type ())
G_DECLARE_FINAL_TYPE (KexSplitView, kex_split_view, KEX, SPLIT_VIEW, GtkWidget)

/* Before they grow with the size of text. */
#define KEX_SPLIT_VIEW_FOLD_WIDTH 720
#define KEX_SPLIT_VIEW_SIDE_WIDTH 300

/* The panel can be seen, folded or not. */
gboolean kex_split_view_get_side_visible (KexSplitView *self);
