#pragma once

#include <gtk/gtk.h>

/* A QR code, as large as fits, and dark on light in any style: some cameras read no other. CSS
 * gives `qrcode` its least size. */
#define KEX_TYPE_QR_CODE (kex_qr_code_get_type ())
G_DECLARE_FINAL_TYPE (KexQrCode, kex_qr_code, KEX, QR_CODE, GtkWidget)

void kex_qr_code_set_text (KexQrCode *self, const char *text);
