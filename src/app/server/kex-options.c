#include "config.h"

#include "app/server/kex-options.h"

#include "core/kex-limits.h"
#include "core/kex-text.h"
#include "net/kex-identity.h"
#include "net/kex-message.h"

#include <glib/gi18n.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

G_GNUC_PRINTF (2, 3)
static gboolean
refuse (GError **error, const char *format, ...)
{
  va_list arguments;

  va_start (arguments, format);
  g_propagate_error (
      error, g_error_new_valist (G_OPTION_ERROR, G_OPTION_ERROR_BAD_VALUE, format, arguments));
  va_end (arguments);
  return FALSE;
}

static gboolean
read_port (KexOptions *self, const char *text, GError **error)
{
  guint64 port = KEX_DEFAULT_PORT;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT16, &port, NULL))
    return refuse (error, _ ("The port must be a number up to 65535, not “%s”."), text);
  self->port = (guint16) port;
  return TRUE;
}

static gboolean
read_name (KexOptions *self, const char *text, GError **error)
{
  if (text == NULL)
    return TRUE;
  self->name = kex_text_dup_clean (text, KEX_MAX_PARTY_NAME_CHARS);
  return *self->name != '\0' || refuse (error, _ ("The party’s name cannot be empty."));
}

static gboolean
read_password (KexOptions *self, const char *path, GError **error)
{
  g_autofree char *text = NULL;
  const char *line;
  gsize length;

  if (path == NULL)
    return !self->map_port
           || refuse (
               error,
               _ ("--map-port opens the party to the internet, so it needs --password-file."));
  if (!g_file_get_contents (path, &text, &length, error))
    return FALSE;
  if (!g_utf8_validate_len (text, length, NULL))
    return refuse (error, _ ("The password file must be UTF-8 text."));

  line = g_str_has_prefix (text, BYTE_ORDER_MARK) ? text + strlen (BYTE_ORDER_MARK) : text;
  self->password = g_strndup (line, strcspn (line, "\r\n"));
  return *self->password != '\0' || refuse (error, _ ("The password file’s first line is empty."));
}

static gboolean
check_moderators (KexOptions *self, GError **error)
{
  for (char **key = self->moderators; key != NULL && *key != NULL; key++)
    {
      g_autofree char *typed = *key;

      *key = g_ascii_strdown (g_strstrip (typed), -1);
      if (!kex_key_is_valid (*key))
        return refuse (
            error, _ ("A moderator’s fingerprint has 64 hexadecimal digits, unlike “%s”."), typed);
    }
  return TRUE;
}

/* The page finds its files and its WebSocket relative to itself, so the path must be a folder. */
static gboolean
read_public_url (KexOptions *self, char *text, GError **error)
{
  g_autoptr (GUri) uri = NULL;
  g_autofree char *url = NULL;

  if (text == NULL)
    return TRUE;
  uri = g_uri_parse (g_strstrip (text), G_URI_FLAGS_ENCODED, NULL);
  if (uri == NULL
      || !g_strv_contains ((const char *[]){ "http", "https", NULL }, g_uri_get_scheme (uri))
      || g_uri_get_host (uri) == NULL || *g_uri_get_host (uri) == '\0'
      || strpbrk (text, "?#@ ") != NULL)
    return refuse (error, _ ("The public URL must look like “https://example.org/kex/”, not “%s”."),
                   text);

  url = g_uri_to_string (uri);
  self->public_url = g_strconcat (url, g_str_has_suffix (url, "/") ? "" : "/", NULL);
  return TRUE;
}

static gboolean
read_proxies (KexOptions *self, GStrv texts, GError **error)
{
  for (char **text = texts; text != NULL && *text != NULL; text++)
    {
      GInetAddressMask *mask = g_inet_address_mask_new_from_string (g_strstrip (*text), NULL);

      if (mask == NULL)
        return refuse (error,
                       _ ("A trusted proxy is an IP address, or a network such as 10.1.0.0/16, "
                          "unlike “%s”."),
                       *text);
      g_ptr_array_add (self->trusted_proxies, mask);
    }
  return TRUE;
}

static gboolean
check_browsers (const KexOptions *self, GError **error)
{
  if (self->browsers
      || (!self->outside_browsers && self->public_url == NULL && self->trusted_proxies->len == 0))
    return TRUE;
  return refuse (error, _ ("--no-browsers contradicts the other options for browsers."));
}

KexOptions *
kex_options_parse (int argc, char **argv, GError **error)
{
  g_autoptr (KexOptions) self = g_new0 (KexOptions, 1);
  g_autoptr (GOptionContext) context = g_option_context_new (NULL);
  g_autofree char *port = NULL;
  g_autofree char *name = NULL;
  g_autofree char *password_file = NULL;
  g_autofree char *public_url = NULL;
  g_auto (GStrv) proxies = NULL;
  const GOptionEntry entries[] = {
    { "port", 0, 0, G_OPTION_ARG_STRING, &port, N_ ("Listen on this TCP port (default 18585)"),
      N_ ("PORT") },
    { "name", 0, 0, G_OPTION_ARG_STRING, &name, N_ ("The party’s name"), N_ ("NAME") },
    { "state-dir", 0, 0, G_OPTION_ARG_FILENAME, &self->state_dir,
      N_ ("Keep the key and the party in this folder"), N_ ("FOLDER") },
    { "password-file", 0, 0, G_OPTION_ARG_FILENAME, &password_file,
      N_ ("Ask for the password on this file’s first line"), N_ ("FILE") },
    { "moderator", 0, 0, G_OPTION_ARG_STRING_ARRAY, &self->moderators,
      N_ ("Let the computer with this fingerprint moderate; may be repeated"), N_ ("FINGERPRINT") },
    { "map-port", 0, 0, G_OPTION_ARG_NONE, &self->map_port,
      N_ ("Ask the home router to open the port; needs a password"), NULL },
    { "no-discovery", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->discovery,
      N_ ("Do not announce the party on the local network"), NULL },
    { "no-browsers", 0, G_OPTION_FLAG_REVERSE, G_OPTION_ARG_NONE, &self->browsers,
      N_ ("Do not let people join from a web browser"), NULL },
    { "outside-browsers", 0, 0, G_OPTION_ARG_NONE, &self->outside_browsers,
      N_ ("Let browsers join from other networks, although their connection is not encrypted"),
      NULL },
    { "public-url", 0, 0, G_OPTION_ARG_STRING, &public_url,
      N_ ("Give browsers this address in the link and the QR code"), N_ ("URL") },
    { "trusted-proxy", 0, 0, G_OPTION_ARG_STRING_ARRAY, &proxies,
      N_ ("Serve the visitors of the HTTPS proxy at this address; may be repeated"),
      N_ ("ADDRESS") },
    { "version", 0, 0, G_OPTION_ARG_NONE, &self->show_version, N_ ("Print the version"), NULL },
    G_OPTION_ENTRY_NULL,
  };

  self->discovery = TRUE;
  self->browsers = TRUE;
  self->trusted_proxies = g_ptr_array_new_with_free_func (g_object_unref);
  g_option_context_set_summary (context, _ ("Host a Kex party without a window."));
  g_option_context_add_main_entries (context, entries, GETTEXT_PACKAGE);
  if (!g_option_context_parse (context, &argc, &argv, error))
    return NULL;

  if (self->state_dir == NULL)
    self->state_dir = g_build_filename (g_get_user_state_dir (), "kex-server", NULL);
  if (argc > 1)
    refuse (error, _ ("Unexpected argument “%s”. A name with spaces needs quotes."), argv[1]);
  else if (read_port (self, port, error) && read_name (self, name, error)
           && read_password (self, password_file, error) && check_moderators (self, error)
           && read_public_url (self, public_url, error) && read_proxies (self, proxies, error)
           && check_browsers (self, error))
    return g_steal_pointer (&self);
  return NULL;
}

void
kex_options_free (KexOptions *self)
{
  g_free (self->name);
  g_free (self->state_dir);
  g_free (self->password);
  g_strfreev (self->moderators);
  g_free (self->public_url);
  g_ptr_array_unref (self->trusted_proxies);
  g_free (self);
}
