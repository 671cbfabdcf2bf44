#include "server/kex-host-table.h"

#include "server/kex-referee.h"
#include "server/kex-relay.h"
#include "server/kex-roster.h"

KexHostTable *
kex_host_table_new (KexServer *server, KexMatch *match)
{
  KexHostTable *self = g_new0 (KexHostTable, 1);

  self->server = server;
  self->seats = g_array_new (FALSE, TRUE, sizeof (KexHostSeat));
  g_array_set_size (self->seats, kex_match_get_setup (match)->seats);
  self->spectators = g_ptr_array_new ();
  self->match = match;
  self->match_id = g_uuid_string_random ();
  self->referee = kex_referee_new (self);
  return self;
}

void
kex_host_table_free (KexHostTable *self)
{
  kex_referee_free (self->referee);
  kex_host_table_clear_offer (self);
  kex_host_table_clear_undone (self);
  kex_relay_clear_history (&self->chat);
  kex_match_free (self->match);
  g_array_unref (self->seats);
  g_ptr_array_unref (self->spectators);
  g_free (self->match_id);
  g_free (self);
}

KexHostTable *
kex_host_table_find (KexServer *server, gint64 id)
{
  for (guint i = 0; i < server->tables->len; i++)
    {
      KexHostTable *table = server->tables->pdata[i];

      if (table->id == id)
        return table;
    }
  return NULL;
}

KexHostPhase
kex_host_table_get_phase (const KexHostTable *self)
{
  if (!self->started)
    return KEX_HOST_PHASE_WAITING;
  return kex_match_is_over (self->match) ? KEX_HOST_PHASE_OVER : KEX_HOST_PHASE_PLAYING;
}

static KexHostSeat *
seat_at (const KexHostTable *self, guint index)
{
  return &g_array_index (self->seats, KexHostSeat, index);
}

KexHostSeat *
kex_host_table_get_seat (const KexHostTable *self, gint64 seat)
{
  return seat >= 1 && seat <= self->seats->len ? seat_at (self, (guint) seat - 1) : NULL;
}

KexHostSeat *
kex_host_table_find_seat (const KexHostTable *self, const KexHostPlayer *player)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (seat_at (self, i)->player == player)
      return seat_at (self, i);
  return NULL;
}

guint
kex_host_table_count_open (const KexHostTable *self)
{
  guint count = 0;

  for (guint i = 0; i < self->seats->len; i++)
    count += seat_at (self, i)->occupant == KEX_OCCUPANT_NOBODY;
  return count;
}

gboolean
kex_host_seat_is_of (const KexHostSeat *seat, const KexComputer *computer)
{
  return seat != NULL && seat->player != NULL && seat->player->computer == computer && !seat->left;
}

gboolean
kex_host_table_seats (const KexHostTable *self, const KexComputer *computer)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (kex_host_seat_is_of (seat_at (self, i), computer))
      return TRUE;
  return FALSE;
}

gboolean
kex_host_table_is_shared (const KexHostTable *self, const KexComputer *computer)
{
  for (guint i = 0; i < self->seats->len; i++)
    {
      const KexHostSeat *seat = seat_at (self, i);

      if (seat->player != NULL && !seat->left && seat->player->computer != computer)
        return TRUE;
    }
  return FALSE;
}

gboolean
kex_host_table_names (const KexHostTable *self, const KexHostPlayer *player)
{
  return self->opener == player || kex_host_table_find_seat (self, player) != NULL
         || g_ptr_array_find (self->spectators, player, NULL);
}

gboolean
kex_host_table_is_run_by (const KexHostTable *self, const KexComputer *computer)
{
  return self->opener->computer == computer || kex_computer_is_moderator (computer);
}

GPtrArray *
kex_host_table_list_people (const KexHostTable *self)
{
  GPtrArray *people = g_ptr_array_sized_new (self->seats->len + self->spectators->len);

  for (guint i = 0; i < self->seats->len; i++)
    if (seat_at (self, i)->player != NULL && !seat_at (self, i)->left)
      g_ptr_array_add (people, seat_at (self, i)->player);
  g_ptr_array_extend (people, self->spectators, NULL, NULL);
  return people;
}

gboolean
kex_host_table_is_visited_by (const KexHostTable *self, const KexComputer *computer)
{
  for (guint i = 0; i < self->spectators->len; i++)
    if (((const KexHostPlayer *) self->spectators->pdata[i])->computer == computer)
      return TRUE;
  return kex_host_table_seats (self, computer);
}

gboolean
kex_host_table_is_deserted (const KexHostTable *self)
{
  g_autoptr (GPtrArray) people = kex_host_table_list_people (self);

  for (guint i = 0; i < people->len; i++)
    if (((const KexHostPlayer *) people->pdata[i])->computer->guest != NULL)
      return FALSE;
  return TRUE;
}

static guint
find_free_bot_number (const KexHostTable *self)
{
  gboolean taken[KEX_MAX_SEATS + 1] = { FALSE };
  guint number = 1;

  for (guint i = 0; i < self->seats->len; i++)
    taken[seat_at (self, i)->bot_number] = TRUE;
  while (taken[number])
    number++;
  return number;
}

void
kex_host_table_seat_bot (KexHostTable *self, KexHostSeat *seat, KexLevel level)
{
  if (seat->occupant != KEX_OCCUPANT_BOT)
    {
      kex_host_table_vacate (self, seat);
      seat->bot_number = find_free_bot_number (self);
      seat->bot_id = self->server->next_player++;
      seat->occupant = KEX_OCCUPANT_BOT;
    }
  seat->level = level;
}

void
kex_host_table_seat_player (KexHostTable *self, KexHostSeat *seat, KexHostPlayer *player)
{
  g_ptr_array_remove (self->spectators, player);
  *seat = (KexHostSeat){ .occupant = KEX_OCCUPANT_PLAYER, .player = player };
}

void
kex_host_table_vacate (KexHostTable *self, KexHostSeat *seat)
{
  if (seat->player != NULL)
    kex_host_table_add_spectator (self, seat->player);
  *seat = (KexHostSeat){ .occupant = KEX_OCCUPANT_NOBODY };
}

void
kex_host_table_add_spectator (KexHostTable *self, KexHostPlayer *player)
{
  if (!g_ptr_array_find (self->spectators, player, NULL))
    g_ptr_array_add (self->spectators, player);
}

void
kex_host_table_clear_offer (KexHostTable *self)
{
  if (self->offer != NULL)
    g_ptr_array_unref (self->offer->waiting);
  g_clear_pointer (&self->offer, g_free);
}

void
kex_host_table_clear_undone (KexHostTable *self)
{
  g_clear_slist (&self->undone, (GDestroyNotify) kex_match_free);
}
