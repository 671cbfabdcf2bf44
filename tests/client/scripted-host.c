#include "client/scripted-host.h"

#include "support/wait.h"

void
say (Fixture *f, const char *format, ...)
{
  g_autofree char *members = NULL;
  g_autofree char *line = NULL;
  g_autoptr (JsonObject) message = NULL;
  va_list args;

  va_start (args, format);
  members = g_strdup_vprintf (format, args);
  va_end (args);
  line = g_strdelimit (g_strconcat ("{", members, "}", NULL), "'", '"');
  message = kex_message_decode (line, strlen (line), NULL);
  g_assert_nonnull (message);
  kex_party_receive (f->party, message);
  run_pending ();
}

void
say_player (Fixture *f, guint id, const char *key, const char *name)
{
  say (f, "'type':'player','id':%u,'key':'%s','index':0,'name':'%s','present':true", id, key, name);
}

void
say_chat (Fixture *f, guint id, guint player, const char *text, const char *more)
{
  say (f, "'type':'chat','id':%u,'time':9,'scope':'party','kind':'say','player':%u,'text':'%s'%s",
       id, player, text, more);
}

static void
on_request (KexChannel *channel, JsonObject *request, Fixture *f)
{
  g_ptr_array_add (f->requests, json_object_ref (request));
}

void
welcome (Fixture *f)
{
  g_autoptr (KexChannel) own_end = NULL;

  g_clear_object (&f->host_end);
  kex_channel_new_pair (HOST_KEY, OWN_KEY, &f->host_end, &own_end);
  g_signal_connect (f->host_end, "message", G_CALLBACK (on_request), f);
  kex_party_attach (f->party, own_end);
  say (f, "'type':'welcome','party':'p','epoch':1,'name':'Friday'");
  say_player (f, 1, HOST_KEY, "Grace Hopper");
  say_player (f, 2, OWN_KEY, "Ada");
}

void
set_up (Fixture *f, gconstpointer data)
{
  f->party = kex_party_new (OWN_KEY, "Ada");
  f->requests = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  f->signals = g_string_new (NULL);
  welcome (f);
  say (f, TABLE_OF_TWO ",'revision':1,'log':''");
  say (f, "'type':'ready'");
}

void
tear_down (Fixture *f, gconstpointer data)
{
  g_clear_object (&f->party);
  g_clear_object (&f->host_end);
  g_ptr_array_unref (f->requests);
  g_string_free (f->signals, TRUE);
}

const char *
last_sent (Fixture *f, const char *member)
{
  run_pending ();
  g_assert_cmpuint (f->requests->len, >, 0);
  return kex_message_get_string (f->requests->pdata[f->requests->len - 1], member, NULL);
}
