#include "ui/widgets/kex-qr-code.h"

#include <qrencode.h>

/* The blank margin that the standard asks for, in modules. */
#define QUIET_ZONE 4
#define CORNER_RADIUS 2

struct _KexQrCode
{
  GtkWidget parent_instance;

  QRcode *code; /* NULL without a text, or with one that is too long */
};

G_DEFINE_FINAL_TYPE (KexQrCode, kex_qr_code, GTK_TYPE_WIDGET)

static gboolean
is_dark (const QRcode *code, int column, int row)
{
  return column < code->width && (code->data[row * code->width + column] & 1) != 0;
}

static void
draw_modules (const QRcode *code, GtkSnapshot *snapshot, int left, int top, int unit)
{
  static const GdkRGBA ink = { 0.04F, 0.05F, 0.12F, 1 };

  for (int row = 0; row < code->width; row++)
    for (int column = 0; column < code->width; column++)
      {
        const int first = column;

        while (is_dark (code, column, row))
          column++;
        if (column > first)
          gtk_snapshot_append_color (snapshot, &ink,
                                     &GRAPHENE_RECT_INIT (left + first * unit, top + row * unit,
                                                          (column - first) * unit, unit));
      }
}

/* Every module is a whole number of pixels, so no edge is blurred. */
static void
kex_qr_code_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  static const GdkRGBA paper = { 1, 1, 1, 1 };
  const QRcode *code = KEX_QR_CODE (widget)->code;
  const int side = MIN (gtk_widget_get_width (widget), gtk_widget_get_height (widget));
  const int left = (gtk_widget_get_width (widget) - side) / 2;
  const int top = (gtk_widget_get_height (widget) - side) / 2;
  GskRoundedRect sheet;
  int unit, margin;

  if (code == NULL)
    return;

  unit = side / (code->width + 2 * QUIET_ZONE);
  margin = (side - unit * code->width) / 2;
  gsk_rounded_rect_init_from_rect (&sheet, &GRAPHENE_RECT_INIT (left, top, side, side),
                                   (float) (CORNER_RADIUS * unit));
  gtk_snapshot_push_rounded_clip (snapshot, &sheet);
  gtk_snapshot_append_color (snapshot, &paper, &sheet.bounds);
  gtk_snapshot_pop (snapshot);
  draw_modules (code, snapshot, left + margin, top + margin, unit);
}

static void
kex_qr_code_finalize (GObject *object)
{
  g_clear_pointer (&KEX_QR_CODE (object)->code, QRcode_free);

  G_OBJECT_CLASS (kex_qr_code_parent_class)->finalize (object);
}

static void
kex_qr_code_class_init (KexQrCodeClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = kex_qr_code_finalize;
  widget_class->snapshot = kex_qr_code_snapshot;
  gtk_widget_class_set_css_name (widget_class, "qrcode");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
kex_qr_code_init (KexQrCode *self)
{
}

void
kex_qr_code_set_text (KexQrCode *self, const char *text)
{
  g_return_if_fail (KEX_IS_QR_CODE (self));
  g_return_if_fail (text != NULL);

  g_clear_pointer (&self->code, QRcode_free);
  self->code = QRcode_encodeString8bit (text, 0, QR_ECLEVEL_M);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}
