#pragma once

#include "ui/kex-application.h"

/* Every way into a game. */
#define KEX_TYPE_START_PAGE (kex_start_page_get_type ())
G_DECLARE_FINAL_TYPE (KexStartPage, kex_start_page, KEX, START_PAGE, AdwBin)

GtkWidget *kex_start_page_new (KexApplication *application);
