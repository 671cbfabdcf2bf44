#pragma once

#include "client/kex-party.h"
#include "client/kex-plan.h"
#include "library/kex-profile.h"
#include "ui/boards/kex-palette.h"

#include <gtk/gtk.h>

/* Edits one seat of a plan, in place. The plan must outlive the row, and so must the party
 * (optional) whose host is to play its bots.
 *
 * Signals:
 *   changed ()   somebody else is to hold the seat */
#define KEX_TYPE_PLAN_ROW (kex_plan_row_get_type ())
G_DECLARE_FINAL_TYPE (KexPlanRow, kex_plan_row, KEX, PLAN_ROW, GtkListBoxRow)

GtkWidget *kex_plan_row_new (KexPlan *plan, guint seat, KexProfile *profile, KexParty *party);
/* After the plan has changed. */
void kex_plan_row_update (KexPlanRow *self);
/* Before the plan is played. */
void kex_plan_row_settle (KexPlanRow *self);
/* Gives its seat the colour that it will have. */
void kex_plan_row_fill_palette (KexPlanRow *self, KexPalette *palette);
