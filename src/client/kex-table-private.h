#pragma once

#include "client/kex-party.h"
#include "client/kex-seat-private.h"

/* A move that the host has not answered. */
typedef struct
{
  char text[KEX_MOVE_TEXT_SIZE]; /* empty if there is none */
  guint tag;
  guint length;      /* of the log that it extends */
  gboolean in_doubt; /* the link broke since */
} KexPendingMove;

struct _KexTable
{
  GObject parent_instance;

  KexParty *party; /* weak; NULL once the table is closed */
  guint id;
  KexSetup setup;
  KexPlanOptions options;
  KexPhase phase;
  KexPlayer *opener;
  GListStore *seats;
  GListStore *spectators;
  gboolean joined;
  KexChat *chat;

  KexMatch *match;
  char *match_id;
  guint revision;
  gboolean in_step; /* the match is the host's at `revision` */
  gboolean fetching;
  gint64 deadline;
  gboolean redo;
  KexPendingMove pending;

  KexProposal offer;
  KexPlayer *offerer;
  gboolean awaited;      /* the offer waits for this computer */
  KexProposal own_offer; /* the last that this computer made */
};

/* Reads the setup of a `table` message. */
gboolean kex_table_read_setup (JsonObject *message, KexSetup *setup);
KexTable *kex_table_new (KexParty *party, guint id, const KexSetup *setup);

/* These take the messages `table`, `action` and `error`. */
void kex_table_update (KexTable *self, JsonObject *message);
void kex_table_apply_action (KexTable *self, JsonObject *message);
void kex_table_note_error (KexTable *self, JsonObject *message);

void kex_table_note_declined (KexTable *self, KexPlayer *decliner);
void kex_table_note_link_lost (KexTable *self);
void kex_table_note_closed (KexTable *self);
void kex_table_emit_changed (KexTable *self);

/* A request of this type about this table. */
JsonObject *kex_table_new_request (KexTable *self, const char *type);
