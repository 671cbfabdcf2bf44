#pragma once

#include <gtk/gtk.h>

/* Lists the keys. GtkShortcutsWindow would not fit a phone, and is deprecated in later GTK. */
void kex_shortcuts_show (GtkWindow *parent);
