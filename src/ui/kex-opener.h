#pragma once

#include <gtk/gtk.h>

/* Reads the records and invite links that are opened, pasted or dropped. Of several files it takes
 * one at a time, and the others wait.
 *
 * Signals:
 *   review (const KexRecord *record)
 *   begin (KexIntent *intent)       the person wants to play on
 *   join (const char *text)         it has an invite link: ask the person first
 *   changed ()                      another number of files is waiting */
#define KEX_TYPE_OPENER (kex_opener_get_type ())
G_DECLARE_FINAL_TYPE (KexOpener, kex_opener, KEX, OPENER, GObject)

/* Takes what is dropped on `window`, and shows its dialogs there. */
KexOpener *kex_opener_new (GtkWindow *window);

void kex_opener_open (KexOpener *self, GFile *const *files, guint n_files);
void kex_opener_choose_files (KexOpener *self);
void kex_opener_paste (KexOpener *self);

guint kex_opener_count_waiting (KexOpener *self);
void kex_opener_open_next (KexOpener *self);
void kex_opener_forget_waiting (KexOpener *self);
