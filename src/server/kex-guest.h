#pragma once

#include "server/kex-server-private.h"

/* One connection. */
struct KexGuest
{
  KexServer *server;
  KexChannel *channel;
  KexComputer *computer; /* NULL until admitted */
  guint first_person;
  KexRate requests;
  gboolean told_of_stall;

  /* Until admitted */
  JsonObject *hello;
  JsonObject *challenge;
  guint handshake_timer;
};

void kex_guest_accept (KexServer *server, KexChannel *channel, JsonObject *first);

/* Queued behind the changes made so far. `self` may be NULL, for a computer that is away. */
void kex_guest_send (KexGuest *self, JsonObject *message);
void kex_guest_send_line (KexGuest *self, GBytes *line);
/* To every admitted guest. */
void kex_guests_send_line (KexServer *server, GBytes *line);

JsonObject *kex_bye_new (const char *reason);

/* These end the connection and free the guest. They leave its computer's players to the caller. */
void kex_guest_drop (KexGuest *self);
void kex_guest_dismiss (KexGuest *self, const char *reason);
/* As if the connection had broken: the players are away. */
void kex_guest_lose (KexGuest *self);
