#pragma once

#include "client/kex-player.h"

#include <json-glib/json-glib.h>

KexPlayer *kex_player_new (guint id, const char *key, guint index, gboolean local);

/* Takes a `player` message. Returns whether the name changed. */
gboolean kex_player_update (KexPlayer *self, JsonObject *message);
void kex_player_set_display_name (KexPlayer *self, const char *name);
void kex_player_set_hosting (KexPlayer *self, gboolean hosting);
void kex_player_set_idle (KexPlayer *self, gboolean idle);
void kex_player_set_gone (KexPlayer *self);

const char *kex_player_get_key (KexPlayer *self);
guint kex_player_get_index (KexPlayer *self);
