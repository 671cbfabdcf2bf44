#pragma once

#include <glib.h>

/* kex-server's command line, checked, with the defaults filled in. */
typedef struct
{
  char *name; /* NULL keeps the saved one */
  char *state_dir;
  char *password; /* read from its file; NULL for none */
  GStrv moderators;
  char *public_url;           /* ends in "/"; NULL for none */
  GPtrArray *trusted_proxies; /* of GInetAddressMask */
  guint16 port;
  gboolean map_port;
  gboolean discovery;
  gboolean browsers;
  gboolean outside_browsers;
  gboolean show_version;
} KexOptions;

/* Exits after printing the help, if that was asked for. */
KexOptions *kex_options_parse (int argc, char **argv, GError **error);
void kex_options_free (KexOptions *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexOptions, kex_options_free)
