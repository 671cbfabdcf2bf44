#pragma once

#include "ui/table/kex-table-view.h"
#include "ui/widgets/kex-banner.h"

/* The actions by which a table follows its people, for the group "seating", and what the banner
 * says about them: change-table, pause, resume, play-next, stay-out, force-rematch, and
 * accept-challenge and decline-challenge, which need no table.
 *
 * Signals:
 *   changed ()   a challenge has come or gone */
#define KEX_TYPE_SEATING_ACTIONS (kex_seating_actions_get_type ())
G_DECLARE_FINAL_TYPE (KexSeatingActions, kex_seating_actions, KEX, SEATING_ACTIONS,
                      GSimpleActionGroup)

/* `page` is the parent of dialogs, and must outlive the actions. */
KexSeatingActions *kex_seating_actions_new (KexSession *session, GtkWidget *page);
/* The table on show, or NULL. Call it again whenever the view has changed. */
void kex_seating_actions_set_view (KexSeatingActions *self, KexTableView *view);

/* Each returns the text, or NULL if there is nothing to say, and fills in the buttons. The first
 * goes before the table's other notices: a challenge, a pause, a rematch that waits. The second,
 * Play Next, comes after them. */
char *kex_seating_actions_dup_notice (KexSeatingActions *self, KexNotice *notice);
char *kex_seating_actions_dup_invitation (KexSeatingActions *self, KexNotice *notice);

/* "Ada, Bob and 3 more" */
char *kex_party_dup_names (KexParty *party, const KexIdList *ids, guint most);
