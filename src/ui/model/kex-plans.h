#pragma once

#include "client/kex-party.h"
#include "client/kex-plan.h"

#include <gio/gio.h>

/* The plans that the window starts from. */

/* The last plan remembered for that kind of game, or the default if it makes no sense any more. */
void kex_plans_recall (GSettings *settings, gboolean network, KexPlan *plan);
void kex_plans_remember (GSettings *settings, gboolean network, const KexPlan *plan);

/* The level that the player has fixed for a game. FALSE, or NULL, leaves it to their results. */
gboolean kex_plans_get_chosen_level (GSettings *settings, const KexGame *game, KexLevel *level);
void kex_plans_choose_level (GSettings *settings, const KexGame *game, const KexLevel *level);
/* For bots that fill seats: the fixed level, or the game's default. */
KexLevel kex_plans_get_level (GSettings *settings, const KexGame *game);
/* The nearest level that the party's host has. Without a party, that is `level` itself. */
KexLevel kex_plans_fit_level (KexParty *party, const KexGame *game, KexLevel level);
/* One click: the profile's owner, moving first, against a bot. */
void kex_plans_quick (const KexGame *game, KexLevel level, KexPlan *plan);

/* Keeps the seats that still fit. New ones are like the last; after a person come `level` bots. */
void kex_plans_change_setup (KexPlan *plan, const KexSetup *setup, KexLevel level);
/* The most seats that the setup's game and variant allow. */
guint kex_plans_max_seats (const KexSetup *setup);

/* The first person is the profile's owner. KEX_NO_SEAT if there is none. */
guint kex_plans_find_own_seat (const KexPlan *plan);
/* For a person whom nobody has named. */
char *kex_plans_dup_default_name (guint seat);
/* Makes an edited plan ready to play: only the first person has the empty name of the owner. */
void kex_plans_settle_names (KexPlan *plan);
