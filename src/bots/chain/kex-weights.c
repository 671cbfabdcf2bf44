#include "bots/chain/kex-weights.h"

#include "kex-chain-weights.h"

#include <gio/gio.h>

#define CACHE_LINE 64

static void
reverse_each (guint8 *bytes, gsize size, gsize item_size)
{
  for (gsize item = 0; item < size; item += item_size)
    for (gsize low = item, high = item + item_size - 1; low < high; low++, high--)
      {
        const guint8 byte = bytes[low];

        bytes[low] = bytes[high];
        bytes[high] = byte;
      }
}

static void
swap_if_big_endian (const KexWeightsFormat *format, guint8 *weights)
{
  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    return;

  reverse_each (weights, format->integers_size, sizeof (gint16));
  reverse_each (weights + format->integers_size, format->size - format->integers_size,
                sizeof (float));
}

gpointer
kex_weights_new (const KexWeightsFormat *format)
{
  return g_aligned_alloc0 (1, format->size, CACHE_LINE);
}

gpointer
kex_weights_new_from_bytes (const KexWeightsFormat *format, GBytes *bytes, GError **error)
{
  const gsize start = strlen (format->signature);
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  guint8 *weights;

  if (size != start + format->size || memcmp (data, format->signature, start) != 0)
    {
      /* For the trainer only, so untranslated. */
      g_set_error (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA, "Not a whole “%.*s”",
                   (int) start - 1, format->signature);
      return NULL;
    }

  weights = kex_weights_new (format);
  memcpy (weights, data + start, format->size);
  swap_if_big_endian (format, weights);
  return weights;
}

gpointer
kex_weights_new_shipped (const KexWeightsFormat *format, const char *name)
{
  g_autofree char *path = g_strconcat ("/kex-chain/", name, NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kex_chain_weights_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  gpointer weights = bytes != NULL ? kex_weights_new_from_bytes (format, bytes, &error) : NULL;

  if (weights == NULL)
    g_error ("%s: %s", path, error->message);
  return weights;
}

GBytes *
kex_weights_to_bytes (const KexWeightsFormat *format, gconstpointer weights)
{
  const gsize start = strlen (format->signature);
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) format->signature, (guint) start);
  g_byte_array_append (file, weights, (guint) format->size);
  swap_if_big_endian (format, file->data + start);
  return g_byte_array_free_to_bytes (file);
}
