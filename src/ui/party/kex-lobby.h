#pragma once

#include "session/kex-session.h"
#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* The party's tables and standings. */
#define KEX_TYPE_LOBBY (kex_lobby_get_type ())
G_DECLARE_FINAL_TYPE (KexLobby, kex_lobby, KEX, LOBBY, AdwBin)

GtkWidget *kex_lobby_new (KexSession *session, KexPartyColors *colors);
