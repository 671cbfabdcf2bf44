#pragma once

#include "library/kex-profile.h"

#include <adwaita.h>

/* Join by Address. Also what a kex:// link opens, so that nothing connects unasked. */
#define KEX_TYPE_JOIN_DIALOG (kex_join_dialog_get_type ())
G_DECLARE_FINAL_TYPE (KexJoinDialog, kex_join_dialog, KEX, JOIN_DIALOG, AdwWindow)

/* `address` fills the entry, and may be NULL. */
void kex_join_dialog_show (GtkWindow *parent, KexProfile *profile, const char *address);
