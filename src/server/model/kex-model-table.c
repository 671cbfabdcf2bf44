#include "server/model/kex-model-table.h"

#include "server/model/kex-chat-history.h"

KexModelTable *
kex_model_table_new (KexMatch *match)
{
  KexModelTable *self = g_new0 (KexModelTable, 1);

  self->seats = g_array_new (FALSE, TRUE, sizeof (KexModelSeat));
  g_array_set_size (self->seats, kex_match_get_setup (match)->seats);
  self->spectators = g_ptr_array_new ();
  self->match = match;
  self->match_id = g_uuid_string_random ();
  return self;
}

void
kex_model_table_free (KexModelTable *self)
{
  self->changes = NULL;
  kex_model_table_clear_offer (self);
  kex_model_table_clear_undone (self);
  kex_chat_history_clear (&self->chat);
  kex_match_free (self->match);
  g_array_unref (self->seats);
  g_ptr_array_unref (self->spectators);
  g_free (self->match_id);
  g_free (self);
}

void
kex_model_table_touch (KexModelTable *self)
{
  if (self->changes != NULL)
    kex_changes_note (self->changes, KEX_CHANGE_TABLE, self->id);
}

void
kex_model_table_announce (KexModelTable *self, const KexModelSeat *seat, const char *kind)
{
  g_autoptr (JsonObject) line = NULL;

  g_return_if_fail (self->changes != NULL && seat != NULL);

  line = seat->player != NULL
             ? kex_chat_message_new ("table", kind, seat->player->id, seat->player->name, NULL)
             : kex_chat_message_new ("table", kind, seat->bot_id, "", NULL);
  json_object_set_int_member (line, "table", self->id);
  kex_changes_add (self->changes, KEX_CHANGE_CHAT, 0, NULL, line);
}

KexPhase
kex_model_table_get_phase (const KexModelTable *self)
{
  if (!self->started)
    return KEX_PHASE_WAITING;
  return kex_match_is_over (self->match) ? KEX_PHASE_OVER : KEX_PHASE_PLAYING;
}

static KexModelSeat *
seat_at (const KexModelTable *self, guint index)
{
  return &g_array_index (self->seats, KexModelSeat, index);
}

KexModelSeat *
kex_model_table_get_seat (const KexModelTable *self, gint64 seat)
{
  return seat >= 1 && seat <= self->seats->len ? seat_at (self, (guint) seat - 1) : NULL;
}

KexModelSeat *
kex_model_table_find_seat (const KexModelTable *self, const KexModelPlayer *player)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (seat_at (self, i)->player == player)
      return seat_at (self, i);
  return NULL;
}

guint
kex_model_table_count_open (const KexModelTable *self)
{
  guint count = 0;

  for (guint i = 0; i < self->seats->len; i++)
    count += seat_at (self, i)->holder == KEX_HOLDER_OPEN;
  return count;
}

gboolean
kex_model_seat_is_of (const KexModelSeat *seat, const KexComputer *computer)
{
  return seat != NULL && seat->player != NULL && seat->player->computer == computer && !seat->left;
}

gboolean
kex_model_seat_has_say (const KexModelSeat *seat)
{
  return seat->player != NULL && !seat->left
         && !(seat->covered && seat->player->computer->presence < KEX_PRESENCE_AWAY);
}

gboolean
kex_model_table_seats (const KexModelTable *self, const KexComputer *computer)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (kex_model_seat_is_of (seat_at (self, i), computer))
      return TRUE;
  return FALSE;
}

gboolean
kex_model_table_is_shared (const KexModelTable *self, const KexComputer *computer)
{
  for (guint i = 0; i < self->seats->len; i++)
    {
      const KexModelSeat *seat = seat_at (self, i);

      if (seat->player != NULL && !seat->left && seat->player->computer != computer)
        return TRUE;
    }
  return FALSE;
}

gboolean
kex_model_table_names (const KexModelTable *self, const KexModelPlayer *player)
{
  return self->opener == player || kex_model_table_find_seat (self, player) != NULL
         || g_ptr_array_find (self->spectators, player, NULL);
}

gboolean
kex_model_table_is_run_by (const KexModelTable *self, const KexComputer *computer)
{
  return self->opener->computer == computer || computer->moderator;
}

GPtrArray *
kex_model_table_list_people (const KexModelTable *self)
{
  GPtrArray *people = g_ptr_array_sized_new (self->seats->len + self->spectators->len);

  for (guint i = 0; i < self->seats->len; i++)
    if (seat_at (self, i)->player != NULL && !seat_at (self, i)->left)
      g_ptr_array_add (people, seat_at (self, i)->player);
  g_ptr_array_extend (people, self->spectators, NULL, NULL);
  return people;
}

gboolean
kex_model_table_is_visited_by (const KexModelTable *self, const KexComputer *computer)
{
  for (guint i = 0; i < self->spectators->len; i++)
    if (((const KexModelPlayer *) self->spectators->pdata[i])->computer == computer)
      return TRUE;
  return kex_model_table_seats (self, computer);
}

gboolean
kex_model_table_is_deserted (const KexModelTable *self)
{
  g_autoptr (GPtrArray) people = kex_model_table_list_people (self);

  for (guint i = 0; i < people->len; i++)
    if (((const KexModelPlayer *) people->pdata[i])->computer->presence == KEX_PRESENCE_HERE)
      return FALSE;
  return TRUE;
}

static guint
find_free_bot_number (const KexModelTable *self)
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
kex_model_table_seat_bot (KexModelTable *self, KexModelSeat *seat, KexLevel level, guint *next_id)
{
  if (seat->holder != KEX_HOLDER_BOT)
    {
      kex_model_table_vacate (self, seat);
      seat->bot_number = find_free_bot_number (self);
      seat->bot_id = (*next_id)++;
      seat->holder = KEX_HOLDER_BOT;
    }
  seat->level = level;
  kex_model_table_touch (self);
}

void
kex_model_table_seat_player (KexModelTable *self, KexModelSeat *seat, KexModelPlayer *player)
{
  g_return_if_fail (seat != NULL && kex_model_table_find_seat (self, player) == NULL);

  g_ptr_array_remove (self->spectators, player);
  *seat = (KexModelSeat){ .holder = KEX_HOLDER_PERSON, .player = player };
  kex_model_table_touch (self);
}

void
kex_model_table_vacate (KexModelTable *self, KexModelSeat *seat)
{
  if (seat->player != NULL)
    kex_model_table_add_spectator (self, seat->player);
  *seat = (KexModelSeat){ .holder = KEX_HOLDER_OPEN };
  kex_model_table_touch (self);
}

void
kex_model_table_add_spectator (KexModelTable *self, KexModelPlayer *player)
{
  if (!g_ptr_array_find (self->spectators, player, NULL))
    g_ptr_array_add (self->spectators, player);
  kex_model_table_touch (self);
}

static gboolean
is_still_in (const KexModelTable *self, const KexModelSeat *seat)
{
  const guint number = (guint) (seat - seat_at (self, 0)) + 1;
  const KexPosition *position = kex_match_get_position (self->match);

  return kex_model_table_get_phase (self) == KEX_PHASE_PLAYING
         && kex_match_get_game (self->match)->seat_status (position, number) == KEX_SEAT_IN;
}

void
kex_model_table_set_covered (KexModelTable *self, KexModelSeat *seat, gboolean covered)
{
  g_return_if_fail (seat != NULL && seat->player != NULL);

  /* An offer cannot wait for, or stand for, someone who is not playing. */
  if (covered && self->offer != NULL
      && (self->offer->player == seat->player
          || g_ptr_array_find (self->offer->waiting, seat->player, NULL)))
    kex_model_table_clear_offer (self);
  if (seat->covered == covered)
    return;

  seat->covered = covered;
  kex_model_table_touch (self);
  if (is_still_in (self, seat))
    kex_model_table_announce (self, seat, covered ? "covered" : "uncovered");
}

void
kex_model_table_clear_offer (KexModelTable *self)
{
  if (self->offer == NULL)
    return;

  g_ptr_array_unref (self->offer->waiting);
  g_clear_pointer (&self->offer, g_free);
  kex_model_table_touch (self);
}

void
kex_model_table_clear_undone (KexModelTable *self)
{
  g_clear_slist (&self->undone, (GDestroyNotify) kex_match_free);
}
