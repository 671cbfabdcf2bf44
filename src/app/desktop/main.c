#include "config.h"

#include "app/kex-locale.h"
#include "ui/kex-application.h"

#include <glib-unix.h>
#include <glib/gi18n.h>
#include <stdlib.h>

/* What "handle-local-options" returns to let the program run. */
#define GO_ON (-1)

static const GOptionEntry options[] = {
  { "host", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Start hosting at once, with the last setup") },
  { "join", 0, 0, G_OPTION_ARG_STRING, NULL, N_ ("Join the game at this address or invite link"),
    N_ ("ADDRESS") },
  { "join-dialog", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Ask for an address to join") },
  { "profile", 0, 0, G_OPTION_ARG_STRING, NULL,
    N_ ("Run a separate instance with its own key and settings"), N_ ("NAME") },
  { "version", 0, 0, G_OPTION_ARG_NONE, NULL, N_ ("Show the version") },
  { NULL },
};

static int
fail (const char *message)
{
  g_printerr ("kex: %s\n", message);
  return EXIT_FAILURE;
}

static int
on_options (KexApplication *application, GVariantDict *given)
{
  const gboolean host = g_variant_dict_contains (given, "host");
  const gboolean ask = g_variant_dict_contains (given, "join-dialog");
  g_autoptr (GVariant) address = g_variant_dict_lookup_value (given, "join", G_VARIANT_TYPE_STRING);
  g_autoptr (GError) error = NULL;
  const char *profile = NULL;

  if (g_variant_dict_contains (given, "version"))
    {
      g_print ("kex %s\n", KEX_VERSION);
      return EXIT_SUCCESS;
    }
  if (host + ask + (address != NULL) > 1)
    return fail (_ ("Give only one of --host, --join and --join-dialog."));
  if (g_variant_dict_lookup (given, "profile", "&s", &profile))
    kex_application_use_profile (application, profile);
  if (!g_application_register (G_APPLICATION (application), NULL, &error))
    return fail (error->message);

  /* A named profile comes from a terminal. Anybody else needs to see the failure in a window. */
  if (kex_application_get_failure (application) != NULL)
    return profile != NULL ? EXIT_FAILURE : GO_ON;

  if (host || ask || address != NULL)
    g_action_group_activate_action (G_ACTION_GROUP (application),
                                    host  ? "host"
                                    : ask ? "join"
                                          : "join-address",
                                    address);
  return GO_ON;
}

static gboolean
stop (gpointer application)
{
  kex_application_stop (application);
  return G_SOURCE_CONTINUE;
}

int
main (int argc, char **argv)
{
  g_autoptr (KexApplication) application = NULL;
  const GError *failure;
  int status;

  kex_locale_init ();
  g_set_application_name (_ ("Kex"));

  application = kex_application_new ();
  g_application_add_main_option_entries (G_APPLICATION (application), options);
  g_application_set_option_context_parameter_string (G_APPLICATION (application),
                                                     _ ("[FILE or LINK]"));
  g_application_set_option_context_summary (
      G_APPLICATION (application),
      _ ("Play KEX and Laser Battle with friends or against the computer"));
  g_signal_connect (application, "handle-local-options", G_CALLBACK (on_options), NULL);
  g_unix_signal_add (SIGTERM, stop, application);
  g_unix_signal_add (SIGINT, stop, application);

  status = g_application_run (G_APPLICATION (application), argc, argv);
  failure = kex_application_get_failure (application);
  return failure != NULL ? fail (failure->message) : status;
}
