#pragma once

#include <gtk/gtk.h>

/* Lays its children out in columns of one width, as many as fit, keeping rows evenly filled. Unlike
 * GtkFlowBox it adds no focusable wrappers. Add children with gtk_widget_set_parent().
 *
 * Properties: column-width (the least worth having, at normal text size), spacing. */
#define KEX_TYPE_COLUMNS (kex_columns_get_type ())
G_DECLARE_FINAL_TYPE (KexColumns, kex_columns, KEX, COLUMNS, GtkWidget)
