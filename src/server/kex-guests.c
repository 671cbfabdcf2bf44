#include "server/kex-guests.h"

struct KexGuest
{
  KexChannel *channel;
  KexComputer *computer;
  KexOutbox *outbox;
  KexGuestFunc func;
  gpointer user_data;
  KexRate requests;
  const char *known_stall; /* its reason */
  KexFeatures known_lack;
  guint64 listing;     /* the last one that found it at a table */
  GPtrArray *deferred; /* GBytes */
  gint64 deferred_until;
};

struct KexGuests
{
  KexOutbox *outbox;
  GHashTable *by_key;
  guint64 listings;
};

static void
guest_free (KexGuest *guest)
{
  kex_outbox_forget (guest->outbox, guest->channel);
  g_signal_handlers_disconnect_by_data (guest->channel, guest);
  kex_channel_close (guest->channel);
  g_object_unref (guest->channel);
  g_ptr_array_unref (guest->deferred);
  g_free (guest);
}

KexGuests *
kex_guests_new (KexOutbox *outbox)
{
  KexGuests *self = g_new0 (KexGuests, 1);

  self->outbox = outbox;
  self->by_key =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) guest_free);
  return self;
}

void
kex_guests_free (KexGuests *self, JsonObject *bye)
{
  g_autoptr (GPtrArray) guests = kex_guests_list (self);

  for (guint i = 0; bye != NULL && i < guests->len; i++)
    kex_channel_send (kex_guest_get_channel (guests->pdata[i]), bye);
  g_hash_table_unref (self->by_key);
  g_free (self);
}

static void
on_message (KexGuest *guest, JsonObject *message)
{
  guest->func (guest, message, guest->user_data);
}

static void
on_closed (KexGuest *guest)
{
  guest->func (guest, NULL, guest->user_data);
}

KexGuest *
kex_guests_add (KexGuests *self, KexChannel *channel, KexComputer *computer, KexGuestFunc func,
                gpointer user_data)
{
  KexGuest *guest;

  g_return_val_if_fail (kex_guests_find (self, kex_channel_get_peer_key (channel)) == NULL, NULL);

  guest = g_new (KexGuest, 1);
  *guest =
      (KexGuest){ .channel = g_object_ref (channel),
                  .computer = computer,
                  .outbox = self->outbox,
                  .func = func,
                  .user_data = user_data,
                  .deferred = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref) };
  g_signal_connect_swapped (channel, "message", G_CALLBACK (on_message), guest);
  g_signal_connect_swapped (channel, "closed", G_CALLBACK (on_closed), guest);
  g_hash_table_insert (self->by_key, g_strdup (kex_guest_get_key (guest)), guest);
  return guest;
}

KexGuest *
kex_guests_find (const KexGuests *self, const char *key)
{
  g_return_val_if_fail (key != NULL, NULL);

  return g_hash_table_lookup (self->by_key, key);
}

/* Leaves out those whom that listing found. */
static GPtrArray *
list_others (const KexGuests *self, guint64 listing)
{
  GPtrArray *guests = g_ptr_array_sized_new (g_hash_table_size (self->by_key));
  GHashTableIter iter;
  gpointer guest;

  g_hash_table_iter_init (&iter, self->by_key);
  while (g_hash_table_iter_next (&iter, NULL, &guest))
    if (((const KexGuest *) guest)->listing != listing)
      g_ptr_array_add (guests, guest);
  return guests;
}

GPtrArray *
kex_guests_list (const KexGuests *self)
{
  return list_others (self, G_MAXUINT64);
}

GPtrArray *
kex_guests_list_by_table (KexGuests *self, const KexModelTable *table, gboolean at)
{
  g_autoptr (GPtrArray) people = kex_model_table_list_people (table);
  g_autoptr (GPtrArray) guests = g_ptr_array_sized_new (people->len);
  const guint64 listing = ++self->listings;

  for (guint i = 0; i < people->len; i++)
    {
      KexGuest *guest =
          kex_guests_find (self, ((KexModelPlayer *) people->pdata[i])->computer->key);

      if (guest != NULL && guest->listing != listing)
        {
          guest->listing = listing;
          g_ptr_array_add (guests, guest);
        }
    }
  return at ? g_steal_pointer (&guests) : list_others (self, listing);
}

GPtrArray *
kex_guests_list_cut_off (const KexGuests *self, const KexModelKeeper *keeper)
{
  g_return_val_if_fail (self != NULL && keeper != NULL, NULL);

  GPtrArray *guests = kex_guests_list (self);

  for (guint i = guests->len; i-- > 0;)
    {
      const KexGuest *guest = guests->pdata[i];
      const KexReach reach = kex_reach_judge (kex_channel_get_peer_address (guest->channel), NULL);

      if (kex_reach_can_dial (&reach, &keeper->reach))
        g_ptr_array_remove_index_fast (guests, i);
    }
  return guests;
}

void
kex_guests_drop (KexGuests *self, KexGuest *guest, const char *reason)
{
  g_autoptr (JsonObject) bye = reason != NULL ? kex_bye_new (reason) : NULL;

  g_return_if_fail (guest != NULL);

  if (bye != NULL)
    kex_channel_send (guest->channel, bye);
  g_hash_table_remove (self->by_key, kex_guest_get_key (guest));
}

void
kex_guests_tell_stall (KexGuests *self, const char *reason)
{
  g_autoptr (JsonObject) message = kex_message_new ("stalled");
  g_autoptr (GPtrArray) guests = kex_guests_list (self);

  json_object_set_boolean_member (message, "stalled", reason != NULL);
  if (reason != NULL)
    json_object_set_string_member (message, "reason", reason);
  for (guint i = 0; i < guests->len; i++)
    {
      KexGuest *guest = guests->pdata[i];

      if (g_strcmp0 (guest->known_stall, reason) != 0)
        kex_channel_send (guest->channel, message);
      guest->known_stall = reason;
    }
}

const char *
kex_guest_get_key (const KexGuest *self)
{
  return kex_channel_get_peer_key (self->channel);
}

KexChannel *
kex_guest_get_channel (const KexGuest *self)
{
  return self->channel;
}

KexComputer *
kex_guest_get_computer (const KexGuest *self)
{
  return self->computer;
}

KexFeatures
kex_guest_note_lack (KexGuest *self, KexFeatures features)
{
  const KexFeatures lack = features & ~(self->computer->features | self->known_lack);

  self->known_lack |= lack;
  return lack;
}

gboolean
kex_guest_charge_request (KexGuest *self)
{
  return kex_rate_take (&self->requests, KEX_REQUEST_BURST, KEX_REQUESTS_PER_SECOND);
}

static void
send_deferred (KexGuest *self)
{
  for (guint i = 0; i < self->deferred->len; i++)
    kex_outbox_add (self->outbox, self->channel, self->deferred->pdata[i]);
  g_ptr_array_set_size (self->deferred, 0);
}

void
kex_guests_defer (const GPtrArray *guests, GBytes *lines, guint ms)
{
  const gint64 until = g_get_monotonic_time () + (ms * G_TIME_SPAN_MILLISECOND);

  g_return_if_fail (guests != NULL && lines != NULL);

  for (guint i = 0; i < guests->len; i++)
    {
      KexGuest *guest = guests->pdata[i];

      if (guest->deferred->len == 0)
        guest->deferred_until = until;
      g_ptr_array_add (guest->deferred, g_bytes_ref (lines));
    }
}

guint
kex_guests_send_overdue (KexGuests *self)
{
  g_return_val_if_fail (self != NULL, 0);

  g_autoptr (GPtrArray) guests = kex_guests_list (self);
  const gint64 now = g_get_monotonic_time ();
  gint64 next_ms = 0;

  for (guint i = 0; i < guests->len; i++)
    {
      KexGuest *guest = guests->pdata[i];
      const gint64 ms = (guest->deferred_until - now) / G_TIME_SPAN_MILLISECOND;

      if (ms <= 0)
        send_deferred (guest);
      else if (guest->deferred->len > 0 && (next_ms == 0 || ms < next_ms))
        next_ms = ms;
    }
  return (guint) next_ms;
}

void
kex_guest_send_line (KexGuest *self, GBytes *line)
{
  if (self == NULL)
    return;

  send_deferred (self);
  kex_outbox_add (self->outbox, self->channel, line);
}

void
kex_guest_send (KexGuest *self, JsonObject *message)
{
  g_autoptr (GBytes) line = kex_message_encode (message);

  kex_guest_send_line (self, line);
}

JsonObject *
kex_bye_new (const char *reason)
{
  JsonObject *bye = kex_message_new_bye (reason);

  json_object_set_int_member (bye, "protocol", KEX_PROTOCOL_VERSION);
  return bye;
}
