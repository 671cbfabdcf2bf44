#pragma once

#include "net/kex-channel.h"

/* A program that links this has no sockets: it takes the place of the listener, the connector and
 * the announcer. Use it with the virtual clock. Computers are known by their keys. */

/* Forgets every name, cut and delay. Also seeds GLib's dice, from which elections draw. */
void sim_network_reset (guint32 seed);
/* Makes `host` resolve to that computer. */
void sim_network_name (const char *host, const char *key);

/* Each line takes up to so long; none overtakes another on its connection. */
void sim_network_set_delay (guint max_ms);
/* Only computers in one zone, at first 0, reach each other. Between zones, lines wait as they do in
 * TCP, until the heartbeat gives up. */
void sim_network_set_zone (const char *key, guint zone);
/* Breaks the computer's connections and loses what was on its way. The other ends learn of it at
 * once, or only by the silence. */
void sim_network_break (const char *key, gboolean noticed);

/* A browser's end of a new connection to that computer's port. */
KexChannel *sim_network_connect_browser (const char *key);

gboolean sim_network_is_listening (const char *key);
guint sim_network_count_announcers (void);
/* How many lines with `text` in them the computer has been sent, once sim_network_tap() named it.
 */
void sim_network_tap (const char *text);
guint sim_network_count_tapped (const char *key);
