#pragma once

#include "session/kex-session.h"
#include "ui/model/kex-party-colors.h"

#include <adwaita.h>

/* A table before its match: who sits where, how to invite more, and Start. */
#define KEX_TYPE_WAITING_ROOM (kex_waiting_room_get_type ())
G_DECLARE_FINAL_TYPE (KexWaitingRoom, kex_waiting_room, KEX, WAITING_ROOM, AdwBin)

GtkWidget *kex_waiting_room_new (KexSession *session, KexTable *table, KexPartyColors *colors);
/* For the table that has replaced the one it showed, once the colours follow that. */
void kex_waiting_room_set_table (KexWaitingRoom *self, KexTable *table);
