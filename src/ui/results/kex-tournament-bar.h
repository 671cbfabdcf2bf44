#pragma once

#include "ui/table/kex-table-view.h"

/* While a tournament runs: which round it is, what comes next, and the time until then. */
#define KEX_TYPE_TOURNAMENT_BAR (kex_tournament_bar_get_type ())
G_DECLARE_FINAL_TYPE (KexTournamentBar, kex_tournament_bar, KEX, TOURNAMENT_BAR, GtkBox)

/* One that is `personal` speaks to the people at this computer, and has their buttons. */
GtkWidget *kex_tournament_bar_new (KexParty *party, gboolean personal);
/* The table on show, or NULL. The bar keeps out of the way of a tournament's match. */
void kex_tournament_bar_set_view (KexTournamentBar *self, KexTableView *view);
