#include "ui/screen/kex-chat-ticker.h"

#include "ui/model/kex-colors.h"
#include "ui/widgets/kex-widgets.h"

#include <glib/gi18n.h>

#define MAX_LINES 14
#define MAX_ROWS_OF_A_LINE 4

struct _KexChatTicker
{
  GtkWidget parent_instance;

  KexChat *chat;
  KexPartyColors *colors;
  gboolean held;
  gboolean stale;
};

G_DEFINE_FINAL_TYPE (KexChatTicker, kex_chat_ticker, GTK_TYPE_WIDGET)

static void
mark_speaker (KexChatTicker *self, GtkLabel *label, KexChatLine *line)
{
  KexPlayer *player = kex_chat_line_get_player (line);
  const GdkRGBA own =
      kex_party_colors_get (self->colors, player != NULL ? kex_player_get_identity (player) : NULL);
  const GdkRGBA color =
      kex_colors_for_text (&own, adw_style_manager_get_dark (adw_style_manager_get_default ()));
  g_autoptr (PangoAttrList) list = pango_attr_list_new ();
  PangoAttribute *attributes[] = {
    pango_attr_weight_new (PANGO_WEIGHT_BOLD),
    pango_attr_foreground_new ((guint16) (color.red * G_MAXUINT16),
                               (guint16) (color.green * G_MAXUINT16),
                               (guint16) (color.blue * G_MAXUINT16)),
  };

  for (gsize i = 0; i < G_N_ELEMENTS (attributes); i++)
    {
      attributes[i]->end_index = (guint) strlen (kex_chat_line_get_name (line));
      pango_attr_list_insert (list, attributes[i]);
    }
  gtk_label_set_attributes (label, list);
}

static GtkWidget *
label_new (KexChatTicker *self, KexChatLine *line)
{
  const KexLineKind kind = kex_chat_line_get_kind (line);
  g_autofree char *said =
      g_strjoin (kind == KEX_LINE_SAID ? ": " : " ", kex_chat_line_get_name (line),
                 kex_chat_line_get_text (line), NULL);
  GtkWidget *label = g_object_new (
      GTK_TYPE_LABEL, "label", kind == KEX_LINE_EVENT ? kex_chat_line_get_text (line) : said,
      "xalign", 0.0, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "ellipsize",
      PANGO_ELLIPSIZE_END, "lines", MAX_ROWS_OF_A_LINE, NULL);

  if (kind == KEX_LINE_EVENT)
    gtk_widget_add_css_class (label, "event");
  else
    mark_speaker (self, GTK_LABEL (label), line);
  return label;
}

static void
update (KexChatTicker *self)
{
  const guint count = g_list_model_get_n_items (G_LIST_MODEL (self->chat));

  self->stale = self->held;
  if (self->held)
    return;

  kex_widget_unparent_children (GTK_WIDGET (self));
  for (guint i = count - MIN (count, MAX_LINES); i < count; i++)
    {
      g_autoptr (KexChatLine) line = g_list_model_get_item (G_LIST_MODEL (self->chat), i);

      gtk_widget_set_parent (label_new (self, line), GTK_WIDGET (self));
    }
  gtk_widget_queue_resize (GTK_WIDGET (self));
}

/* From the bottom up, and only whole lines. */
static void
kex_chat_ticker_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  for (GtkWidget *label = gtk_widget_get_last_child (widget); label != NULL;
       label = gtk_widget_get_prev_sibling (label))
    {
      int least_width, natural;

      gtk_widget_measure (label, GTK_ORIENTATION_HORIZONTAL, -1, &least_width, NULL, NULL, NULL);
      width = MAX (width, least_width);
      gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, width, NULL, &natural, NULL, NULL);
      height -= natural;
      gtk_widget_set_child_visible (label, height >= 0);
      if (height >= 0)
        gtk_widget_size_allocate (label, &(GtkAllocation){ 0, height, width, natural }, -1);
    }
}

static void
kex_chat_ticker_dispose (GObject *object)
{
  KexChatTicker *self = KEX_CHAT_TICKER (object);

  kex_widget_unparent_children (GTK_WIDGET (self));
  g_clear_object (&self->chat);
  g_clear_object (&self->colors);

  G_OBJECT_CLASS (kex_chat_ticker_parent_class)->dispose (object);
}

static void
kex_chat_ticker_class_init (KexChatTickerClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_chat_ticker_dispose;
  widget_class->size_allocate = kex_chat_ticker_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "chatticker");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_LOG);
}

static void
kex_chat_ticker_init (KexChatTicker *self)
{
  gtk_widget_set_vexpand (GTK_WIDGET (self), TRUE);
  kex_widget_set_spoken_name (GTK_WIDGET (self), _ ("Chat"));
}

KexChatTicker *
kex_chat_ticker_new (KexParty *party, KexPartyColors *colors)
{
  KexChatTicker *self;

  g_return_val_if_fail (KEX_IS_PARTY (party) && KEX_IS_PARTY_COLORS (colors), NULL);

  self = g_object_new (KEX_TYPE_CHAT_TICKER, NULL);
  self->chat = g_object_ref (kex_party_get_chat (party));
  self->colors = g_object_ref (colors);
  g_signal_connect_object (self->chat, "items-changed", G_CALLBACK (update), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (colors, "changed", G_CALLBACK (update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object (adw_style_manager_get_default (), "notify::dark", G_CALLBACK (update),
                           self, G_CONNECT_SWAPPED);
  update (self);
  return self;
}

void
kex_chat_ticker_set_held (KexChatTicker *self, gboolean held)
{
  g_return_if_fail (KEX_IS_CHAT_TICKER (self));

  self->held = held;
  if (!held && self->stale)
    update (self);
}
