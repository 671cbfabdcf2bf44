#pragma once

#include "core/kex-match.h"
#include "net/kex-protocol.h"
#include "server/kex-server.h"
#include "support/virtual-clock.h"
#include "support/wait.h"

/* A guest that speaks the raw protocol. JSON in tests is written with ' for ". */
typedef struct
{
  KexChannel *channel;
  GPtrArray *inbox; /* JsonObject, everything received */
  JsonObject *copy; /* a keeper's documents */
  gboolean acknowledges;
  gboolean closed;
  gint64 serial;
} Visitor;

/* Keys are one hex digit repeated; the host's is 'a'. */
const char *key_of (char digit);
KexServerConfig config_for (char digit);
KexServer *new_server (void);
/* Applies the server's changes to `documents`, as storage would. */
void keep_documents (KexServer *server, JsonObject *documents);

Visitor *visitor_connect_with_key (KexServer *server, const char *key);
Visitor *visitor_connect (KexServer *server, char digit);
Visitor *visitor_join (KexServer *server, char digit, const char *name);
Visitor *visitor_join_as_keeper (KexServer *server, char digit, const char *name);
/* Its secret is the digit repeated. It wants views, and tries to be a keeper. */
Visitor *visitor_join_as_browser (KexServer *server, char digit, const char *name,
                                  const char *code);
Visitor *visitor_join_as_screen (KexServer *server, char digit, const char *code);
void visitor_hang_up (Visitor *self);
void visitor_free (Visitor *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Visitor, visitor_free)

void send_only (Visitor *self, const char *text);
/* Sends, and lets the server answer. */
void say (Visitor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Returns "ok" or the error's code; NULL if there is no answer yet. */
const char *ask (Visitor *self, const char *format, ...) G_GNUC_PRINTF (2, 3);
/* Proposes the move at table 1 against the latest revision. */
const char *play (Visitor *self, const char *move);
/* Opens table 1 with the first visitor in seat 1, seats the others in order, and starts it. */
void start_match (const char *settings, Visitor *first, ...) G_GNUC_NULL_TERMINATED;

JsonObject *last (Visitor *self, const char *type);
guint count (Visitor *self, const char *type);
guint count_chat (Visitor *self, const char *field, const char *value);
const char *bye_reason (Visitor *self);
JsonObject *player_named (Visitor *self, const char *name);
gint64 id_of (Visitor *self, const char *name);
JsonObject *seat_of (Visitor *self, guint seat);
gint64 revision_of (Visitor *self);
/* Table 1's log, as the host has it. */
const char *fetch_log (Visitor *self);

#define text_of(object, field) kex_message_get_string (object, field, NULL)
#define int_of(object, field) kex_message_get_int (object, field, -1)
#define flag_of(object, field) kex_message_get_bool (object, field, FALSE)
#define assert_ok(answer) g_assert_cmpstr (answer, ==, "ok")

/* Passes time until a bot's move, thought out on a real thread, has arrived. */
void await_actions (Visitor *self, guint total);
