#pragma once

#include "ui/table/kex-table-view.h"
#include "ui/widgets/kex-banner.h"

/* What a person can do at a table, as the actions "table.*", each enabled only while it makes
 * sense. */
#define KEX_TYPE_TABLE_ACTIONS (kex_table_actions_get_type ())
G_DECLARE_FINAL_TYPE (KexTableActions, kex_table_actions, KEX, TABLE_ACTIONS, GSimpleActionGroup)

KexTableActions *kex_table_actions_new (KexTableView *view);

/* What the table waits for, if that deserves a banner. Returns the notice's text, or NULL. */
char *kex_table_actions_dup_notice (KexTableActions *self, KexNotice *notice);
