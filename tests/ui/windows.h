#pragma once

/* Widgets in a real window, and finding what they show. */

#include "library/kex-profile.h"

#include <adwaita.h>

/* Begins main(), and returns a new profile whose settings are the process's. */
KexProfile *init_window_test (int *argc, char ***argv);

/* In a window of its own, 600 high. Returns `page`. */
GtkWidget *present (GtkWidget *page, int width);
void close_page (GtkWidget *page);

/* The first widget on show, from `widget` down, that matches; or NULL. */
typedef gboolean (*Matcher) (GtkWidget *widget, const char *text);
GtkWidget *find (GtkWidget *widget, Matcher matches, const char *text);
gboolean is_a (GtkWidget *widget, const char *type);
gboolean says (GtkWidget *widget, const char *text);
