#pragma once

#include "client/kex-player.h"
#include "core/kex-level.h"
#include "net/kex-protocol.h"

/* One place at a table. Its number never changes; who holds it does.
 *
 * Signal "changed" (): any getter has a new answer, those that follow the player included. */
#define KEX_TYPE_SEAT (kex_seat_get_type ())
G_DECLARE_FINAL_TYPE (KexSeat, kex_seat, KEX, SEAT, GObject)

/* From 1. */
guint kex_seat_get_number (KexSeat *self);
KexHolder kex_seat_get_holder (KexSeat *self);
/* NULL unless a person holds the seat. */
KexPlayer *kex_seat_get_player (KexSeat *self);
/* Of the bot that holds or covers the seat. */
KexLevel kex_seat_get_level (KexSeat *self);
/* The party's id of the person, bot or team that holds it, else 0. */
guint kex_seat_get_holder_id (KexSeat *self);
/* As kex_player_get_look(), of a person or a bot; 0 where the host has given none. */
guint kex_seat_get_look (KexSeat *self);
/* A bot plays for the person who holds it. */
gboolean kex_seat_get_covered (KexSeat *self);
/* Held by a person at this computer, or by a team with one. */
gboolean kex_seat_get_local (KexSeat *self);
/* Held by a person who is not connected, or has left the table. */
gboolean kex_seat_get_away (KexSeat *self);
/* Never NULL: the player's display name, a bot's such as "Neon", or "Open Seat". */
const char *kex_seat_get_display_name (KexSeat *self);
/* With a bot's level: "Neon (Level 3)". */
char *kex_seat_dup_full_name (KexSeat *self);
/* What to remember colours by: the player's identity, or "bot:2" for the table's second bot,
 * wherever it sits. NULL while the seat is open. */
const char *kex_seat_get_identity (KexSeat *self);
