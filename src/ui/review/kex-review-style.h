#pragma once

#include <gtk/gtk.h>

/* For class_init: sets the template of this folder that is so named, and loads its style sheet. */
void kex_review_style_set_template (GtkWidgetClass *widget_class, const char *name);
