#pragma once

#include "client/kex-plan.h"

#include <adwaita.h>

/* The one choice that sets up teams.
 *
 * Signal "changed" (): the person has chosen something else. */
#define KEX_TYPE_TEAM_CHOOSER (kex_team_chooser_get_type ())
G_DECLARE_FINAL_TYPE (KexTeamChooser, kex_team_chooser, KEX, TEAM_CHOOSER, AdwBin)

KexTeamChooser *kex_team_chooser_new (void);
/* Offers as many teams as the game has sides. */
void kex_team_chooser_show (KexTeamChooser *self, const KexGame *game, const KexTeamPlan *plan);
KexTeamPlan kex_team_chooser_get_plan (KexTeamChooser *self);
