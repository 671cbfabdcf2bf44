#include "client/kex-chat-private.h"

#include "client/kex-values.h"

#define MAX_LINES 300

struct _KexChat
{
  GObject parent_instance;

  KexParty *party; /* weak */
  KexChatKind kind;
  guint table_id;
  KexPlayer *peer;
  GPtrArray *lines;
  GPtrArray *shown; /* the lines, but for muted players' */
  guint unread;
  gboolean mentioned;
  KexDraft draft;
};

enum
{
  PROP_UNREAD = 1,
  PROP_MENTIONED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static GType
get_item_type (GListModel *model)
{
  return KEX_TYPE_CHAT_LINE;
}

static guint
get_n_items (GListModel *model)
{
  return KEX_CHAT (model)->shown->len;
}

static gpointer
get_item (GListModel *model, guint position)
{
  const GPtrArray *shown = KEX_CHAT (model)->shown;

  return position < shown->len ? g_object_ref (shown->pdata[position]) : NULL;
}

static void
list_model_init (GListModelInterface *iface)
{
  iface->get_item_type = get_item_type;
  iface->get_n_items = get_n_items;
  iface->get_item = get_item;
}

G_DEFINE_FINAL_TYPE_WITH_CODE (KexChat, kex_chat, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (G_TYPE_LIST_MODEL, list_model_init))

static void
kex_chat_finalize (GObject *object)
{
  KexChat *self = KEX_CHAT (object);

  g_clear_weak_pointer (&self->party);
  g_clear_object (&self->peer);
  g_free (self->draft.text);
  g_free (self->draft.address);
  g_ptr_array_unref (self->shown);
  g_ptr_array_unref (self->lines);

  G_OBJECT_CLASS (kex_chat_parent_class)->finalize (object);
}

static void
kex_chat_get_property (GObject *object, guint prop_id, GValue *value, GParamSpec *pspec)
{
  const KexChat *self = KEX_CHAT (object);

  switch (prop_id)
    {
    case PROP_UNREAD:
      g_value_set_uint (value, self->unread);
      break;
    case PROP_MENTIONED:
      g_value_set_boolean (value, self->mentioned);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, prop_id, pspec);
    }
}

static void
kex_chat_class_init (KexChatClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->finalize = kex_chat_finalize;
  object_class->get_property = kex_chat_get_property;

  properties[PROP_UNREAD] = g_param_spec_uint ("unread", NULL, NULL, 0, G_MAXINT, 0, KEX_READ_ONLY);
  properties[PROP_MENTIONED] = g_param_spec_boolean ("mentioned", NULL, NULL, FALSE, KEX_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
kex_chat_init (KexChat *self)
{
  self->lines = g_ptr_array_new_with_free_func (g_object_unref);
  self->shown = g_ptr_array_new ();
  self->draft.text = g_strdup ("");
}

static gboolean
is_muted (KexChatLine *line)
{
  KexPlayer *player = kex_chat_line_get_player (line);

  return kex_chat_line_get_kind (line) != KEX_LINE_EVENT && player != NULL
         && kex_player_get_muted (player);
}

static gboolean
is_news (KexChatLine *line)
{
  KexPlayer *player = kex_chat_line_get_player (line);

  return kex_chat_line_get_kind (line) != KEX_LINE_EVENT
         && (player == NULL || !kex_player_get_local (player));
}

static void
set_unread (KexChat *self, guint unread)
{
  if (kex_update_count (self, properties[PROP_UNREAD], &self->unread, unread)
      && self->party != NULL)
    g_object_notify (G_OBJECT (self->party), "unread");
}

static void
drop_oldest (KexChat *self)
{
  g_autoptr (KexChatLine) oldest = g_ptr_array_steal_index (self->lines, 0);

  if (self->shown->len > 0 && self->shown->pdata[0] == oldest)
    {
      g_ptr_array_remove_index (self->shown, 0);
      g_list_model_items_changed (G_LIST_MODEL (self), 0, 1, 0);
    }
}

gboolean
kex_chat_add (KexChat *self, KexChatLine *line, gboolean past)
{
  const gboolean unread = !past && is_news (line) && !is_muted (line);

  for (guint i = 0; past && i < self->lines->len; i++)
    if (kex_chat_line_equal (self->lines->pdata[i], line))
      return FALSE;

  if (self->lines->len >= MAX_LINES)
    drop_oldest (self);
  g_ptr_array_add (self->lines, g_object_ref (line));
  if (is_muted (line))
    return FALSE;

  /* Counted first, so that a view which marks each new line read has the last word. */
  if (unread)
    {
      if (kex_chat_line_get_mention (line))
        kex_update_flag (self, properties[PROP_MENTIONED], &self->mentioned, TRUE);
      set_unread (self, MIN (self->unread + 1, MAX_LINES));
    }
  g_ptr_array_add (self->shown, line);
  g_list_model_items_changed (G_LIST_MODEL (self), self->shown->len - 1, 0, 1);
  return unread;
}

static void
refilter (KexChat *self)
{
  const guint before = self->shown->len;

  g_ptr_array_set_size (self->shown, 0);
  for (guint i = 0; i < self->lines->len; i++)
    if (!is_muted (self->lines->pdata[i]))
      g_ptr_array_add (self->shown, self->lines->pdata[i]);

  /* One mute changes at a time, so the same count means the same lines. */
  if (self->shown->len != before)
    g_list_model_items_changed (G_LIST_MODEL (self), 0, before, self->shown->len);
  if (self->peer != NULL && kex_player_get_muted (self->peer))
    kex_chat_mark_read (self);
}

KexChat *
kex_chat_new (KexParty *party, KexChatKind kind, guint table_id, KexPlayer *peer)
{
  g_return_val_if_fail (KEX_IS_PARTY (party), NULL);
  g_return_val_if_fail ((peer != NULL) == (kind == KEX_CHAT_PRIVATE), NULL);

  KexChat *self = g_object_new (KEX_TYPE_CHAT, NULL);

  g_set_weak_pointer (&self->party, party);
  self->kind = kind;
  self->table_id = table_id;
  g_set_object (&self->peer, peer);
  g_signal_connect_object (party, "mute-changed", G_CALLBACK (refilter), self, G_CONNECT_SWAPPED);
  return self;
}

void
kex_chat_mark_read (KexChat *self)
{
  g_return_if_fail (KEX_IS_CHAT (self));

  kex_update_flag (self, properties[PROP_MENTIONED], &self->mentioned, FALSE);
  set_unread (self, 0);
}

KexParty *
kex_chat_get_party (KexChat *self)
{
  return self->party;
}

KexChatKind
kex_chat_get_kind (KexChat *self)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), KEX_CHAT_PARTY);

  return self->kind;
}

guint
kex_chat_get_table_id (KexChat *self)
{
  return self->table_id;
}

KexPlayer *
kex_chat_get_peer (KexChat *self)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), NULL);

  return self->peer;
}

guint
kex_chat_get_unread (KexChat *self)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), 0);

  return self->unread;
}

gboolean
kex_chat_get_mentioned (KexChat *self)
{
  g_return_val_if_fail (KEX_IS_CHAT (self), FALSE);

  return self->mentioned;
}

KexDraft *
kex_chat_peek_draft (KexChat *self)
{
  return &self->draft;
}
