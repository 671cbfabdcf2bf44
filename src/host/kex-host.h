#pragma once

#include "host/kex-port-mapper.h"
#include "net/discovery/kex-announcement.h"
#include "net/kex-listener.h"
#include "server/kex-server.h"
#include "store/kex-journal.h"

/* This computer as a host: a server with its storage, its listener, its announcement and its
 * port on the router. Server and listener come and go apart from each other: a local game never
 * listens, and a keeper listens before and after it serves. The party is announced while there are
 * both.
 *
 * Properties, read-only and notified: "addresses", "invite-links", "browser-links", "listing" and
 * "port-mapper", the last also when the mapper or the invitation has changed.
 *
 *   gboolean channel (KexHost *, KexChannel *channel, gpointer)
 *
 * is emitted for each computer or browser that connects. A handler that returns TRUE takes the
 * channel, and may pass it to kex_host_admit() later. Otherwise it is admitted at once. */
#define KEX_TYPE_HOST (kex_host_get_type ())
G_DECLARE_FINAL_TYPE (KexHost, kex_host, KEX, HOST, GObject)

/* Neither listens nor serves yet. Disposing of it drops everyone without a word. */
KexHost *kex_host_new (KexIdentity *identity);

/* Does nothing if it already listens. */
gboolean kex_host_listen (KexHost *self, guint16 port, KexPortChoice choice, GError **error);
/* Guests that were admitted stay. */
void kex_host_stop_listening (KexHost *self);
/* 0 unless it listens. */
guint16 kex_host_get_port (KexHost *self);

/* Takes a reference to `server`, which must not have reported a change yet. With a `journal`, a
 * change is confirmed once it is synced there, and the party stalls while that fails. With NULL,
 * the caller stores what the server's "changed" reports, as a player's computer does in the
 * replica that it keeps also as a guest. */
void kex_host_serve (KexHost *self, KexServer *server, KexJournal *journal);
/* Disposes of the server, if there is one, also from inside one of its signals. Call
 * kex_server_stop() first to tell the guests. */
void kex_host_withdraw (KexHost *self);
/* NULL unless it serves. */
KexServer *kex_host_get_server (KexHost *self);

/* Hands a guest to the server, or says `bye` with `not-hosting` if there is none. `first` is the
 * guest's first message if the caller has read it, else NULL. */
void kex_host_admit (KexHost *self, KexChannel *channel, JsonObject *first);
/* Of KexChannel: those that were admitted and have not closed, also of a withdrawn server. */
GPtrArray *kex_host_dup_guests (KexHost *self);

/* Sets or changes the password of the party that is served; NULL or "" removes it. Hashing it
 * takes a moment off the main thread, while guests who arrive wait. */
void kex_host_set_password (KexHost *self, const char *password);
/* The password that kex_host_invite_over_internet() made, while it holds; else NULL. */
const char *kex_host_get_generated_password (KexHost *self);

/* Opens the port on the home router. It takes a party with a password, and a listener, and ends by
 * itself when one of those goes. */
void kex_host_set_maps_port (KexHost *self, gboolean maps_port);
/* The same, after making a password unless one was set here: a party that was continued or
 * taken over has only its verifier. Those who are in the party stay in. */
void kex_host_invite_over_internet (KexHost *self);
/* NULL unless the port is being mapped. */
KexPortMapper *kex_host_get_port_mapper (KexHost *self);
/* The message to paste to a friend; NULL while there is no link for the internet. */
char *kex_host_dup_invitation (KexHost *self);

/* Both are on at first, and may be set at any time. */
void kex_host_set_announced (KexHost *self, gboolean announced);
void kex_host_set_serves_browsers (KexHost *self, gboolean serves_browsers);
/* Lets in browsers from beyond this computer's networks too, although nothing protects what they
 * send on the way. Off at first. */
void kex_host_set_outside_browsers (KexHost *self, gboolean allowed);
gboolean kex_host_get_outside_browsers (KexHost *self);

/* These two are set at most once. */

/* Where browsers find the page, ending in "/", in place of this computer's addresses. Or NULL. */
void kex_host_set_public_url (KexHost *self, const char *url);
/* See kex_listener_set_trusted_proxies(). */
void kex_host_set_trusted_proxies (KexHost *self, GPtrArray *masks);

/* Whether friends see the party listed: KEX_DISCOVERY_RUNNING if they do, KEX_DISCOVERY_STARTING
 * while that is not known or nothing is announced, else see kex_discovery_state_explain(). */
KexDiscoveryState kex_host_get_listing (KexHost *self);

/* These follow the networks as they come and go, the likeliest to work for a friend first. */

/* Every HOST:PORT; empty unless it listens. */
const char *const *kex_host_get_addresses (KexHost *self);
/* One kex:// link for each network; empty unless it listens. */
const char *const *kex_host_get_invite_links (KexHost *self);
/* One http:// link with the party's code for each network; empty unless browsers are served. */
const char *const *kex_host_get_browser_links (KexHost *self);
