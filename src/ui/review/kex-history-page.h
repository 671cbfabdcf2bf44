#pragma once

#include "library/kex-library.h"

#include <adwaita.h>

/* The finished matches, as a whole page with its own header bar. It uses the window's
 * actions `win.back` and `win.toast`.
 *
 * Signal:
 *   review (const KexRecord *record)   a match was chosen and has been loaded */

#define KEX_TYPE_HISTORY_PAGE (kex_history_page_get_type ())
G_DECLARE_FINAL_TYPE (KexHistoryPage, kex_history_page, KEX, HISTORY_PAGE, AdwBin)

GtkWidget *kex_history_page_new (KexLibrary *library);
