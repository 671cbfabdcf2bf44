#include "server/requests/kex-player-requests.h"

#include "server/model/kex-presence.h"

#include <glib/gi18n.h>

gboolean
kex_handle_person (KexRequest *request, GError **error)
{
  guint index = 0;
  g_autofree char *name = kex_person_parse (request->message, &index);
  const KexModelPlayer *known;

  if (name == NULL)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("A player needs a name and an index"));

  known = kex_computer_find_player (request->computer, index);
  if (known == NULL && !kex_model_make_room (request->model, 1))
    return kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("The party is full"));

  /* A new name is a line in everyone's chat. The host may rename its friends freely. */
  if (known != NULL && !g_str_equal (known->name, name) && !request->computer->moderator
      && !kex_request_charge_chat (request, error))
    return FALSE;

  kex_presence_introduce (request->model, request->computer, index, name);
  return TRUE;
}

gboolean
kex_handle_keeper (KexRequest *request, GError **error)
{
  kex_changes_add (request->model->changes, KEX_CHANGE_KEEPER, 0, request->computer->key,
                   request->message);
  return TRUE;
}

gboolean
kex_handle_previews (KexRequest *request, GError **error)
{
  kex_changes_add (request->model->changes, KEX_CHANGE_PREVIEWS,
                   kex_message_get_bool (request->message, "wanted", TRUE), request->computer->key,
                   NULL);
  return TRUE;
}

/* Not for a browser, whose key anyone on the way could take. */
gboolean
kex_handle_moderate (KexRequest *request, GError **error)
{
  KexModel *model = request->model;
  g_autofree char *hash =
      kex_model_hash_secret (kex_message_get_string (request->message, "secret", ""));

  if (request->computer->browser || g_strcmp0 (hash, model->secret_hash) != 0)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED,
                       _ ("That is not the server’s secret, or it has been used"));

  g_clear_pointer (&model->secret_hash, g_free);
  model->new_moderator = g_strdup (request->computer->key);
  kex_players_make_moderator (model->players, request->computer);
  return TRUE;
}

gboolean
kex_handle_remove (KexRequest *request, GError **error)
{
  const KexModelPlayer *player = kex_request_find_player (request, "player", error);
  const gboolean ban = kex_message_get_bool (request->message, "ban", FALSE);
  KexComputer *computer;

  if (player == NULL)
    return FALSE;

  computer = player->computer;
  if (computer->moderator)
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("A moderator cannot be removed"));

  kex_access_revoke (request->model->access, computer->key, ban);
  kex_presence_depart (request->model, computer,
                       ban ? KEX_DEPARTURE_BANNED : KEX_DEPARTURE_REMOVED);
  return TRUE;
}

gboolean
kex_handle_pardon (KexRequest *request, GError **error)
{
  kex_access_pardon (request->model->access);
  return TRUE;
}

gboolean
kex_handle_renew_code (KexRequest *request, GError **error)
{
  kex_access_set_code (request->model->access, NULL);
  return TRUE;
}
