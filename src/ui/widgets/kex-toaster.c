#include "ui/widgets/kex-toaster.h"

#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-split-view.h"
#include "ui/widgets/kex-widgets.h"

#define HEADER_HEIGHT 46
#define MIN_SHOW_MS 4000
#define MS_PER_CHARACTER 40

struct _KexToaster
{
  AdwBin parent_instance;

  GtkLabel *toast;
  guint hide_source;
};

G_DEFINE_FINAL_TYPE (KexToaster, kex_toaster, ADW_TYPE_BIN)

static gboolean
place_toast (GtkWidget *overlay, GtkWidget *toast, GdkRectangle *area)
{
  const int width = gtk_widget_get_width (overlay);
  const gboolean wide = width >= kex_widget_scale_by_text (overlay, KEX_SPLIT_VIEW_FOLD_WIDTH);
  const int room = wide ? kex_widget_scale_by_text (overlay, KEX_SPLIT_VIEW_SIDE_WIDTH) : width;
  const int start = gtk_widget_get_direction (overlay) == GTK_TEXT_DIR_RTL ? 0 : width - room;

  gtk_widget_measure (toast, GTK_ORIENTATION_HORIZONTAL, -1, NULL, &area->width, NULL, NULL);
  area->width = MIN (area->width, room);
  gtk_widget_measure (toast, GTK_ORIENTATION_VERTICAL, area->width, NULL, &area->height, NULL,
                      NULL);
  area->x = start + (room - area->width) / 2;
  area->y = wide ? HEADER_HEIGHT : 0;
  return TRUE;
}

static void
hide (gpointer toaster)
{
  KexToaster *self = toaster;

  self->hide_source = 0;
  kex_label_set_optional (self->toast, NULL);
}

static void
kex_toaster_dispose (GObject *object)
{
  g_clear_handle_id (&KEX_TOASTER (object)->hide_source, g_source_remove);

  G_OBJECT_CLASS (kex_toaster_parent_class)->dispose (object);
}

static void
kex_toaster_class_init (KexToasterClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_toaster_dispose;
}

static void
kex_toaster_init (KexToaster *self)
{
  self->toast = g_object_new (GTK_TYPE_LABEL, "visible", FALSE, "can-target", FALSE, "wrap", TRUE,
                              "wrap-mode", PANGO_WRAP_WORD_CHAR, "justify", GTK_JUSTIFY_CENTER,
                              "css-classes", (const char *[]){ "toast", NULL }, NULL);
}

KexToaster *
kex_toaster_new (GtkWidget *content)
{
  g_return_val_if_fail (GTK_IS_WIDGET (content), NULL);

  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", content, NULL);
  KexToaster *self = g_object_new (KEX_TYPE_TOASTER, "child", overlay, NULL);

  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->toast));
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place_toast), NULL);
  return self;
}

void
kex_toaster_show (KexToaster *self, const char *text)
{
  g_return_if_fail (KEX_IS_TOASTER (self) && text != NULL);

  g_clear_handle_id (&self->hide_source, g_source_remove);
  self->hide_source =
      g_timeout_add_once (MIN_SHOW_MS + MS_PER_CHARACTER * g_utf8_strlen (text, -1), hide, self);
  kex_label_set_optional (self->toast, text);
  kex_speech_announce (GTK_WIDGET (self), text);
}
