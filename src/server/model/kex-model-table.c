#include "server/model/kex-model-table.h"

#include "server/model/kex-chat-history.h"
#include "server/model/kex-model-team.h"

KexModelTable *
kex_model_table_new (KexMatch *match)
{
  KexModelTable *self = g_new0 (KexModelTable, 1);

  self->seats = g_array_new (FALSE, TRUE, sizeof (KexModelSeat));
  g_array_set_size (self->seats, kex_match_get_setup (match)->seats);
  self->teams = g_ptr_array_new_with_free_func ((GDestroyNotify) kex_model_team_free);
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
  g_ptr_array_unref (self->teams);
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
             : kex_chat_message_new ("table", kind, kex_model_seat_get_id (seat), "", NULL);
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
    {
      const KexModelTeam *team = seat_at (self, i)->team;

      for (guint j = 0; team != NULL && j < team->members->len; j++)
        if (((const KexModelSeat *) team->members->pdata[j])->player == player)
          return team->members->pdata[j];
      if (seat_at (self, i)->player == player)
        return seat_at (self, i);
    }
  return NULL;
}

KexModelSeat *
kex_model_table_find_team (const KexModelTable *self, const KexModelTeam *team)
{
  for (guint i = 0; i < self->seats->len; i++)
    if (seat_at (self, i)->team == team)
      return seat_at (self, i);
  g_return_val_if_reached (NULL);
}

GPtrArray *
kex_model_table_list_holders (const KexModelTable *self)
{
  GPtrArray *holders = g_ptr_array_sized_new (self->seats->len);

  for (guint i = 0; i < self->seats->len; i++)
    if (seat_at (self, i)->team != NULL)
      g_ptr_array_extend (holders, seat_at (self, i)->team->members, NULL, NULL);
    else
      g_ptr_array_add (holders, seat_at (self, i));
  return holders;
}

guint
kex_model_table_get_number (const KexModelTable *self, const KexModelSeat *seat)
{
  if (seat->member_of != NULL)
    seat = kex_model_table_find_team (self, seat->member_of);
  return (guint) (seat - seat_at (self, 0)) + 1;
}

gboolean
kex_model_table_is_out (const KexModelTable *self, const KexModelSeat *seat)
{
  return kex_model_table_get_phase (self) == KEX_PHASE_PLAYING
         && kex_match_get_game (self->match)
                    ->seat_status (kex_match_get_position (self->match),
                                   kex_model_table_get_number (self, seat))
                != KEX_SEAT_IN;
}

guint
kex_model_seat_get_id (const KexModelSeat *seat)
{
  if (seat->team != NULL)
    return seat->team->id;
  return seat->player != NULL ? seat->player->id : seat->bot_id;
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
  if (seat != NULL && seat->team != NULL)
    return kex_model_team_find_member (seat->team, computer) != NULL;
  return seat != NULL && seat->player != NULL && seat->player->computer == computer && !seat->left;
}

gboolean
kex_model_seat_has_say (const KexModelSeat *seat)
{
  if (seat->team != NULL)
    return kex_model_team_expects_anyone (seat->team);
  return seat->player != NULL && !seat->left
         && !((seat->covered || seat->member_of != NULL)
              && seat->player->computer->presence < KEX_PRESENCE_AWAY);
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
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (self);

  for (guint i = 0; i < holders->len; i++)
    {
      const KexModelSeat *seat = holders->pdata[i];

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
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (self);
  GPtrArray *people = g_ptr_array_sized_new (holders->len + self->spectators->len);

  for (guint i = 0; i < holders->len; i++)
    {
      const KexModelSeat *seat = holders->pdata[i];

      if (seat->player != NULL && !seat->left)
        g_ptr_array_add (people, seat->player);
    }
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
  g_autoptr (GPtrArray) holders = kex_model_table_list_holders (self);
  guint number = 1;

  for (guint i = 0; i < holders->len; i++)
    taken[((const KexModelSeat *) holders->pdata[i])->bot_number] = TRUE;
  while (number < KEX_MAX_SEATS && taken[number])
    number++;
  return number;
}

void
kex_model_table_seat_bot (KexModelTable *self, KexModelSeat *seat, KexLevel level, guint *next_id)
{
  if (seat->holder != KEX_HOLDER_BOT)
    {
      if (seat->holder != KEX_HOLDER_OPEN)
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
  *seat =
      (KexModelSeat){ .holder = KEX_HOLDER_PERSON, .member_of = seat->member_of, .player = player };
  kex_model_table_touch (self);
}

void
kex_model_table_vacate (KexModelTable *self, KexModelSeat *seat)
{
  while (seat->team != NULL && seat->team->members->len > 0)
    kex_model_table_vacate (self, seat->team->members->pdata[0]);
  g_ptr_array_remove (self->teams, seat->team);
  if (seat->player != NULL)
    kex_model_table_add_spectator (self, seat->player);
  if (seat->member_of != NULL)
    kex_model_team_remove_member (seat->member_of, seat);
  else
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
  if (seat->member_of == NULL && kex_model_table_get_phase (self) == KEX_PHASE_PLAYING
      && !kex_model_table_is_out (self, seat))
    kex_model_table_announce (self, seat, covered ? "covered" : "uncovered");
}

void
kex_model_table_clear_offer (KexModelTable *self)
{
  if (self->offer == NULL)
    return;

  g_ptr_array_unref (self->offer->waiting);
  g_ptr_array_unref (self->offer->agreed);
  g_ptr_array_unref (self->offer->refused);
  g_clear_pointer (&self->offer, g_free);
  kex_model_table_touch (self);
}

void
kex_model_table_clear_undone (KexModelTable *self)
{
  g_clear_slist (&self->undone, (GDestroyNotify) kex_match_free);
}
