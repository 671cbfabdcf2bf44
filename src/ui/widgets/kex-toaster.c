#include "ui/widgets/kex-toaster.h"

#include "ui/widgets/kex-speech.h"
#include "ui/widgets/kex-split-view.h"
#include "ui/widgets/kex-widgets.h"

#define HEADER_HEIGHT 46

struct _KexToaster
{
  AdwBin parent_instance;

  AdwToastOverlay *toasts; /* without content, and so just as large as its toast */
  AdwToast *toast;         /* weak */
};

G_DEFINE_FINAL_TYPE (KexToaster, kex_toaster, ADW_TYPE_BIN)

static gboolean
place_toasts (GtkWidget *overlay, GtkWidget *toasts, GdkRectangle *area)
{
  const int width = gtk_widget_get_width (overlay);

  *area = (GdkRectangle){ .width = width };
  if (width >= kex_widget_scale_by_text (overlay, KEX_SPLIT_VIEW_FOLD_WIDTH))
    {
      area->width = kex_widget_scale_by_text (overlay, KEX_SPLIT_VIEW_SIDE_WIDTH);
      area->x = gtk_widget_get_direction (overlay) == GTK_TEXT_DIR_RTL ? 0 : width - area->width;
      area->y = HEADER_HEIGHT;
    }

  /* The toast overlay's own height ignores wrapping. */
  for (GtkWidget *toast = gtk_widget_get_first_child (toasts); toast != NULL;
       toast = gtk_widget_get_next_sibling (toast))
    {
      int height;

      gtk_widget_measure (toast, GTK_ORIENTATION_VERTICAL, area->width, NULL, &height, NULL, NULL);
      area->height = MAX (area->height, height);
    }
  return TRUE;
}

static void
kex_toaster_dispose (GObject *object)
{
  g_clear_weak_pointer (&KEX_TOASTER (object)->toast);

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
  self->toasts = ADW_TOAST_OVERLAY (adw_toast_overlay_new ());
}

KexToaster *
kex_toaster_new (GtkWidget *content)
{
  g_return_val_if_fail (GTK_IS_WIDGET (content), NULL);

  GtkOverlay *overlay = g_object_new (GTK_TYPE_OVERLAY, "child", content, NULL);
  KexToaster *self = g_object_new (KEX_TYPE_TOASTER, "child", overlay, NULL);

  gtk_overlay_add_overlay (overlay, GTK_WIDGET (self->toasts));
  g_signal_connect (overlay, "get-child-position", G_CALLBACK (place_toasts), NULL);
  return self;
}

void
kex_toaster_show (KexToaster *self, const char *text)
{
  AdwToast *toast = adw_toast_new ("");

  g_return_if_fail (KEX_IS_TOASTER (self));

  /* A toast's own title is markup, and never wraps. */
  adw_toast_set_custom_title (
      toast, g_object_new (GTK_TYPE_LABEL, "label", text, "wrap", TRUE, "wrap-mode",
                           PANGO_WRAP_WORD_CHAR, "max-width-chars", 60, "xalign", 0.0F,
                           "css-classes", (const char *[]){ "heading", NULL }, NULL));
  if (self->toast != NULL)
    adw_toast_dismiss (self->toast);
  g_set_weak_pointer (&self->toast, toast);
  adw_toast_overlay_add_toast (self->toasts, toast);
  kex_speech_announce (GTK_WIDGET (self), text);
}
