#pragma once

#include <gio/gio.h>

/* A person in the party. The object lasts as long as its KexParty, through any change of host.
 *
 * Every getter has a read-only property of the same name, notified when it changes: "name",
 * "display-name", "local", "present", "moderator", "hosting", "idle", "played", "wins", "draws",
 * "points". "muted" can be written too. */
#define KEX_TYPE_PLAYER (kex_player_get_type ())
G_DECLARE_FINAL_TYPE (KexPlayer, kex_player, KEX, PLAYER, GObject)

/* The identity of the person with this index at the computer with this key. */
char *kex_player_format_identity (const char *key, guint index);

guint kex_player_get_id (KexPlayer *self);
/* The same in every party: what to remember colours and mutes by. */
const char *kex_player_get_identity (KexPlayer *self);
const char *kex_player_get_name (KexPlayer *self);
/* From 1 to KEX_MAX_SEATS: which colour and symbol every screen gives the player. */
guint kex_player_get_look (KexPlayer *self);
/* Unique in the party: "Ada", "Ada (2)". Show this one: it is isolated, and fits into any
 * sentence. To store it, clean it. */
const char *kex_player_get_display_name (KexPlayer *self);
/* Sits at this computer. */
gboolean kex_player_get_local (KexPlayer *self);
gboolean kex_player_get_present (KexPlayer *self);
gboolean kex_player_get_moderator (KexPlayer *self);
/* Plays in a browser, whose connection is not encrypted. */
gboolean kex_player_get_browser (KexPlayer *self);
/* Sits at the computer that hosts the party. */
gboolean kex_player_get_hosting (KexPlayer *self);
/* Here, and neither seated nor watching at a table whose match has yet to end. */
gboolean kex_player_get_idle (KexPlayer *self);
guint kex_player_get_played (KexPlayer *self);
guint kex_player_get_wins (KexPlayer *self);
guint kex_player_get_draws (KexPlayer *self);
guint kex_player_get_points (KexPlayer *self);

/* Hides what the player says, past lines too, on this computer only. */
gboolean kex_player_get_muted (KexPlayer *self);
void kex_player_set_muted (KexPlayer *self, gboolean muted);
