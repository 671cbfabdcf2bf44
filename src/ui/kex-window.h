#pragma once

#include "ui/kex-application.h"
#include "ui/model/kex-intent.h"

/* The one window: a stack of pages on the start page, with at most one session among them. Pages do
 * not know its type. They ask by their own signals, and by these actions:
 *
 *   win.back, win.toast (s), win.learn, win.history, win.show-help-overlay
 *   win.play (s, a game's id), win.new-game, win.host, win.join, win.retry, win.leave
 *   win.new-table, win.review-table, win.return (to the table that waits for this computer)
 *   win.open, win.paste, win.open-next, win.forget-files */
#define KEX_TYPE_WINDOW (kex_window_get_type ())
G_DECLARE_FINAL_TYPE (KexWindow, kex_window, KEX, WINDOW, AdwApplicationWindow)

KexWindow *kex_window_new (KexApplication *application);

/* Asks first if other people would be left in the lurch. */
void kex_window_begin (KexWindow *self, KexIntent *intent);
/* Each is a record, or an invite link. */
void kex_window_open (KexWindow *self, GFile *const *files, guint n_files);
/* Leaves without asking, and goes. */
void kex_window_quit (KexWindow *self);
