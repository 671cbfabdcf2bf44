#pragma once

#include <gio/gio.h>

/* Counts a listener's connections, in all and by address. Each connection holds a ticket, which
 * may outlive the listener. */
typedef struct _KexQuota KexQuota;
typedef struct _KexTicket KexTicket;

KexQuota *kex_quota_new (void);
void kex_quota_unref (KexQuota *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexQuota, kex_quota_unref)

/* Past a limit the ticket is only good for being told so, and past KEX_MAX_REFUSALS of those it is
 * NULL. Without an address it counts only toward the total. */
KexTicket *kex_quota_take (KexQuota *self, GInetAddress *address);

gboolean kex_ticket_is_refused (const KexTicket *self);
/* Frees the ticket and takes one for `address`. */
KexTicket *kex_ticket_exchange (KexTicket *self, GInetAddress *address);
void kex_ticket_free (KexTicket *self);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (KexTicket, kex_ticket_free)
