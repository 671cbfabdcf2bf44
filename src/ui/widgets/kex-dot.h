#pragma once

#include <gtk/gtk.h>

/* A disc of one colour, as large as CSS makes it. */
#define KEX_TYPE_DOT (kex_dot_get_type ())
G_DECLARE_FINAL_TYPE (KexDot, kex_dot, KEX, DOT, GtkWidget)

void kex_dot_set_color (KexDot *self, const GdkRGBA *color);
/* Makes it the ball of a player with that look. */
void kex_dot_set_symbol (KexDot *self, guint symbol);
