#pragma once

#include <gtk/gtk.h>

/* A button with a picture, a title and a line of detail. */
#define KEX_TYPE_TILE (kex_tile_get_type ())
G_DECLARE_FINAL_TYPE (KexTile, kex_tile, KEX, TILE, GtkButton)

/* `picture` may be NULL. */
GtkWidget *kex_tile_new (GtkWidget *picture, const char *title);
void kex_tile_set_detail (KexTile *self, const char *detail);

/* An icon on a square whose colour is a style class. */
GtkWidget *kex_emblem_new (const char *icon, const char *color);
