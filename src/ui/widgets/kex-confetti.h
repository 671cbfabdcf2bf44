#pragma once

#include <adwaita.h>

#define KEX_TYPE_CONFETTI (kex_confetti_get_type ())
G_DECLARE_FINAL_TYPE (KexConfetti, kex_confetti, KEX, CONFETTI, GtkWidget)

/* Celebrates over everything in the overlay for a moment, unless animations are switched off. */
void kex_confetti_throw (GtkOverlay *overlay);
