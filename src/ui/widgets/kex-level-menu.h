#pragma once

#include "client/kex-party.h"

#include <gio/gio.h>

/* Replaces the menu's items by rows of numbers: the levels that the party's host has, or all
 * without a party. The action gets a level's id. */
void kex_menu_set_levels (GMenu *menu, const char *action, KexParty *party, const KexGame *game);
