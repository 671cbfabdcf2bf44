#pragma once

#include <json-glib/json-glib.h>

/* The computers that have been in a party with this one, and where each was last known to listen.
 * Only these are believed when they say that they host the party now. */
typedef struct KexContacts KexContacts;

KexContacts *kex_contacts_new (const char *own_key);
void kex_contacts_free (KexContacts *self);

/* Puts `addresses`, as kex_connect_async() takes them, before those already known. */
void kex_contacts_add (KexContacts *self, const char *key, const char *const *addresses);
/* The same from another computer's word: {key, port, addresses}, of which only IP addresses count.
 * `seen_at` (optional) is one more, from which that keeper has just connected. */
void kex_contacts_add_keeper (KexContacts *self, JsonObject *keeper, const char *seen_at);
void kex_contacts_remove (KexContacts *self, const char *key);

guint kex_contacts_get_count (KexContacts *self);
const char *kex_contacts_get_key (KexContacts *self, guint index);
/* NULL for a stranger; empty for a computer that does not listen. */
const char *const *kex_contacts_get_addresses (KexContacts *self, const char *key);

JsonArray *kex_contacts_to_json (KexContacts *self);
void kex_contacts_add_from_json (KexContacts *self, JsonArray *array);
