#pragma once

#include "library/kex-scoreboard.h"
#include "ui/model/kex-party-colors.h"

#include <gtk/gtk.h>

/* Standings as a table that never changes. Without `colors` the names have no balls. `notes` is
 * NULL, or has a short remark or NULL for each row. */
GtkWidget *kex_score_grid_new (const KexScoreboard *board, KexPartyColors *colors,
                               const GPtrArray *notes);

/* Its cells, for other tables of scores. */
GtkWidget *kex_place_label_new (guint place, gboolean earned);
GtkWidget *kex_name_label_new (const char *name);
GtkWidget *kex_score_ball_new (const KexScoreRow *row, KexPartyColors *colors);
/* The ball, the name and the note. */
GtkWidget *kex_name_cell_new (const KexScoreRow *row, KexPartyColors *colors, const char *note);
GtkWidget *kex_number_label_new (guint number, const char *css_class);
GtkWidget *kex_column_title_new (const char *title);

/* Asks where, and writes it there as CSV. */
void kex_scoreboard_save_as (const KexScoreboard *board, GtkWidget *parent);
