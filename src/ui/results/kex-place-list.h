#pragma once

#include "ui/table/kex-table-view.h"

/* For the result card: every seat's place and points, the series so far, and the biggest chain. */
#define KEX_TYPE_PLACE_LIST (kex_place_list_get_type ())
G_DECLARE_FINAL_TYPE (KexPlaceList, kex_place_list, KEX, PLACE_LIST, GtkBox)

/* `view` is to be an ancestor. */
GtkWidget *kex_place_list_new (KexTableView *view);

/* For someone who is out of a match that goes on: their place. Else NULL. */
char *kex_table_view_dup_own_place (KexTableView *view);
