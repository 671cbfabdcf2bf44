#pragma once

#include "ui/table/kex-table-view.h"

/* Says how the shown match ended, with Rematch and Review. It hides itself until then. */
#define KEX_TYPE_RESULT_CARD (kex_result_card_get_type ())
G_DECLARE_FINAL_TYPE (KexResultCard, kex_result_card, KEX, RESULT_CARD, AdwBin)

/* The card goes inside the view. */
GtkWidget *kex_result_card_new (KexTableView *view);
