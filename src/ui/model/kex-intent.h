#pragma once

#include "library/kex-saved-match.h"
#include "session/kex-session.h"

/* The game that a person has asked for, kept while the last one is being left, and to try again. */
typedef struct KexIntent KexIntent;

KexIntent *kex_intent_new_play (const KexPlan *plan);
/* As kex_session_play_record(). */
KexIntent *kex_intent_new_play_record (const KexRecord *record, gboolean against_bots);
KexIntent *kex_intent_new_host (const KexPlan *plan, const char *party_name, const char *password);
KexIntent *kex_intent_new_join_nearby (KexNearbyParty *party);
KexIntent *kex_intent_new_join_address (const char *address);
KexIntent *kex_intent_new_continue (KexSavedMatch *saved);
KexIntent *kex_intent_ref (KexIntent *self);
void kex_intent_unref (KexIntent *self);

/* Gives `type` the signal "begin" (KexIntent), by which a page asks for a game. */
void kex_intent_install_signal (GType type);
/* Emits it, and takes `self`. */
void kex_intent_emit (KexIntent *self, gpointer page);

/* Whether it takes long enough to show a page meanwhile. */
gboolean kex_intent_uses_network (const KexIntent *self);
gboolean kex_intent_begin (const KexIntent *self, KexSession *session, GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexIntent, kex_intent_unref)
