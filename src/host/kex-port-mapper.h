#pragma once

#include "net/kex-channel.h"

/* Keeps a port open on the home router, by NAT-PMP or UPnP, until it is disposed of. The end of the
 * program waits a moment for the router to close it. The first outcome comes within 10 s.
 *
 *   void changed (KexPortMapper *, gpointer) */
#define KEX_TYPE_PORT_MAPPER (kex_port_mapper_get_type ())
G_DECLARE_FINAL_TYPE (KexPortMapper, kex_port_mapper, KEX, PORT_MAPPER, GObject)

/* `key` is the host's, for the links. */
KexPortMapper *kex_port_mapper_new (guint16 port, const char *key);

/* There is no outcome yet. */
gboolean kex_port_mapper_is_asking (KexPortMapper *self);
/* Invite links for the internet: to the router's port, and to a global IPv6 address. Either or both
 * may be missing. */
const char *const *kex_port_mapper_get_links (KexPortMapper *self);
/* Translated sentences: how things stand, and if it failed, why and what will work instead. */
const char *kex_port_mapper_get_status (KexPortMapper *self);

/* A host cannot reach its own public address, so only a guest from outside proves that it works. */
void kex_port_mapper_note_guest (KexPortMapper *self, KexChannel *channel);
