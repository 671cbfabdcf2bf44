#include "failover/kex-keeper.h"

#include "core/kex-limits.h"
#include "net/kex-protocol.h"

#include <gio/gio.h>
#include <glib/gi18n.h>

/* This computer's own document, saved beside the party's. */
#define NOTES "session"
#define NOTES_FORMAT 1

struct KexKeeper
{
  char *key;
  char *party_id;
  KexPartyKind kind;
  KexReplica *replica;
  KexContacts *contacts;
  guint voted_epoch;
  gboolean departed;

  /* While provisional */
  KexReplica *saved_replica;
  guint saved_voted_epoch;
};

static const char *const kind_words[] = { "local", "players", "dedicated", NULL };

KexKeeper *
kex_keeper_new (const char *key)
{
  KexKeeper *self;

  g_return_val_if_fail (key != NULL, NULL);

  self = g_new0 (KexKeeper, 1);
  self->key = g_strdup (key);
  self->replica = kex_replica_new ();
  self->contacts = kex_contacts_new (key);
  return self;
}

void
kex_keeper_free (KexKeeper *self)
{
  g_clear_pointer (&self->saved_replica, kex_replica_free);
  kex_replica_free (self->replica);
  kex_contacts_free (self->contacts);
  g_free (self->party_id);
  g_free (self->key);
  g_free (self);
}

static void
add_document (JsonObject *from, const char *name, JsonNode *node, gpointer batch)
{
  if (g_str_equal (name, NOTES))
    return;
  if (JSON_NODE_HOLDS_VALUE (node))
    json_object_set_null_member (batch, name);
  else
    json_object_set_member (batch, name, json_node_copy (node));
}

gboolean
kex_keeper_restore (KexKeeper *self, JsonObject *saved, GError **error)
{
  JsonObject *notes = kex_message_get_object (saved, NOTES);
  const char *party_id = kex_message_get_string (notes, "party", NULL);
  const int kind = kex_read_word (notes, "reach", kind_words);
  const gboolean is_newer = kex_read_count (notes, "format") > NOTES_FORMAT;
  g_autoptr (JsonObject) documents = json_object_new ();

  g_return_val_if_fail (saved != NULL && self->party_id == NULL, FALSE);

  if (is_newer || party_id == NULL || kind < 0)
    {
      g_set_error_literal (error, G_IO_ERROR, G_IO_ERROR_INVALID_DATA,
                           is_newer ? _ ("This game was saved by a newer version of Kex.")
                                    : _ ("The saved game is damaged."));
      return FALSE;
    }

  json_object_foreach_member (saved, add_document, documents);
  kex_replica_apply (self->replica, documents, TRUE);
  kex_contacts_add_from_json (self->contacts, kex_message_get_array (notes, "contacts"));
  self->party_id = g_strdup (party_id);
  self->kind = kind;
  self->departed = kex_message_get_bool (notes, "departed", FALSE);
  self->voted_epoch =
      MAX (kex_read_count (notes, "promised"), kex_replica_get_progress (self->replica).epoch);
  return TRUE;
}

JsonObject *
kex_keeper_dup_notes (KexKeeper *self)
{
  JsonObject *batch = json_object_new ();
  JsonObject *notes = json_object_new ();

  json_object_set_int_member (notes, "format", NOTES_FORMAT);
  json_object_set_string_member (notes, "party", self->party_id);
  json_object_set_string_member (notes, "reach", kind_words[self->kind]);
  json_object_set_int_member (notes, "promised", self->voted_epoch);
  json_object_set_boolean_member (notes, "departed", self->departed);
  json_object_set_array_member (notes, "contacts", kex_contacts_to_json (self->contacts));
  json_object_set_object_member (batch, NOTES, notes);
  return batch;
}

static void
learn_contacts (KexKeeper *self)
{
  JsonArray *keepers = kex_replica_get_keepers (self->replica);
  JsonArray *banned = kex_replica_get_banned (self->replica);

  for (guint i = 0; i < MIN (kex_array_get_length (keepers), KEX_MAX_KEEPERS); i++)
    kex_contacts_add_keeper (self->contacts, kex_array_get_object (keepers, i), NULL);
  for (guint i = 0; i < kex_array_get_length (banned); i++)
    kex_contacts_remove (self->contacts, kex_array_get_string (banned, i, ""));
}

JsonObject *
kex_keeper_dup_batch (KexKeeper *self, JsonObject *change)
{
  const gboolean with_notes = change == NULL || json_object_has_member (change, "party")
                              || json_object_has_member (change, "keys");
  JsonObject *batch;

  if (with_notes)
    learn_contacts (self);
  batch = with_notes ? kex_keeper_dup_notes (self) : json_object_new ();
  json_object_foreach_member (change != NULL ? change : kex_replica_get_documents (self->replica),
                              add_document, batch);
  return batch;
}

const char *
kex_keeper_get_key (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->key;
}

KexReplica *
kex_keeper_get_replica (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->replica;
}

KexContacts *
kex_keeper_get_contacts (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->contacts;
}

const char *
kex_keeper_get_party_id (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return self->party_id;
}

void
kex_keeper_set_party_id (KexKeeper *self, const char *party_id)
{
  g_return_if_fail (self->party_id == NULL && party_id != NULL);

  self->party_id = g_strdup (party_id);
}

KexPartyKind
kex_keeper_get_kind (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, KEX_PARTY_KIND_LOCAL);

  return self->kind;
}

void
kex_keeper_set_kind (KexKeeper *self, KexPartyKind kind)
{
  g_return_if_fail (self != NULL);

  self->kind = kind;
}

guint
kex_keeper_get_voted_epoch (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, 0);

  return self->voted_epoch;
}

void
kex_keeper_set_voted_epoch (KexKeeper *self, guint epoch)
{
  g_return_if_fail (self != NULL);

  self->voted_epoch = epoch;
}

gboolean
kex_keeper_get_departed (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->departed;
}

void
kex_keeper_set_departed (KexKeeper *self, gboolean departed)
{
  g_return_if_fail (self != NULL);

  self->departed = departed;
}

void
kex_keeper_begin_provisional (KexKeeper *self)
{
  g_return_if_fail (self->saved_replica == NULL);

  self->saved_replica = kex_replica_new ();
  self->saved_voted_epoch = self->voted_epoch;
  kex_replica_apply (self->saved_replica, kex_replica_get_documents (self->replica), TRUE);
}

void
kex_keeper_end_provisional (KexKeeper *self, gboolean roll_back)
{
  g_autoptr (KexReplica) saved = g_steal_pointer (&self->saved_replica);

  if (saved == NULL || !roll_back)
    return;

  kex_replica_apply (self->replica, kex_replica_get_documents (saved), TRUE);
  self->voted_epoch = self->saved_voted_epoch;
}

gboolean
kex_keeper_is_provisional (KexKeeper *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->saved_replica != NULL;
}

KexProgress
kex_keeper_get_progress (KexKeeper *self)
{
  return kex_replica_get_progress (self->saved_replica != NULL ? self->saved_replica
                                                               : self->replica);
}
