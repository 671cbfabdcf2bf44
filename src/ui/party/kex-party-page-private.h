#pragma once

#include "ui/party/kex-party-page.h"
#include "ui/party/kex-side-panel.h"
#include "ui/table/kex-table-actions.h"
#include "ui/table/kex-turn-alert.h"
#include "ui/widgets/kex-split-view.h"

struct _KexPartyPage
{
  AdwBin parent_instance;

  AdwHeaderBar *header;
  GtkButton *back_button;
  GtkWidget *header_tools;
  AdwWindowTitle *title;
  AdwBin *turn_title_bin;
  GtkMenuButton *menu_button;
  GtkWidget *side_button;
  GtkLabel *side_badge;
  KexBanner *banner;
  KexSplitView *split;
  AdwBin *side_bin;
  GtkStack *stack;
  AdwBin *lobby_bin;
  AdwBin *waiting_bin;
  GtkWidget *match_box;
  GtkWidget *turn_bar;
  GtkWidget *restore_button;
  AdwBin *turn_bar_bin;
  AdwBin *shares_bin;
  AdwBin *view_bin;
  GtkWidget *bottom_tools;

  KexSession *session;
  KexParty *party; /* the session's */
  KexPartyColors *colors;
  KexSidePanel *side;

  /* The table last shown. It is still followed from the lobby, for as long as it is joined. */
  KexTableView *view;
  KexTableActions *actions;
  KexTurnAlert *alert;
  gboolean in_lobby;
  gboolean presenting;
};

void kex_party_page_update (KexPartyPage *self);
void kex_party_page_show_table (KexPartyPage *self, KexTable *table);
void kex_party_page_show_lobby (KexPartyPage *self);
void kex_party_page_set_presenting (KexPartyPage *self, gboolean presenting);
/* The table that is on show with its match, or NULL. */
KexTable *kex_party_page_get_match_table (KexPartyPage *self);

/* kex-party-page-actions.c */
void kex_party_page_install_actions (GtkWidgetClass *widget_class);
void kex_party_page_enable_actions (KexPartyPage *self);

/* kex-party-page-notices.c */
void kex_party_page_watch_for_news (KexPartyPage *self);
void kex_party_page_update_banner (KexPartyPage *self);
