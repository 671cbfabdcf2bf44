#pragma once

#include <glib.h>

/* A file of weights is a line that names its format, and then a struct in little-endian order:
 * first its 16-bit integers, then its floats. */
typedef struct
{
  const char *signature;
  gsize integers_size;
  gsize size;
} KexWeightsFormat;

/* All zero, and aligned to a cache line. Free all of these with g_aligned_free(). */
gpointer kex_weights_new (const KexWeightsFormat *format);
gpointer kex_weights_new_from_bytes (const KexWeightsFormat *format, GBytes *bytes, GError **error);
gpointer kex_weights_new_shipped (const KexWeightsFormat *format, const char *name);

GBytes *kex_weights_to_bytes (const KexWeightsFormat *format, gconstpointer weights);
