#pragma once

#include "client/kex-party.h"

#include <adwaita.h>

/* A dialog that changes a table's game, board, seats and timer between its matches. */
#define KEX_TYPE_TABLE_EDITOR (kex_table_editor_get_type ())
G_DECLARE_FINAL_TYPE (KexTableEditor, kex_table_editor, KEX, TABLE_EDITOR, AdwWindow)

/* It closes when `parent` is no longer shown. */
void kex_table_editor_present (GtkWidget *parent, KexParty *party, KexTable *table);
