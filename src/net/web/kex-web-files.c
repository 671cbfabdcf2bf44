#include "net/web/kex-web-files.h"

#include <gio/gio.h>

#define PREFIX "/org/kexgame/Kex/web"
#define ETAG_DIGITS 16

struct _KexWebFiles
{
  GHashTable *by_path; /* every path there is; its KexWebFile is NULL until first asked for */
};

static const struct
{
  const char *suffix;
  const char *type;
  gboolean is_document;
} kinds[] = {
  { ".html", "text/html;charset=utf-8", TRUE }, { ".svg", "image/svg+xml", TRUE },
  { ".css", "text/css;charset=utf-8", FALSE },  { ".js", "text/javascript;charset=utf-8", FALSE },
  { ".json", "application/json", FALSE },       { ".png", "image/png", FALSE },
  { "", "application/octet-stream", FALSE },
};

static GBytes *
compress (GBytes *bytes)
{
  g_autoptr (GZlibCompressor) gzip = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_GZIP, 9);
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GOutputStream) stream = g_converter_output_stream_new (memory, G_CONVERTER (gzip));
  g_autoptr (GInputStream) input = g_memory_input_stream_new_from_bytes (bytes);

  g_output_stream_splice (stream, input, G_OUTPUT_STREAM_SPLICE_CLOSE_TARGET, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

static KexWebFile *
file_new (const char *path)
{
  g_autofree char *resource = g_strconcat (PREFIX, path, NULL);
  GBytes *plain = g_resources_lookup_data (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);
  g_autofree char *hash = g_compute_checksum_for_bytes (G_CHECKSUM_SHA256, plain);
  KexWebFile *file = g_new (KexWebFile, 1);
  guint kind = 0;

  while (!g_str_has_suffix (path, kinds[kind].suffix))
    kind++;
  *file = (KexWebFile){
    .type = kinds[kind].type,
    .is_document = kinds[kind].is_document,
    /* Weak, since it stands for both encodings. */
    .etag = g_strdup_printf ("W/\"%.*s\"", ETAG_DIGITS, hash),
    .plain = plain,
    .gzipped = compress (plain),
  };
  return file;
}

static void
file_free (gpointer data)
{
  KexWebFile *file = data;

  if (file == NULL)
    return;
  g_free (file->etag);
  g_bytes_unref (file->plain);
  g_bytes_unref (file->gzipped);
  g_free (file);
}

static void
add_folder (KexWebFiles *self, const char *folder)
{
  g_autofree char *resource = g_strconcat (PREFIX, folder, NULL);
  g_auto (GStrv) names =
      g_resources_enumerate_children (resource, G_RESOURCE_LOOKUP_FLAGS_NONE, NULL);

  for (guint i = 0; names != NULL && names[i] != NULL; i++)
    {
      g_autofree char *path = g_strconcat (folder, names[i], NULL);

      if (g_str_has_suffix (path, "/"))
        add_folder (self, path);
      else
        g_hash_table_insert (self->by_path, g_steal_pointer (&path), NULL);
    }
}

KexWebFiles *
kex_web_files_new (void)
{
  KexWebFiles *self = g_new (KexWebFiles, 1);

  self->by_path = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, file_free);
  add_folder (self, "/");
  return self;
}

void
kex_web_files_free (KexWebFiles *self)
{
  g_return_if_fail (self != NULL);

  g_hash_table_unref (self->by_path);
  g_free (self);
}

const KexWebFile *
kex_web_files_get (KexWebFiles *self, const char *path)
{
  gpointer file;

  g_return_val_if_fail (self != NULL && path != NULL, NULL);

  if (g_str_equal (path, "/"))
    path = "/index.html";
  if (!g_hash_table_lookup_extended (self->by_path, path, NULL, &file))
    return NULL;

  if (file == NULL)
    {
      file = file_new (path);
      g_hash_table_insert (self->by_path, g_strdup (path), file);
    }
  return file;
}
