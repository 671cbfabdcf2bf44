#pragma once

#include "client/kex-player.h"
#include "library/kex-library.h"
#include "net/kex-identity.h"
#include "store/kex-known-servers.h"

/* Who this computer is, and the folder in which its things are kept.
 *
 * Writable properties, to be bound to the settings: "player-name" (string; by default the user's
 * first name), "may-host" (gboolean; FALSE declines ever to take over a party) and
 * "serve-browsers" (gboolean; whether people may join a party hosted here from a browser). */
#define KEX_TYPE_PROFILE (kex_profile_get_type ())
G_DECLARE_FINAL_TYPE (KexProfile, kex_profile, KEX, PROFILE, GObject)

/* `name` is that of --profile, or NULL. Locks the folder for as long as the object lives, and
 * fails with G_IO_ERROR_BUSY if another process has it. Makes the key on first use. */
KexProfile *kex_profile_open (const char *name, GError **error);
KexProfile *kex_profile_open_folder (const char *folder, GError **error);

/* NULL for the default profile. */
const char *kex_profile_get_name (KexProfile *self);
const char *kex_profile_get_folder (KexProfile *self);
KexIdentity *kex_profile_get_identity (KexProfile *self);
/* This computer's fingerprint: 64 hex digits. */
const char *kex_profile_get_key (KexProfile *self);
/* The owner's kex_player_get_identity(), in any party. */
const char *kex_profile_get_player_identity (KexProfile *self);
/* Saved games and history. Its "failed" also reports the profile's other files. */
KexLibrary *kex_profile_get_library (KexProfile *self);

const char *kex_profile_get_player_name (KexProfile *self);
void kex_profile_set_player_name (KexProfile *self, const char *name);
gboolean kex_profile_get_may_host (KexProfile *self);
void kex_profile_set_may_host (KexProfile *self, gboolean may_host);
gboolean kex_profile_get_serve_browsers (KexProfile *self);

/* Mutes a player who was muted in an earlier party, and remembers what is chosen from now on. */
void kex_profile_track_mute (KexProfile *self, KexPlayer *player);

KexKnownServers *kex_profile_get_known_servers (KexProfile *self);
/* What was typed to reach the servers last joined, newest first. Never NULL. */
GStrv kex_profile_dup_recent_servers (KexProfile *self);
void kex_profile_forget_server (KexProfile *self, const char *address);
