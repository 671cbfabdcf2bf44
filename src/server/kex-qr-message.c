#include "server/kex-qr-message.h"

#include <qrencode.h>

#define MAX_LINK_BYTES 300

JsonObject *
kex_qr_message_new (const char *address, const char *party_code)
{
  g_autofree char *link = NULL;
  JsonObject *message;
  JsonArray *rows;
  QRcode *code;

  g_return_val_if_fail (address != NULL && party_code != NULL, NULL);

  link = g_strconcat (address, "#", party_code, NULL);
  code = strlen (link) <= MAX_LINK_BYTES ? QRcode_encodeString8bit (link, 0, QR_ECLEVEL_M) : NULL;
  if (code == NULL)
    return NULL;

  rows = json_array_new ();
  for (int y = 0; y < code->width; y++)
    {
      g_autofree char *row = g_strnfill (code->width, '0');

      for (int x = 0; x < code->width; x++)
        if (code->data[y * code->width + x] & 1)
          row[x] = '1';
      json_array_add_string_element (rows, row);
    }
  QRcode_free (code);

  message = kex_message_new ("qr");
  json_object_set_array_member (message, "rows", rows);
  return message;
}
