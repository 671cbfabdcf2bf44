#include "ui/party/kex-chat-row.h"

#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

struct _KexChatRow
{
  GtkListBoxRow parent_instance;

  GtkLabel *heading;
  GtkLabel *time;
  GtkLabel *text;

  KexChatLine *line;
  KexPartyColors *colors;
};

G_DEFINE_FINAL_TYPE (KexChatRow, kex_chat_row, GTK_TYPE_LIST_BOX_ROW)

static void
update_color (KexChatRow *self)
{
  KexPlayer *player = kex_chat_line_get_player (self->line);
  GdkRGBA color =
      kex_party_colors_get (self->colors, player != NULL ? kex_player_get_identity (player) : NULL);

  kex_label_set_color (self->heading, &color);
}

static void
kex_chat_row_finalize (GObject *object)
{
  KexChatRow *self = KEX_CHAT_ROW (object);

  g_clear_object (&self->line);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_chat_row_parent_class)->finalize (object);
}

static void
kex_chat_row_class_init (KexChatRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_chat_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               KEX_UI_RESOURCE ("party/kex-chat-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, KexChatRow, heading);
  gtk_widget_class_bind_template_child (widget_class, KexChatRow, time);
  gtk_widget_class_bind_template_child (widget_class, KexChatRow, text);
}

static void
kex_chat_row_init (KexChatRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
kex_chat_row_new (KexChatLine *line, KexPartyColors *colors)
{
  g_return_val_if_fail (KEX_IS_CHAT_LINE (line) && KEX_IS_PARTY_COLORS (colors), NULL);

  KexChatRow *self = g_object_new (KEX_TYPE_CHAT_ROW, NULL);
  KexLineKind kind = kex_chat_line_get_kind (line);
  const char *name = kex_chat_line_get_name (line);
  const char *text = kex_chat_line_get_text (line);
  g_autofree char *emote = g_strjoin (" ", name, text, NULL);
  /* Translators: the time of a chat line, for g_date_time_format() */
  g_autofree char *time =
      g_date_time_format (kex_chat_line_get_time (line), C_ ("chat time", "%H:%M"));

  self->line = g_object_ref (line);
  self->colors = g_object_ref (colors);
  gtk_label_set_label (self->heading, kind == KEX_LINE_SAID    ? name
                                      : kind == KEX_LINE_EMOTE ? emote
                                                               : text);
  kex_label_set_optional (self->time, time);
  kex_label_set_optional (self->text, kind == KEX_LINE_SAID ? text : NULL);
  gtk_widget_add_css_class (GTK_WIDGET (self), kind == KEX_LINE_SAID    ? "said"
                                               : kind == KEX_LINE_EMOTE ? "emote"
                                                                        : "event");
  kex_widget_set_css_class (GTK_WIDGET (self), "mention", kex_chat_line_get_mention (line));

  if (kind != KEX_LINE_EVENT)
    {
      g_signal_connect_object (colors, "changed", G_CALLBACK (update_color), self,
                               G_CONNECT_SWAPPED);
      g_signal_connect_object (adw_style_manager_get_default (), "notify::dark",
                               G_CALLBACK (update_color), self, G_CONNECT_SWAPPED);
      update_color (self);
    }
  return GTK_WIDGET (self);
}
