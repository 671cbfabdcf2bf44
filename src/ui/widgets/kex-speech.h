#pragma once

#include <gtk/gtk.h>

/* Has screen readers say `text`, in the window that `widget` is in. */
void kex_speech_announce (GtkWidget *widget, const char *text);

/* The rest mends what older GTK tells screen readers. With a later one, these do nothing. */

/* From now on, no button is spoken as “_Start Start” or as “GtkImage Back”. */
void kex_speech_mend_buttons (void);
/* Keeps a page without a name from being spoken as “GtkStackPage”. */
void kex_speech_mend_page (GtkStackPage *page);
