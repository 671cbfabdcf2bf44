#pragma once

#include "client/kex-player.h"
#include "library/kex-profile.h"
#include "net/kex-identity.h"
#include "store/kex-known-servers.h"

KexIdentity *kex_profile_get_identity (KexProfile *self);
KexKnownServers *kex_profile_get_known_servers (KexProfile *self);

/* Mutes a player who was muted in an earlier party, and remembers what is chosen from now on. */
void kex_profile_track_mute (KexProfile *self, KexPlayer *player);
