#pragma once

#include "library/kex-past-standings.h"

#include <adwaita.h>

/* The standings of earlier parties and tournaments, one at a time. */
#define KEX_TYPE_PAST_STANDINGS_WINDOW (kex_past_standings_window_get_type ())
G_DECLARE_FINAL_TYPE (KexPastStandingsWindow, kex_past_standings_window, KEX, PAST_STANDINGS_WINDOW,
                      AdwWindow)

void kex_past_standings_window_show (KexKeyStore *store, GtkWidget *parent);
