#pragma once

#include "ui/model/kex-party-colors.h"

#include <gtk/gtk.h>

/* The party's tables side by side, as large as they can be. Pressing one makes it fill the wall,
 * and pressing it again brings the others back. More than fit take turns.
 *
 * Signal "changed" (): kex_table_wall_is_ending() may have a new answer. */
#define KEX_TYPE_TABLE_WALL (kex_table_wall_get_type ())
G_DECLARE_FINAL_TYPE (KexTableWall, kex_table_wall, KEX, TABLE_WALL, GtkWidget)

/* One that is `narrow` is for a screen that scrolls, and has a single column. */
KexTableWall *kex_table_wall_new (KexParty *party, KexPartyColors *colors, gboolean narrow);
/* A board has yet to show how its match has ended. */
gboolean kex_table_wall_is_ending (KexTableWall *self);
