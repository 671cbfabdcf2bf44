#pragma once

#include "session/kex-session.h"

#include <adwaita.h>

/* The first page. It asks for a saved or a nearby game by the signal "begin" (KexIntent). */
#define KEX_TYPE_START_PAGE (kex_start_page_get_type ())
G_DECLARE_FINAL_TYPE (KexStartPage, kex_start_page, KEX, START_PAGE, AdwBin)

GtkWidget *kex_start_page_new (KexProfile *profile);
/* Call it once. */
void kex_start_page_show_nearby (KexStartPage *self, KexNearbyList *nearby);
