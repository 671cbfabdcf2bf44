#include "server/kex-player-requests.h"

#include "server/kex-admission.h"
#include "server/kex-guest.h"
#include "server/kex-keepers.h"
#include "server/kex-presence.h"
#include "server/kex-roster.h"

#include <glib/gi18n.h>

gboolean
kex_handle_person (KexRequest *request, GError **error)
{
  guint index = 0;
  g_autofree char *name = kex_person_parse (request->message, &index);
  const KexHostPlayer *known;

  if (name == NULL)
    return kex_refuse (error, KEX_REFUSAL_BAD_REQUEST, _ ("A player needs a name and an index"));

  known = kex_computer_find_player (request->computer, index);
  if (known == NULL && !kex_roster_make_room (request->server, 1))
    return kex_refuse (error, KEX_REFUSAL_LIMIT, _ ("The party is full"));

  /* A new name is a line in everyone's chat. The host may rename its friends freely. */
  if (known != NULL && !g_str_equal (known->name, name)
      && !kex_computer_is_moderator (request->computer)
      && !kex_request_charge_chat (request, error))
    return FALSE;

  kex_presence_introduce (request->computer, index, name);
  return TRUE;
}

gboolean
kex_handle_keeper (KexRequest *request, GError **error)
{
  kex_keepers_update (request->computer, request->message);
  return TRUE;
}

gboolean
kex_handle_remove (KexRequest *request, GError **error)
{
  const KexHostPlayer *player = kex_request_find_player (request, "player", error);
  const gboolean ban = kex_message_get_bool (request->message, "ban", FALSE);
  KexComputer *computer;

  if (player == NULL)
    return FALSE;

  computer = player->computer;
  if (kex_computer_is_moderator (computer))
    return kex_refuse (error, KEX_REFUSAL_NOT_ALLOWED, _ ("A moderator cannot be removed"));

  kex_admission_revoke (request->server, computer->key, ban);
  if (computer->guest != NULL)
    kex_guest_dismiss (computer->guest, ban ? "banned" : "removed");
  kex_presence_depart (computer, ban ? KEX_DEPARTURE_BANNED : KEX_DEPARTURE_REMOVED);
  return TRUE;
}

gboolean
kex_handle_pardon (KexRequest *request, GError **error)
{
  kex_admission_pardon (request->server);
  return TRUE;
}
