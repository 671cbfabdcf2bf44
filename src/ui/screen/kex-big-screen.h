#pragma once

#include "session/kex-session.h"
#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The party for a whole room to look at: how to join, the tables, the standings or the round, and
 * the party's chat. */
#define KEX_TYPE_BIG_SCREEN (kex_big_screen_get_type ())
G_DECLARE_FINAL_TYPE (KexBigScreen, kex_big_screen, KEX, BIG_SCREEN, AdwBin)

/* One that is `narrow` puts its parts one below the other, and scrolls. */
GtkWidget *kex_big_screen_new (KexSession *session, KexPartyColors *colors, gboolean narrow);
