#pragma once

#include "server/kex-host-table.h"

/* Tells guests of players and tables, and marks their documents as changed. */

void kex_lobby_publish_player (KexHostPlayer *player);
void kex_lobby_publish_standings (KexHostPlayer *player);
void kex_lobby_publish_player_gone (KexHostPlayer *player);

/* Also lets the referee act on the change. */
void kex_lobby_publish_table (KexHostTable *table);
void kex_lobby_close_table (KexHostTable *table);

/* To the guests at the table, each once. */
void kex_lobby_send_to_table (KexHostTable *table, GBytes *line);
void kex_lobby_send_table (KexHostTable *table, KexComputer *computer);
/* Every player and table, to a guest that has just arrived. */
void kex_lobby_send_all (KexComputer *computer);
