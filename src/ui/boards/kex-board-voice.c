#include "ui/boards/kex-board-voice.h"

#include "ui/boards/kex-playback.h"
#include "ui/widgets/kex-speech.h"

#define MAX_ANNOUNCED_MOVES 8
#define BUBBLE_MS 3000
#define BUBBLE_GAP 4

struct _KexBoardVoice
{
  GtkWidget parent_instance;

  GtkWidget *bubble;
  GtkLabel *label;
  GtkWidget *anchor; /* weak */
  guint timeout;
};

G_DEFINE_FINAL_TYPE (KexBoardVoice, kex_board_voice, GTK_TYPE_WIDGET)

static void
kex_board_voice_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  KexBoardVoice *self = KEX_BOARD_VOICE (widget);
  graphene_rect_t cell = GRAPHENE_RECT_INIT (0, 0, 0, 0);
  GtkAllocation box = { 0 };
  int least = 0;

  if (!gtk_widget_get_visible (self->bubble))
    return;

  gtk_widget_measure (self->bubble, GTK_ORIENTATION_HORIZONTAL, -1, &least, &box.width, NULL, NULL);
  box.width = MAX (least, MIN (box.width, width));
  gtk_widget_measure (self->bubble, GTK_ORIENTATION_VERTICAL, box.width, NULL, &box.height, NULL,
                      NULL);

  if (self->anchor != NULL && gtk_widget_compute_bounds (self->anchor, widget, &cell))
    {
      box.x = (int) (cell.origin.x + (cell.size.width / 2)) - (box.width / 2);
      box.x = MAX (0, MIN (box.x, width - box.width));
      box.y = (int) cell.origin.y - BUBBLE_GAP - box.height;
      if (box.y < 0)
        box.y = (int) (cell.origin.y + cell.size.height) + BUBBLE_GAP;
    }

  gtk_widget_size_allocate (self->bubble, &box, -1);
}

static void
kex_board_voice_dispose (GObject *object)
{
  KexBoardVoice *self = KEX_BOARD_VOICE (object);

  g_clear_handle_id (&self->timeout, g_source_remove);
  g_clear_weak_pointer (&self->anchor);
  g_clear_pointer (&self->bubble, gtk_widget_unparent);

  G_OBJECT_CLASS (kex_board_voice_parent_class)->dispose (object);
}

static void
kex_board_voice_class_init (KexBoardVoiceClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = kex_board_voice_dispose;
  widget_class->size_allocate = kex_board_voice_size_allocate;

  gtk_widget_class_set_css_name (widget_class, "board-voice");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_STATUS);
}

static void
kex_board_voice_init (KexBoardVoice *self)
{
  self->label = g_object_new (GTK_TYPE_LABEL, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR,
                              "max-width-chars", 36, "justify", GTK_JUSTIFY_CENTER, "margin-start",
                              6, "margin-end", 6, NULL);
  self->bubble = g_object_new (GTK_TYPE_BOX, "css-classes",
                               (const char *[]){ "osd", "toolbar", NULL }, "visible", FALSE, NULL);
  gtk_box_append (GTK_BOX (self->bubble), GTK_WIDGET (self->label));
  gtk_widget_set_parent (self->bubble, GTK_WIDGET (self));
  gtk_widget_set_can_target (GTK_WIDGET (self), FALSE);
}

void
kex_board_voice_announce (KexBoardVoice *self, const char *text)
{
  g_return_if_fail (KEX_IS_BOARD_VOICE (self));

  gtk_accessible_update_property (GTK_ACCESSIBLE (self), GTK_ACCESSIBLE_PROPERTY_LABEL, text, -1);
  kex_speech_announce (GTK_WIDGET (self), text);
}

void
kex_board_voice_announce_moves (KexBoardVoice *self, const KexGame *game, KexPalette *palette,
                                const GArray *moves)
{
  g_autoptr (GString) text = g_string_new (NULL);

  g_return_if_fail (KEX_IS_BOARD_VOICE (self) && moves->len > 0);

  for (guint i = moves->len - MIN (moves->len, MAX_ANNOUNCED_MOVES); i < moves->len; i++)
    {
      const KexPlayedMove *move = &g_array_index (moves, KexPlayedMove, i);
      g_autofree char *outcome = game->describe_move (&move->before, move->action.move);

      if (text->len > 0)
        g_string_append (text, ". ");
      g_string_append_printf (text, "%s, %s", kex_palette_get_name (palette, move->action.seat),
                              outcome);
    }
  kex_board_voice_announce (self, text->str);
}

static gboolean
on_timeout (gpointer data)
{
  KexBoardVoice *self = data;

  self->timeout = 0;
  kex_board_voice_hide (self);
  return G_SOURCE_REMOVE;
}

void
kex_board_voice_explain (KexBoardVoice *self, GtkWidget *cell, const char *text)
{
  g_return_if_fail (KEX_IS_BOARD_VOICE (self));

  kex_board_voice_hide (self);
  g_set_weak_pointer (&self->anchor, cell);
  gtk_label_set_text (self->label, text);
  gtk_widget_set_visible (self->bubble, TRUE);
  self->timeout = g_timeout_add (BUBBLE_MS, on_timeout, self);
  kex_board_voice_announce (self, text);
}

void
kex_board_voice_hide (KexBoardVoice *self)
{
  g_return_if_fail (KEX_IS_BOARD_VOICE (self));

  g_clear_handle_id (&self->timeout, g_source_remove);
  gtk_widget_set_visible (self->bubble, FALSE);
}
