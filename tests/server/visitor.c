#include "server/visitor.h"

#include "net/kex-identity.h"
#include "store/kex-patch.h"

const char *
key_of (char digit)
{
  g_autofree char *key = g_strnfill (KEX_KEY_LENGTH, digit);

  return g_intern_string (key);
}

KexServerConfig
config_for (char digit)
{
  return (KexServerConfig){ .name = "Party", .key = key_of (digit), .seed = 1 };
}

KexServer *
new_server (void)
{
  const KexServerConfig config = config_for ('a');

  return kex_server_new (&config);
}

static void
send_text (Visitor *self, char *text, gint64 tag)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (JsonObject) message =
      kex_message_decode (g_strdelimit (text, "'", '"'), strlen (text), &error);

  g_assert_no_error (error);
  if (tag > 0)
    json_object_set_int_member (message, "tag", tag);
  kex_channel_send (self->channel, message);
}

static void
keep_document (JsonObject *documents, const char *name, JsonNode *node, gpointer copy)
{
  if (JSON_NODE_HOLDS_NULL (node))
    json_object_remove_member (copy, name);
  else if (kex_patch_from_node (node) != NULL)
    json_object_set_object_member (copy, name,
                                   kex_patch_apply (kex_patch_from_node (node),
                                                    kex_message_get_object (copy, name), NULL,
                                                    NULL));
  else
    json_object_set_member (copy, name, json_node_copy (node));
}

static void
on_changed (KexServer *server, JsonObject *change, guint64 serial, JsonObject *documents)
{
  json_object_foreach_member (change, keep_document, documents);
}

void
keep_documents (KexServer *server, JsonObject *documents)
{
  g_signal_connect (server, "changed", G_CALLBACK (on_changed), documents);
}

static void
on_message (KexChannel *channel, JsonObject *message, Visitor *self)
{
  g_autofree char *kept = NULL;

  g_ptr_array_add (self->inbox, json_object_ref (message));
  if (!kex_message_is (message, "keep"))
    return;

  json_object_foreach_member (kex_message_get_object (message, "documents"), keep_document,
                              self->copy);
  self->serial = int_of (message, "serial");
  kept = g_strdup_printf ("{'type':'kept','serial':%" G_GINT64_FORMAT "}", self->serial);
  if (self->acknowledges && !flag_of (message, "more"))
    send_text (self, kept, 0);
}

static void
on_closed (KexChannel *channel, const GError *error, Visitor *self)
{
  self->closed = TRUE;
}

/* Takes both channels. */
static Visitor *
visitor_new (KexServer *server, KexChannel *channel, KexChannel *far_end)
{
  Visitor *self = g_new0 (Visitor, 1);

  self->channel = channel;
  self->inbox = g_ptr_array_new_with_free_func ((GDestroyNotify) json_object_unref);
  self->copy = json_object_new ();
  self->acknowledges = TRUE;
  g_signal_connect (self->channel, "message", G_CALLBACK (on_message), self);
  g_signal_connect (self->channel, "closed", G_CALLBACK (on_closed), self);
  kex_server_add_guest (server, far_end, NULL);
  g_object_unref (far_end);
  return self;
}

Visitor *
visitor_connect_with_key (KexServer *server, const char *key)
{
  KexChannel *channel, *far_end;

  kex_channel_new_pair (key, key_of ('a'), &channel, &far_end);
  return visitor_new (server, channel, far_end);
}

Visitor *
visitor_join_as_browser (KexServer *server, char digit, const char *name, const char *code)
{
  KexChannel *channel, *far_end;
  Visitor *self;

  kex_channel_new_browser_pair ("10.0.0.9", &far_end, &channel);
  self = visitor_new (server, channel, far_end);
  say (self,
       "{'type':'hello','protocol':1,'people':[{'index':0,'name':'%s'}],'code':'%s',"
       "'secret':'%s','features':['views'],'keeper':{'willing':true}}",
       name, code, key_of (digit));
  return self;
}

Visitor *
visitor_join_as_screen (KexServer *server, char digit, const char *code)
{
  KexChannel *channel, *far_end;
  Visitor *self;

  kex_channel_new_browser_pair ("10.0.0.9", &far_end, &channel);
  self = visitor_new (server, channel, far_end);
  say (self,
       "{'type':'hello','protocol':1,'screen':true,'code':'%s','secret':'%s',"
       "'features':['views'],'address':'http://10.0.0.1/'}",
       code, key_of (digit));
  return self;
}

Visitor *
visitor_connect (KexServer *server, char digit)
{
  return visitor_connect_with_key (server, key_of (digit));
}

Visitor *
visitor_join (KexServer *server, char digit, const char *name)
{
  Visitor *self = visitor_connect (server, digit);

  say (self, "{'type':'hello','protocol':1,'people':[{'index':0,'name':'%s'}]}", name);
  return self;
}

Visitor *
visitor_join_as_keeper (KexServer *server, char digit, const char *name)
{
  Visitor *self = visitor_connect (server, digit);

  say (self,
       "{'type':'hello','protocol':1,'people':[{'index':0,'name':'%s'}],"
       "'keeper':{'willing':true,'port':1234,'addresses':['127.0.0.1','localhost']}}",
       name);
  return self;
}

void
visitor_hang_up (Visitor *self)
{
  kex_channel_close (self->channel);
  run_pending ();
}

void
visitor_free (Visitor *self)
{
  g_signal_handlers_disconnect_by_data (self->channel, self);
  g_object_unref (self->channel);
  g_ptr_array_unref (self->inbox);
  json_object_unref (self->copy);
  g_free (self);
  run_pending ();
}

void
send_only (Visitor *self, const char *text)
{
  g_autofree char *copy = g_strdup (text);

  send_text (self, copy, 0);
}

void
say (Visitor *self, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  send_text (self, text, 0);
  run_pending ();
}

const char *
ask (Visitor *self, const char *format, ...)
{
  static gint64 tag;
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  send_text (self, text, ++tag);
  run_pending ();

  if (int_of (last (self, "ok"), "tag") == tag)
    return "ok";
  return int_of (last (self, "error"), "tag") == tag ? text_of (last (self, "error"), "code")
                                                     : NULL;
}

const char *
play (Visitor *self, const char *move)
{
  return ask (self, "{'type':'move','table':1,'revision':%" G_GINT64_FORMAT ",'move':'%s'}",
              revision_of (self), move);
}

void
start_match (const char *settings, Visitor *first, ...)
{
  g_autoptr (GPtrArray) others = g_ptr_array_new ();
  g_autoptr (GString) seats = g_string_new ("{'kind':'player'}");
  va_list args;

  va_start (args, first);
  for (Visitor *other; (other = va_arg (args, Visitor *)) != NULL;)
    {
      g_ptr_array_add (others, other);
      g_string_append (seats, ",{'kind':'open'}");
    }
  va_end (args);

  assert_ok (ask (first, "{'type':'open','shuffle':false,'seats':[%s],%s}", seats->str, settings));
  for (guint i = 0; i < others->len; i++)
    assert_ok (ask (others->pdata[i], "{'type':'sit','table':1}"));
  assert_ok (ask (first, "{'type':'start','table':1}"));
}

static JsonObject *
find_last (Visitor *self, const char *type, const char *field, const char *value)
{
  for (guint i = self->inbox->len; i > 0; i--)
    if (kex_message_is (self->inbox->pdata[i - 1], type)
        && g_strcmp0 (text_of (self->inbox->pdata[i - 1], field), value) == 0)
      return self->inbox->pdata[i - 1];
  return NULL;
}

static guint
count_matching (Visitor *self, const char *type, const char *field, const char *value)
{
  guint total = 0;

  for (guint i = 0; i < self->inbox->len; i++)
    total += kex_message_is (self->inbox->pdata[i], type)
             && g_strcmp0 (text_of (self->inbox->pdata[i], field), value) == 0;
  return total;
}

JsonObject *
last (Visitor *self, const char *type)
{
  return find_last (self, type, "type", type);
}

guint
count (Visitor *self, const char *type)
{
  return count_matching (self, type, "type", type);
}

guint
count_chat (Visitor *self, const char *field, const char *value)
{
  return count_matching (self, "chat", field, value);
}

const char *
bye_reason (Visitor *self)
{
  g_assert_true (self->closed);
  return text_of (last (self, "bye"), "reason");
}

JsonObject *
player_named (Visitor *self, const char *name)
{
  return find_last (self, "player", "name", name);
}

gint64
id_of (Visitor *self, const char *name)
{
  return int_of (player_named (self, name), "id");
}

JsonObject *
seat_of (Visitor *self, guint seat)
{
  JsonObject *object =
      kex_array_get_object (kex_message_get_array (last (self, "table"), "seats"), seat - 1);

  g_assert_nonnull (object);
  return object;
}

gint64
revision_of (Visitor *self)
{
  return MAX (int_of (last (self, "table"), "revision"),
              int_of (last (self, "action"), "revision"));
}

const char *
fetch_log (Visitor *self)
{
  assert_ok (ask (self, "{'type':'fetch','table':1}"));
  return text_of (last (self, "table"), "log");
}

static gboolean
has_actions (Visitor *self, guint total)
{
  if (count (self, "action") < total)
    virtual_clock_advance (20);
  return count (self, "action") >= total;
}

void
await_actions (Visitor *self, guint total)
{
  wait_until (has_actions (self, total));
}
