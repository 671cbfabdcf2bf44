#pragma once

#include "library/kex-profile.h"

#include <adwaita.h>

#define KEX_TYPE_PREFERENCES (kex_preferences_get_type ())
G_DECLARE_FINAL_TYPE (KexPreferences, kex_preferences, KEX, PREFERENCES, AdwWindow)

void kex_preferences_show (GtkWindow *parent, KexProfile *profile);
