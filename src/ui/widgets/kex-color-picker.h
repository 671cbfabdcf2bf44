#pragma once

#include <adwaita.h>

/* Chooses the colour in which this computer shows one player. A choice applies at once. */
#define KEX_TYPE_COLOR_PICKER (kex_color_picker_get_type ())
G_DECLARE_FINAL_TYPE (KexColorPicker, kex_color_picker, KEX, COLOR_PICKER, AdwBin)

/* `shown` is the player's colour now. */
GtkWidget *kex_color_picker_new (const char *identity, const GdkRGBA *shown);
