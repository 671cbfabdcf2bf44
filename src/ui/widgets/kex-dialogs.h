#pragma once

#include <adwaita.h>

/* Message dialogs. All text is plain, never markup. */

/* Asks before something that cannot be taken back. On a yes it calls `confirmed` with `object`,
 * unless that is gone by then. */
typedef void (*KexConfirmedFunc) (gpointer object);
void kex_confirm (GtkWidget *parent, const char *heading, const char *body, const char *verb,
                  KexConfirmedFunc confirmed, gpointer object);

/* The same for a line of text, typed into `entry`, a new GtkEntry or GtkPasswordEntry. */
typedef void (*KexAnsweredFunc) (gpointer object, const char *text);
void kex_prompt (GtkWidget *parent, const char *heading, const char *body, const char *verb,
                 GtkWidget *entry, KexAnsweredFunc answered, gpointer object);

/* Says why something failed, at more length than a toast can. */
void kex_alert (GtkWidget *parent, const char *heading, const char *body);
