#pragma once

#include "ui/kex-application.h"
#include "ui/model/kex-intent.h"
#include "ui/party/kex-session-page.h"
#include "ui/widgets/kex-dialogs.h"
#include "ui/widgets/kex-navigator.h"

/* Begins and ends the window's one session, whose page lies just above the first. Before it ends a
 * session, it asks if other people would be left in the lurch.
 *
 * Signals:
 *   changed ()   the session has ended, or another table may be waiting for the person */
#define KEX_TYPE_LAUNCHER (kex_launcher_get_type ())
G_DECLARE_FINAL_TYPE (KexLauncher, kex_launcher, KEX, LAUNCHER, GObject)

/* `navigator` has its first page, and must last until kex_launcher_stop(). */
KexLauncher *kex_launcher_new (KexApplication *application, KexNavigator *navigator);

/* NULL without a session. */
KexSessionPage *kex_launcher_get_page (KexLauncher *self);
void kex_launcher_begin (KexLauncher *self, KexIntent *intent);
/* Begins the last one again, without asking. */
void kex_launcher_retry (KexLauncher *self);
void kex_launcher_leave (KexLauncher *self);
/* Calls `proceed` with `object`: at once, unless there is a reason to ask. */
void kex_launcher_confirm (KexLauncher *self, KexConfirmedFunc proceed, gpointer object);
/* Leaves without asking, and begins nothing that was waiting for that. */
void kex_launcher_stop (KexLauncher *self);
