#include "ui/party/kex-chat-tab.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexChatTab
{
  GtkToggleButton parent_instance;

  GtkWidget *lock;
  GtkLabel *title;
  GtkLabel *badge;
  KexChat *chat;
};

G_DEFINE_FINAL_TYPE (KexChatTab, kex_chat_tab, GTK_TYPE_TOGGLE_BUTTON)

static char *
dup_private_name (KexPlayer *peer)
{
  return g_strdup_printf (kex_player_get_browser (peer) ? _ ("Private Chat with %s, Not Encrypted")
                                                        : _ ("Private Chat with %s"),
                          kex_player_get_display_name (peer));
}

static void
update (KexChatTab *self)
{
  KexPlayer *peer = kex_chat_get_peer (self->chat);
  const KexChatKind kind = kex_chat_get_kind (self->chat);
  guint unread = kex_chat_get_unread (self->chat);
  g_autofree char *name = peer != NULL ? dup_private_name (peer)
                                       : g_strdup (kind == KEX_CHAT_TEAM    ? _ ("Team Chat")
                                                   : kind == KEX_CHAT_TABLE ? _ ("Table Chat")
                                                                            : _ ("Party Chat"));

  gtk_label_set_label (self->title, peer != NULL             ? kex_player_get_display_name (peer)
                                    : kind == KEX_CHAT_TEAM  ? C_ ("chat", "Team")
                                    : kind == KEX_CHAT_TABLE ? C_ ("chat", "Table")
                                                             : C_ ("chat", "Everyone"));
  gtk_widget_set_visible (self->lock, peer != NULL && !kex_player_get_browser (peer));
  kex_widget_set_tooltip_and_label (GTK_WIDGET (self), name);
  kex_badge_set_count (self->badge, GTK_WIDGET (self), unread);
  kex_widget_set_css_class (GTK_WIDGET (self->badge), "mention",
                            peer != NULL || kex_chat_get_mentioned (self->chat));
}

static void
kex_chat_tab_finalize (GObject *object)
{
  KexChatTab *self = KEX_CHAT_TAB (object);

  g_clear_object (&self->chat);

  G_OBJECT_CLASS (kex_chat_tab_parent_class)->finalize (object);
}

static void
kex_chat_tab_class_init (KexChatTabClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_chat_tab_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-chat-tab.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexChatTab, lock);
  gtk_widget_class_bind_template_child (widget_class, KexChatTab, title);
  gtk_widget_class_bind_template_child (widget_class, KexChatTab, badge);
}

static void
kex_chat_tab_init (KexChatTab *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

KexChatTab *
kex_chat_tab_new (KexChat *chat)
{
  g_return_val_if_fail (KEX_IS_CHAT (chat), NULL);

  KexChatTab *self = g_object_new (KEX_TYPE_CHAT_TAB, NULL);

  self->chat = g_object_ref (chat);
  g_signal_connect_object (chat, "notify", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  if (kex_chat_get_peer (chat) != NULL)
    g_signal_connect_object (kex_chat_get_peer (chat), "notify::display-name", G_CALLBACK (update),
                             self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

KexChat *
kex_chat_tab_get_chat (KexChatTab *self)
{
  g_return_val_if_fail (KEX_IS_CHAT_TAB (self), NULL);

  return self->chat;
}
