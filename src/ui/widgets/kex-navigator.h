#pragma once

#include <adwaita.h>

/* A stack of pages, of which the top one is shown. A page that is popped is destroyed. */
#define KEX_TYPE_NAVIGATOR (kex_navigator_get_type ())
G_DECLARE_FINAL_TYPE (KexNavigator, kex_navigator, KEX, NAVIGATOR, AdwBin)

void kex_navigator_push (KexNavigator *self, GtkWidget *page);
/* The first page always stays. */
void kex_navigator_pop (KexNavigator *self);
/* Pops every page above `page`. */
void kex_navigator_pop_to (KexNavigator *self, GtkWidget *page);
GtkWidget *kex_navigator_get_top (KexNavigator *self);
