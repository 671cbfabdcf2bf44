#pragma once

#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The board of any table in the party, to look at. It follows the host's previews while it can be
 * seen, so it is never ahead of the boards at the table. Under a host that has none, it is the
 * game's poster.
 *
 * Signal "changed" (): any getter has a new answer, or the table has changed. */
#define KEX_TYPE_LIVE_BOARD (kex_live_board_get_type ())
G_DECLARE_FINAL_TYPE (KexLiveBoard, kex_live_board, KEX, LIVE_BOARD, AdwBin)

KexLiveBoard *kex_live_board_new (KexParty *party, KexTable *table, KexPartyColors *colors,
                                  gboolean animated);

KexPalette *kex_live_board_get_palette (KexLiveBoard *self);
/* NULL while the match is not known. */
const KexMatch *kex_live_board_get_shown (KexLiveBoard *self);
/* The seat to move or the winner, or KEX_NO_SEAT. */
guint kex_live_board_get_lit_seat (KexLiveBoard *self);
/* "Ada’s Turn", "Ada Wins", "2 free seats" */
char *kex_live_board_dup_state (KexLiveBoard *self);
/* The match is over, and this board has yet to show how. */
gboolean kex_live_board_is_ending (KexLiveBoard *self);
/* "Ada, Bob" */
char *kex_live_board_dup_players (KexLiveBoard *self);
