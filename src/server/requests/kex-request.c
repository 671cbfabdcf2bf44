#include "server/requests/kex-request.h"

#include <glib/gi18n.h>

G_DEFINE_QUARK (kex_refusal_quark, kex_refusal)

gboolean
kex_refuse (GError **error, KexRefusal refusal, const char *text)
{
  g_set_error_literal (error, KEX_REFUSAL, (int) refusal, text);
  return FALSE;
}

gboolean
kex_request_find_table (KexRequest *self, GError **error)
{
  self->table = kex_model_find_table (self->model, kex_message_get_int (self->message, "table", 0));
  return self->table != NULL || kex_refuse (error, KEX_REFUSAL_NO_TABLE, _ ("That table is gone"));
}

KexModelPlayer *
kex_request_find_player (const KexRequest *self, const char *field, GError **error)
{
  KexModelPlayer *player =
      kex_players_find (self->model->players, kex_message_get_int (self->message, field, 0));

  if (player == NULL)
    kex_refuse (error, KEX_REFUSAL_NO_PLAYER, _ ("That player is not in the party"));
  return player;
}

KexModelSeat *
kex_request_find_seat (const KexRequest *self, GError **error)
{
  KexModelSeat *seat =
      kex_model_table_get_seat (self->table, kex_message_get_int (self->message, "seat", 0));

  if (seat == NULL)
    kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("There is no such seat"));
  return seat;
}

gboolean
kex_request_check_visitor (const KexRequest *self, GError **error)
{
  return kex_model_table_is_visited_by (self->table, self->computer)
         || kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("You are not at this table"));
}

gboolean
kex_request_charge_chat (const KexRequest *self, GError **error)
{
  return kex_rate_take (&self->computer->chat_rate, KEX_CHAT_BURST, KEX_CHAT_PER_SECOND)
         || kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("Too many messages at once: wait a moment"));
}

gboolean
kex_request_charge_notice (const KexRequest *self, GError **error)
{
  return self->computer->moderator || !kex_model_table_is_shared (self->table, self->computer)
         || kex_request_charge_chat (self, error);
}
