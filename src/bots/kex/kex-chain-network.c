#include "bots/kex/kex-chain-network.h"

#include "kex-chain-weights.h"

#include <gio/gio.h>

/* A file is this line, then the members of KexChainNetwork in little-endian order. */
#define SIGNATURE "KEX network 1\n"
#define SIGNATURE_SIZE (sizeof SIGNATURE - 1)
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
swap_if_big_endian (guint8 *network)
{
  const gsize head = G_STRUCT_OFFSET (KexChainNetwork, head);

  if (G_BYTE_ORDER == G_LITTLE_ENDIAN)
    return;

  reverse_each (network, head, sizeof (gint16));
  reverse_each (network + head, sizeof (KexChainNetworkHead), sizeof (float));
}

KexChainNetwork *
kex_chain_network_new (void)
{
  return g_aligned_alloc0 (1, sizeof (KexChainNetwork), CACHE_LINE);
}

KexChainNetwork *
kex_chain_network_new_from_bytes (GBytes *bytes, GError **error)
{
  gsize size;
  const char *data = g_bytes_get_data (bytes, &size);
  KexChainNetwork *self;

  if (size != SIGNATURE_SIZE + sizeof *self || memcmp (data, SIGNATURE, SIGNATURE_SIZE) != 0)
    {
      /* For the trainer only, so untranslated. */
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           "Not a KEX network of this version");
      return NULL;
    }

  self = kex_chain_network_new ();
  memcpy (self, data + SIGNATURE_SIZE, sizeof *self);
  swap_if_big_endian ((guint8 *) self);
  return self;
}

GBytes *
kex_chain_network_to_bytes (const KexChainNetwork *self)
{
  GByteArray *file = g_byte_array_new ();

  g_byte_array_append (file, (const guint8 *) SIGNATURE, SIGNATURE_SIZE);
  g_byte_array_append (file, (const guint8 *) self, sizeof *self);
  swap_if_big_endian (file->data + SIGNATURE_SIZE);
  return g_byte_array_free_to_bytes (file);
}

void
kex_chain_network_free (KexChainNetwork *self)
{
  g_aligned_free (self);
}

static KexChainNetwork *
load_shipped (const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) bytes = g_resource_lookup_data (kex_chain_weights_get_resource (), path,
                                                     G_RESOURCE_LOOKUP_FLAGS_NONE, &error);
  KexChainNetwork *self = bytes != NULL ? kex_chain_network_new_from_bytes (bytes, &error) : NULL;

  if (self == NULL)
    g_error ("%s: %s", path, error->message);
  return self;
}

const KexChainNetwork *
kex_chain_network_get_for (guint seats_in)
{
  static const char *const paths[] = { "/kex-chain/duel.weights", "/kex-chain/crowd.weights" };
  static KexChainNetwork *shipped[G_N_ELEMENTS (paths)];
  const guint which = seats_in > 2;

  if (g_once_init_enter (&shipped[which]))
    g_once_init_leave (&shipped[which], load_shipped (paths[which]));
  return shipped[which];
}
