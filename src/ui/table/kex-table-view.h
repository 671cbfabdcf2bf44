#pragma once

#include "session/kex-session.h"
#include "ui/boards/kex-board.h"

#include <adwaita.h>

/* A table's board, with the result over it. Whatever else shows the state of the match follows this
 * view, and so never gives away a move that is still being played.
 *
 * Signals:
 *   changed ()   the table, the shown match or a name is different */
#define KEX_TYPE_TABLE_VIEW (kex_table_view_get_type ())
G_DECLARE_FINAL_TYPE (KexTableView, kex_table_view, KEX, TABLE_VIEW, AdwBin)

KexTableView *kex_table_view_new (KexSession *session, KexTable *table, KexPalette *palette);

KexSession *kex_table_view_get_session (KexTableView *self);
KexTable *kex_table_view_get_table (KexTableView *self);
KexBoard *kex_table_view_get_board (KexTableView *self);
KexPalette *kex_table_view_get_palette (KexTableView *self);
const KexMatch *kex_table_view_get_shown (KexTableView *self);
/* A KEX_SEAT_BIT() for each seat held at this computer. */
guint64 kex_table_view_get_own_seats (KexTableView *self);
/* Those to call “you”: none in a tournament that several people at this computer play in. */
guint64 kex_table_view_get_addressed_seats (KexTableView *self);
/* A person here is to move, and the board has caught up. */
gboolean kex_table_view_is_own_turn (KexTableView *self);
/* For a puzzle, its best possible score and the player's own; else NULL. */
char *kex_table_view_dup_best_scores (KexTableView *self);
/* The player got a hint, analysis or another aid, so a match that still runs will not be rated. */
void kex_table_view_note_help (KexTableView *self);
