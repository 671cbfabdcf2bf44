#pragma once

#include "library/kex-profile.h"

#include <adwaita.h>

/* Small things that every page needs. All text is plain, never markup. */

#define KEX_UI_RESOURCE(name) "/org/kexgame/Kex/" name

/* Names a control that shows no text, for the pointer and for screen readers. */
void kex_widget_set_tooltip_and_label (GtkWidget *widget, const char *name);
/* Names it for screen readers only. */
void kex_widget_set_spoken_name (GtkWidget *widget, const char *name);
void kex_widget_set_css_class (GtkWidget *widget, const char *css_class, gboolean set);
/* A length that grows with the Large Text setting. */
int kex_widget_scale_by_text (GtkWidget *widget, int length);
/* Shows a toast in the window that `widget` is in. */
void kex_widget_toast (GtkWidget *widget, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* For a widget whose children are all its own, in dispose. */
void kex_widget_unparent_children (GtkWidget *widget);

/* For a subclass of AdwBin: `grab_focus` picks the control that gets the focus first. Setting only
 * the class's own would also send the Tab key there, past all the controls before it. */
void kex_bin_class_set_first_focus (GtkWidgetClass *klass,
                                    gboolean (*grab_focus) (GtkWidget *widget));

/* Shows `child`, and hides the others from screen readers, which GTK 4.8 does not. */
void kex_stack_show (GtkStack *stack, GtkWidget *child);
void kex_stack_show_named (GtkStack *stack, const char *name);

/* Makes a click anywhere on the row press the button, which keeps its own name for screen readers.
 * Later libadwaita would name it after the row. */
void kex_row_set_button (AdwActionRow *row, GtkWidget *button);

/* A flat one, for a row. */
GtkWidget *kex_icon_button_new (const char *icon, const char *name);

/* Hides the label if `text` is NULL or empty. */
void kex_label_set_optional (GtkLabel *label, const char *text);
/* Colours the label so that it can be read in the present style. */
void kex_label_set_color (GtkLabel *label, const GdkRGBA *color);
/* Shows a count of unread messages, or nothing if it is 0, and has the badge's button speak it. */
void kex_badge_set_count (GtkLabel *badge, GtkWidget *button, guint count);

/* Makes the entry show and change the name of the profile's owner. A change counts once it is
 * complete, on Enter or on leaving the entry, and an empty name is none. */
void kex_editable_bind_player_name (GtkEditable *editable, KexProfile *profile);
