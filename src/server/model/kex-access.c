#include "server/model/kex-access.h"

#include "core/kex-limits.h"
#include "net/kex-identity.h"
#include "net/kex-party-code.h"
#include "net/kex-protocol.h"

struct KexAccess
{
  KexChanges *changes;
  KexVerifier *verifier;
  char *code;
  GPtrArray *admitted; /* keys, oldest first */
  GPtrArray *banned;
};

KexAccess *
kex_access_new (KexChanges *changes)
{
  KexAccess *self = g_new0 (KexAccess, 1);

  self->changes = changes;
  self->code = kex_party_code_new ();
  self->admitted = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  self->banned = g_ptr_array_new_null_terminated (1, g_free, TRUE);
  return self;
}

void
kex_access_free (KexAccess *self)
{
  g_clear_pointer (&self->verifier, kex_verifier_unref);
  g_ptr_array_unref (self->admitted);
  g_ptr_array_unref (self->banned);
  g_free (self->code);
  g_free (self);
}

KexVerifier *
kex_access_get_verifier (const KexAccess *self)
{
  return self->verifier;
}

void
kex_access_set_verifier (KexAccess *self, KexVerifier *verifier)
{
  g_autoptr (KexVerifier) former = self->verifier;

  self->verifier = verifier != NULL ? kex_verifier_ref (verifier) : NULL;
  kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
}

const char *
kex_access_get_code (const KexAccess *self)
{
  return self->code;
}

void
kex_access_set_code (KexAccess *self, const char *code)
{
  g_autofree char *former = self->code;

  self->code = kex_party_code_is_valid (code) ? g_strdup (code) : kex_party_code_new ();
  kex_changes_note (self->changes, KEX_CHANGE_PARTY, 0);
  kex_changes_note (self->changes, KEX_CHANGE_CODE, 0);
}

static gboolean
has_key (GPtrArray *keys, const char *key)
{
  return g_ptr_array_find_with_equal_func (keys, key, g_str_equal, NULL);
}

static void
add_key (KexAccess *self, GPtrArray *keys, const char *key)
{
  if (!kex_key_is_valid (key) || has_key (keys, key))
    return;

  if (keys->len >= KEX_MAX_REMEMBERED_KEYS)
    g_ptr_array_remove_index (keys, 0);
  g_ptr_array_add (keys, g_strdup (key));
  kex_changes_note (self->changes, KEX_CHANGE_KEYS, 0);
}

gboolean
kex_access_is_admitted (const KexAccess *self, const char *key)
{
  return has_key (self->admitted, key);
}

gboolean
kex_access_is_banned (const KexAccess *self, const char *key)
{
  return has_key (self->banned, key);
}

void
kex_access_admit (KexAccess *self, const char *key, gboolean browser)
{
  if (browser || self->verifier != NULL)
    add_key (self, self->admitted, key);
}

void
kex_access_revoke (KexAccess *self, const char *key, gboolean ban)
{
  guint index;

  g_return_if_fail (key != NULL);

  if (g_ptr_array_find_with_equal_func (self->admitted, key, g_str_equal, &index))
    g_ptr_array_remove_index (self->admitted, index);
  if (ban)
    add_key (self, self->banned, key);
  kex_changes_note (self->changes, KEX_CHANGE_KEYS, 0);
}

void
kex_access_revoke_all (KexAccess *self)
{
  g_ptr_array_set_size (self->admitted, 0);
  kex_changes_note (self->changes, KEX_CHANGE_KEYS, 0);
}

void
kex_access_pardon (KexAccess *self)
{
  g_ptr_array_set_size (self->banned, 0);
  kex_changes_note (self->changes, KEX_CHANGE_KEYS, 0);
}

JsonObject *
kex_access_dup_keys (const KexAccess *self)
{
  JsonObject *document = json_object_new ();

  kex_write_strings (document, "admitted", (GStrv) self->admitted->pdata);
  kex_write_strings (document, "banned", (GStrv) self->banned->pdata);
  return document;
}

static void
restore_list (KexAccess *self, GPtrArray *keys, JsonArray *list)
{
  for (guint i = 0; i < MIN (kex_array_get_length (list), KEX_MAX_REMEMBERED_KEYS); i++)
    add_key (self, keys, kex_array_get_string (list, i, NULL));
}

void
kex_access_restore_keys (KexAccess *self, JsonObject *document)
{
  restore_list (self, self->admitted, kex_message_get_array (document, "admitted"));
  restore_list (self, self->banned, kex_message_get_array (document, "banned"));
}
