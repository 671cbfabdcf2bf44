#pragma once

#include "client/kex-party.h"
#include "library/kex-profile.h"
#include "ui/boards/kex-palette.h"

#include <adwaita.h>

/* The colour of a person in a plan, as a button that opens the picker. The plan and the party
 * (optional) must outlive it. */
#define KEX_TYPE_PLAN_SWATCH (kex_plan_swatch_get_type ())
G_DECLARE_FINAL_TYPE (KexPlanSwatch, kex_plan_swatch, KEX, PLAN_SWATCH, AdwBin)

KexPlanSwatch *kex_plan_swatch_new (const KexPlan *plan, guint seat, KexProfile *profile,
                                    KexParty *party);
/* After the plan has changed. It shows only while a person has the seat. */
void kex_plan_swatch_update (KexPlanSwatch *self);
/* Before the plan is played. Colours are kept by name, and a friend may have picked one first. */
void kex_plan_swatch_settle (KexPlanSwatch *self);
/* Gives its seat the colour that it shows, or without a person the usual one. */
void kex_plan_swatch_fill_palette (KexPlanSwatch *self, KexPalette *palette);
