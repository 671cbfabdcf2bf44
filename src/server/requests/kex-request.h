#pragma once

#include "server/model/kex-model.h"

/* One request from an admitted guest. A handler checks everything before it changes anything. */
typedef struct
{
  KexModel *model;
  KexComputer *computer;
  JsonObject *message;
  KexModelPlayer *player; /* who is acting */
  KexModelTable *table;   /* for requests about a table */
} KexRequest;

#define KEX_REFUSAL (kex_refusal_quark ())

typedef enum
{
  KEX_REFUSAL_BAD_REQUEST,
  KEX_REFUSAL_NO_TABLE,
  KEX_REFUSAL_NO_PLAYER,
  KEX_REFUSAL_NOT_ALLOWED,
  KEX_REFUSAL_WRONG_STATE,
  KEX_REFUSAL_STALE,
  KEX_REFUSAL_ILLEGAL,
  KEX_REFUSAL_NO_SEAT,
  KEX_REFUSAL_LIMIT,
  KEX_REFUSAL_STALLED,
  KEX_REFUSAL_PAUSED,
  KEX_REFUSAL_TOO_OLD,
} KexRefusal;

GQuark kex_refusal_quark (void);
/* Sets the error and returns FALSE. */
gboolean kex_refuse (GError **error, KexRefusal refusal, const char *text);

gboolean kex_request_find_table (KexRequest *self, GError **error);
KexModelPlayer *kex_request_find_player (const KexRequest *self, const char *field, GError **error);
KexModelSeat *kex_request_find_seat (const KexRequest *self, GError **error);
gboolean kex_request_check_visitor (const KexRequest *self, GError **error);
gboolean kex_request_charge_chat (const KexRequest *self, GError **error);
/* What puts a line into other people's chat is as limited as chat. */
gboolean kex_request_charge_notice (const KexRequest *self, GError **error);
