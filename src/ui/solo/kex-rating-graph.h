#pragma once

#include "library/progress/kex-skill.h"

#include <gtk/gtk.h>

/* A rating before and after each of its results, which must be at least one, over a line for each
 * level. It copies the curve. */
GtkWidget *kex_rating_graph_new (const KexRatingCurve *curve, const KexLadder *ladder);
