#pragma once

#include "core/kex-match.h"
#include "ui/boards/kex-palette.h"

#include <gtk/gtk.h>

/* The graph's legend: every seat, with what it has in the shown position. */

#define KEX_TYPE_REVIEW_PLAYERS (kex_review_players_get_type ())
G_DECLARE_FINAL_TYPE (KexReviewPlayers, kex_review_players, KEX, REVIEW_PLAYERS, GtkGrid)

/* Once. */
void kex_review_players_set_seats (KexReviewPlayers *self, const KexSetup *setup,
                                   KexPalette *palette);
void kex_review_players_show (KexReviewPlayers *self, const KexMatch *match);
