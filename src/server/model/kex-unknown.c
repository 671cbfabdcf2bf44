#include "server/model/kex-unknown.h"

struct KexUnknown
{
  JsonObject *documents;
  JsonObject *members; /* for each document that has some, an object of them */
  GPtrArray *features;
};

KexUnknown *
kex_unknown_new (void)
{
  KexUnknown *self = g_new (KexUnknown, 1);

  *self = (KexUnknown){ json_object_new (), json_object_new (),
                        g_ptr_array_new_with_free_func (g_free) };
  return self;
}

void
kex_unknown_free (KexUnknown *self)
{
  json_object_unref (self->documents);
  json_object_unref (self->members);
  g_ptr_array_unref (self->features);
  g_free (self);
}

/* Copies the members of `from` that `known` lacks. */
static void
copy_others (JsonObject *from, JsonObject *known, JsonObject *to)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init (&iter, from);
  while (json_object_iter_next (&iter, &name, &node))
    if (!json_object_has_member (known, name) && !JSON_NODE_HOLDS_NULL (node))
      json_object_set_member (to, name, json_node_copy (node));
}

void
kex_unknown_keep_document (KexUnknown *self, const char *name, JsonObject *document)
{
  g_return_if_fail (name != NULL && document != NULL);

  json_object_set_object_member (self->documents, name, json_object_ref (document));
}

void
kex_unknown_keep_members (KexUnknown *self, JsonObject *documents, JsonObject *understood)
{
  JsonArray *words =
      kex_message_get_array (kex_message_get_object (documents, "party"), "features");
  g_autoptr (GList) names = json_object_get_members (understood);

  for (const GList *link = names; link != NULL; link = link->next)
    {
      JsonObject *document = kex_message_get_object (documents, link->data);
      g_autoptr (JsonObject) others = json_object_new ();

      if (document != NULL)
        copy_others (document, json_object_get_object_member (understood, link->data), others);
      if (json_object_get_size (others) > 0)
        json_object_set_object_member (self->members, link->data, g_steal_pointer (&others));
    }

  for (guint i = 0; i < kex_array_get_length (words); i++)
    if (!g_strv_contains (kex_feature_words, kex_array_get_string (words, i, *kex_feature_words)))
      g_ptr_array_add (self->features, g_strdup (json_array_get_string_element (words, i)));
}

void
kex_unknown_add_members (const KexUnknown *self, JsonObject *documents)
{
  JsonObjectIter iter;
  const char *name;
  JsonNode *node;

  json_object_iter_init (&iter, documents);
  while (json_object_iter_next (&iter, &name, &node))
    if (JSON_NODE_HOLDS_OBJECT (node) && json_object_has_member (self->members, name))
      copy_others (json_object_get_object_member (self->members, name), json_node_get_object (node),
                   json_node_get_object (node));
}

void
kex_unknown_add_documents (const KexUnknown *self, JsonObject *documents)
{
  copy_others (self->documents, documents, documents);
}

void
kex_unknown_add_features (const KexUnknown *self, JsonArray *features)
{
  for (guint i = 0; i < self->features->len; i++)
    json_array_add_string_element (features, self->features->pdata[i]);
}
