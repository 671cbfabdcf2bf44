#pragma once

#include "net/kex-channel.h"

/* Holds messages back, in order, until the change they report is safe. */
typedef struct KexOutbox KexOutbox;

KexOutbox *kex_outbox_new (void);
void kex_outbox_free (KexOutbox *self);

void kex_outbox_add (KexOutbox *self, KexChannel *channel, GBytes *line);
/* What was added since the last seal waits for the change with this serial. */
void kex_outbox_seal (KexOutbox *self, guint64 serial);
/* Sends everything that waited for this serial or an earlier one. */
void kex_outbox_release (KexOutbox *self, guint64 serial);
void kex_outbox_forget (KexOutbox *self, const KexChannel *channel);
