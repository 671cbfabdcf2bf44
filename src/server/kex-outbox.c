#include "server/kex-outbox.h"

#define UNSEALED G_MAXUINT64

typedef struct
{
  guint64 serial;
  KexChannel *channel;
  GBytes *line;
} Delivery;

struct KexOutbox
{
  GArray *deliveries; /* oldest first */
};

static void
delivery_clear (gpointer data)
{
  Delivery *delivery = data;

  g_object_unref (delivery->channel);
  g_bytes_unref (delivery->line);
}

static Delivery *
get_delivery (const KexOutbox *self, guint index)
{
  return &g_array_index (self->deliveries, Delivery, index);
}

KexOutbox *
kex_outbox_new (void)
{
  KexOutbox *self = g_new0 (KexOutbox, 1);

  self->deliveries = g_array_new (FALSE, FALSE, sizeof (Delivery));
  g_array_set_clear_func (self->deliveries, delivery_clear);
  return self;
}

void
kex_outbox_free (KexOutbox *self)
{
  g_array_unref (self->deliveries);
  g_free (self);
}

void
kex_outbox_add (KexOutbox *self, KexChannel *channel, GBytes *line)
{
  const Delivery delivery = { UNSEALED, g_object_ref (channel), g_bytes_ref (line) };

  g_array_append_val (self->deliveries, delivery);
}

void
kex_outbox_seal (KexOutbox *self, guint64 serial)
{
  for (guint i = self->deliveries->len; i > 0 && get_delivery (self, i - 1)->serial == UNSEALED;
       i--)
    get_delivery (self, i - 1)->serial = serial;
}

void
kex_outbox_release (KexOutbox *self, guint64 serial)
{
  guint sent = 0;

  for (; sent < self->deliveries->len && get_delivery (self, sent)->serial <= serial; sent++)
    kex_channel_send_line (get_delivery (self, sent)->channel, get_delivery (self, sent)->line);
  if (sent > 0)
    g_array_remove_range (self->deliveries, 0, sent);
}

void
kex_outbox_forget (KexOutbox *self, const KexChannel *channel)
{
  for (guint i = self->deliveries->len; i > 0; i--)
    if (get_delivery (self, i - 1)->channel == channel)
      g_array_remove_index (self->deliveries, i - 1);
}
