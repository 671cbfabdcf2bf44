#pragma once

#include "ui/boards/kex-palette.h"
#include "ui/kex-application.h"
#include "ui/model/kex-intent.h"

/* The one window: a stack of pages on the start page, with at most one session among them.
 *
 * Actions: win.back, win.toast (s), win.play (s, a game's id), win.new-game, win.host, win.join,
 * win.retry, win.learn, win.history, win.open, win.paste, win.show-help-overlay. */
#define KEX_TYPE_WINDOW (kex_window_get_type ())
G_DECLARE_FINAL_TYPE (KexWindow, kex_window, KEX, WINDOW, AdwApplicationWindow)

KexWindow *kex_window_new (KexApplication *application);
KexWindow *kex_window_of (GtkWidget *widget);
KexProfile *kex_window_get_profile (KexWindow *self);

void kex_window_push (KexWindow *self, GtkWidget *page);

/* Both ask first if other people would be left in the lurch. The first takes `intent`. */
void kex_window_begin (KexWindow *self, KexIntent *intent);
void kex_window_leave (KexWindow *self);
/* Leaves without asking, and goes. */
void kex_window_quit (KexWindow *self);

/* kex-window-records.c */

/* A record, or an invite link. */
void kex_window_open (KexWindow *self, GFile *file);
void kex_window_choose_file (KexWindow *self);
void kex_window_paste (KexWindow *self);
void kex_window_accept_drops (KexWindow *self);
/* `palette` may be NULL. */
void kex_window_review (KexWindow *self, const KexRecord *record, KexPalette *palette,
                        gboolean allow_analysis);
void kex_window_save_as (KexWindow *self, const KexRecord *record);
void kex_window_copy (KexWindow *self, const KexRecord *record);
