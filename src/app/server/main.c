#include "config.h"

#include "app/kex-locale.h"
#include "app/server/kex-service.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>
#include <sys/resource.h>

/* The usual soft limit of 1,024 is below KEX_MAX_CONNECTIONS. */
static void
raise_descriptor_limit (void)
{
  struct rlimit limit;

  if (getrlimit (RLIMIT_NOFILE, &limit) != 0)
    return;
  limit.rlim_cur = limit.rlim_max;
  setrlimit (RLIMIT_NOFILE, &limit);
}

static gboolean
quit (gpointer loop)
{
  g_main_loop_quit (loop);
  return G_SOURCE_CONTINUE;
}

static gboolean
serve (const KexOptions *options, GError **error)
{
  g_autoptr (GMainLoop) loop = g_main_loop_new (NULL, FALSE);
  g_autoptr (KexService) service = NULL;

  g_unix_signal_add (SIGTERM, quit, loop);
  g_unix_signal_add (SIGINT, quit, loop);
  raise_descriptor_limit ();

  service = kex_service_new (options, error);
  if (service == NULL)
    return FALSE;

  g_main_loop_run (loop);
  kex_service_stop (service);
  g_message (_ ("The server has stopped."));
  return TRUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (KexOptions) options = NULL;
  g_autoptr (GError) error = NULL;

  kex_locale_init ();

  options = kex_options_parse (argc, argv, &error);
  if (options != NULL && options->show_version)
    g_print ("kex-server %s\n", KEX_VERSION);
  else if (options == NULL || !serve (options, &error))
    {
      g_printerr ("kex-server: %s\n", error->message);
      return EXIT_FAILURE;
    }
  return EXIT_SUCCESS;
}
