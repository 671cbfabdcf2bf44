#include "ui/model/kex-intent.h"

typedef enum
{
  PLAY,
  PLAY_RECORD,
  HOST,
  JOIN_NEARBY,
  JOIN_ADDRESS,
  CONTINUE,
} Kind;

struct KexIntent
{
  Kind kind;
  KexPlan plan;
  KexRecord *record;
  gboolean against_bots;
  char *party_name;
  char *password;
  char *address;
  KexNearbyParty *nearby;
  KexSavedMatch *saved;
};

static KexIntent *
intent_new (Kind kind)
{
  KexIntent *self = g_rc_box_new0 (KexIntent);

  self->kind = kind;
  return self;
}

KexIntent *
kex_intent_new_play (const KexPlan *plan)
{
  KexIntent *self = intent_new (PLAY);

  g_return_val_if_fail (plan != NULL, NULL);

  self->plan = *plan;
  return self;
}

KexIntent *
kex_intent_new_play_record (const KexRecord *record, gboolean against_bots)
{
  KexIntent *self = intent_new (PLAY_RECORD);

  g_return_val_if_fail (record != NULL, NULL);

  self->record = kex_record_copy (record);
  self->against_bots = against_bots;
  return self;
}

KexIntent *
kex_intent_new_host (const KexPlan *plan, const char *party_name, const char *password)
{
  KexIntent *self = intent_new (HOST);

  g_return_val_if_fail (plan != NULL, NULL);

  self->plan = *plan;
  self->party_name = g_strdup (party_name);
  self->password = g_strdup (password);
  return self;
}

KexIntent *
kex_intent_new_join_nearby (KexNearbyParty *party)
{
  KexIntent *self = intent_new (JOIN_NEARBY);

  g_return_val_if_fail (KEX_IS_NEARBY_PARTY (party), NULL);

  self->nearby = g_object_ref (party);
  return self;
}

KexIntent *
kex_intent_new_join_address (const char *address)
{
  KexIntent *self = intent_new (JOIN_ADDRESS);

  self->address = g_strdup (address);
  return self;
}

KexIntent *
kex_intent_new_continue (KexSavedMatch *saved)
{
  KexIntent *self = intent_new (CONTINUE);

  g_return_val_if_fail (KEX_IS_SAVED_MATCH (saved), NULL);

  self->saved = g_object_ref (saved);
  return self;
}

static void
clear (gpointer intent)
{
  KexIntent *self = intent;

  g_clear_pointer (&self->record, kex_record_free);
  g_clear_object (&self->nearby);
  g_clear_object (&self->saved);
  g_free (self->party_name);
  g_free (self->password);
  g_free (self->address);
}

KexIntent *
kex_intent_ref (KexIntent *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return g_rc_box_acquire (self);
}

void
kex_intent_unref (KexIntent *self)
{
  g_return_if_fail (self != NULL);

  g_rc_box_release_full (self, clear);
}

void
kex_intent_install_signal (GType type)
{
  g_signal_new ("begin", type, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL, G_TYPE_NONE, 1,
                G_TYPE_POINTER);
}

void
kex_intent_emit (KexIntent *self, gpointer page)
{
  g_return_if_fail (self != NULL);

  g_signal_emit_by_name (page, "begin", self);
  kex_intent_unref (self);
}

gboolean
kex_intent_uses_network (const KexIntent *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  if (self->kind == CONTINUE)
    return kex_saved_match_get_party_name (self->saved) != NULL;
  return self->kind == JOIN_NEARBY || self->kind == JOIN_ADDRESS;
}

gboolean
kex_intent_begin (const KexIntent *self, KexSession *session, GError **error)
{
  g_return_val_if_fail (self != NULL, FALSE);

  switch (self->kind)
    {
    case HOST:
      return kex_session_host (session, &self->plan, self->party_name, self->password, error);
    case PLAY:
      kex_session_play (session, &self->plan);
      break;
    case PLAY_RECORD:
      kex_session_play_record (session, self->record, self->against_bots);
      break;
    case JOIN_NEARBY:
      kex_session_join_nearby (session, self->nearby);
      break;
    case JOIN_ADDRESS:
      kex_session_join_address (session, self->address);
      break;
    case CONTINUE:
      kex_session_continue (session, self->saved);
      break;
    }
  return TRUE;
}
