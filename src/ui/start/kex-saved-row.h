#pragma once

#include "library/kex-library.h"

#include <adwaita.h>

/* An unfinished game, to continue or discard. */
#define KEX_TYPE_SAVED_ROW (kex_saved_row_get_type ())
G_DECLARE_FINAL_TYPE (KexSavedRow, kex_saved_row, KEX, SAVED_ROW, AdwActionRow)

GtkWidget *kex_saved_row_new (KexLibrary *library, KexSavedMatch *saved);
