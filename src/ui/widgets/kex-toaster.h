#pragma once

#include <adwaita.h>

/* Shows one toast at a time over its content, clear of any board: at the top of the side panel, or
 * over the header bar where the window is too narrow to have one. Clicks go through it. AdwToast
 * stays at the bottom, and in libadwaita 1.2 cuts off a text that needs two lines. */
#define KEX_TYPE_TOASTER (kex_toaster_get_type ())
G_DECLARE_FINAL_TYPE (KexToaster, kex_toaster, KEX, TOASTER, AdwBin)

KexToaster *kex_toaster_new (GtkWidget *content);
/* The text is plain. */
void kex_toaster_show (KexToaster *self, const char *text);
