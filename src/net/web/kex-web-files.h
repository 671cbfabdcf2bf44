#pragma once

#include <glib.h>

/* The page for browsers, from the program's resources, ready to be sent. */
typedef struct _KexWebFiles KexWebFiles;

typedef struct
{
  const char *type;
  gboolean is_document; /* it could run scripts, if opened by itself */
  char *etag;
  GBytes *plain;
  GBytes *gzipped;
} KexWebFile;

KexWebFiles *kex_web_files_new (void);
void kex_web_files_free (KexWebFiles *self);

/* `path` is a request's, and must name a file exactly. "/" is index.html. NULL if there is none. */
const KexWebFile *kex_web_files_get (KexWebFiles *self, const char *path);
