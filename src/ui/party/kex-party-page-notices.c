#include "ui/party/kex-party-page-private.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

static char *
dup_reconnecting_notice (KexPartyPage *self, KexNotice *notice)
{
  const GError *error = kex_session_get_error (self->session);
  const char *move = self->view != NULL
                         ? kex_table_get_pending_move (kex_table_view_get_table (self->view))
                         : NULL;
  GString *text = g_string_new (error != NULL ? error->message : _ ("Reconnecting…"));

  if (move != NULL)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, _ ("Your move %s is not confirmed yet."), move);
    }
  if (kex_session_can_continue_here (self->session))
    *notice = (KexNotice){ .buttons = { { _ ("Continue _Here"), "party.continue-here" } } };
  notice->busy = TRUE;
  return g_string_free (text, FALSE);
}

static char *
dup_notice (KexPartyPage *self, KexNotice *notice)
{
  KexTable *table = self->view != NULL ? kex_table_view_get_table (self->view) : NULL;

  if (kex_session_get_state (self->session) == KEX_SESSION_RECONNECTING)
    return dup_reconnecting_notice (self, notice);
  if (table == NULL)
    return NULL;
  if (!self->in_lobby)
    return kex_table_actions_dup_notice (self->actions, notice);
  if (!kex_table_can_move (table) && !kex_table_can_answer (table))
    return NULL;

  *notice = (KexNotice){ .buttons = { { _ ("_Return"), "party.return" } } };
  return g_strdup (_ ("Your table is waiting for you"));
}

void
kex_party_page_update_banner (KexPartyPage *self)
{
  KexNotice notice = { 0 };
  g_autofree char *text = dup_notice (self, &notice);

  notice.text = text;
  kex_banner_show (self->banner, &notice);
}

static void
on_error (KexPartyPage *self, const GError *error)
{
  kex_widget_toast (GTK_WIDGET (self), "%s", error->message);
}

static void
on_host_changed (KexPartyPage *self)
{
  KexPlayer *host = kex_party_get_host (self->party);

  if (kex_session_is_hosting (self->session))
    kex_widget_toast (GTK_WIDGET (self), "%s", _ ("Your computer hosts the party now"));
  else if (host != NULL)
    kex_widget_toast (GTK_WIDGET (self), _ ("%s hosts the party now"),
                      kex_player_get_display_name (host));
}

/* Never the text itself, and nothing on a projector: others may be looking. */
static void
on_line_added (KexPartyPage *self, KexChat *chat, KexChatLine *line)
{
  const char *name = kex_chat_line_get_name (line);

  if (self->presenting || kex_chat_pane_is_showing (kex_side_panel_get_chat (self->side), chat))
    return;

  if (kex_chat_get_kind (chat) == KEX_CHAT_PRIVATE && kex_chat_get_unread (chat) == 1)
    kex_widget_toast (GTK_WIDGET (self), _ ("Private message from %s"), name);
  else if (kex_chat_get_kind (chat) != KEX_CHAT_PRIVATE && kex_chat_line_get_mention (line))
    kex_widget_toast (GTK_WIDGET (self), _ ("%s mentioned you"), name);
}

void
kex_party_page_watch_for_news (KexPartyPage *self)
{
  g_signal_connect_object (self->session, "warning", G_CALLBACK (on_error), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->session, "host-changed", G_CALLBACK (on_host_changed), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "refused", G_CALLBACK (on_error), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (self->party, "line-added", G_CALLBACK (on_line_added), self,
                           G_CONNECT_SWAPPED);
}
