#include "server/model/kex-model-team.h"

#include "core/kex-text.h"
#include "server/model/kex-chat-history.h"

KexModelTeam *
kex_model_team_new (KexTeamMode mode, guint number, guint id)
{
  KexModelTeam *self = g_new (KexModelTeam, 1);

  *self = (KexModelTeam){ .id = id, .number = number, .mode = mode };
  self->members = g_ptr_array_new_with_free_func (g_free);
  self->votes = g_array_new (FALSE, FALSE, sizeof (KexVote));
  return self;
}

void
kex_model_team_free (KexModelTeam *self)
{
  kex_chat_history_clear (&self->chat);
  g_ptr_array_unref (self->members);
  g_array_unref (self->votes);
  g_free (self->name);
  g_free (self);
}

void
kex_model_team_set_name (KexModelTeam *self, const char *name)
{
  g_return_if_fail (self != NULL && name != NULL);

  g_free (self->name);
  self->name = kex_text_dup_clean (name, KEX_MAX_NAME_CHARS);
  if (*self->name == '\0')
    g_clear_pointer (&self->name, g_free);
}

KexModelSeat *
kex_model_team_add_member (KexModelTeam *self)
{
  KexModelSeat *member;

  g_return_val_if_fail (self != NULL && self->members->len < KEX_MAX_TEAM_MEMBERS, NULL);

  member = g_new (KexModelSeat, 1);
  *member = (KexModelSeat){ .holder = KEX_HOLDER_OPEN, .member_of = self };
  g_ptr_array_add (self->members, member);
  return member;
}

void
kex_model_team_remove_member (KexModelTeam *self, KexModelSeat *member)
{
  guint index = 0;

  g_return_if_fail (self != NULL && member->member_of == self);

  g_ptr_array_find (self->members, member, &index);
  kex_model_team_withdraw_vote (self, member->player);
  g_ptr_array_remove_index (self->members, index);
  self->next -= index < self->next;
}

KexModelSeat *
kex_model_team_find_member (const KexModelTeam *self, const KexComputer *computer)
{
  g_return_val_if_fail (self != NULL, NULL);

  for (guint i = 0; i < self->members->len; i++)
    if (kex_model_seat_is_of (self->members->pdata[i], computer))
      return self->members->pdata[i];
  return NULL;
}

gboolean
kex_model_member_is_present (const KexModelSeat *member)
{
  g_return_val_if_fail (member != NULL, FALSE);

  return member->player == NULL
         || (!member->left && member->player->computer->presence == KEX_PRESENCE_HERE);
}

guint
kex_model_team_count_present (const KexModelTeam *self)
{
  guint count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->members->len; i++)
    count += kex_model_member_is_present (self->members->pdata[i]) ? 1 : 0;
  return count;
}

gboolean
kex_model_team_expects_anyone (const KexModelTeam *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  for (guint i = 0; i < self->members->len; i++)
    if (kex_model_seat_has_say (self->members->pdata[i]))
      return TRUE;
  return FALSE;
}

/* The first who is present, going round from `start` in steps of `stride`; -1 if nobody is. */
static int
find_present (const KexModelTeam *self, guint start, guint stride)
{
  for (guint step = 0; step < self->members->len; step++)
    {
      const guint index = (start + step * stride) % self->members->len;

      if (kex_model_member_is_present (self->members->pdata[index]))
        return (int) index;
    }
  return -1;
}

KexModelSeat *
kex_model_team_get_mover (const KexModelTeam *self)
{
  int index;

  g_return_val_if_fail (self != NULL, NULL);

  index = find_present (self, self->next, 1);
  return index >= 0 ? self->members->pdata[index] : NULL;
}

void
kex_model_team_rotate (KexModelTeam *self)
{
  int index;

  g_return_if_fail (self != NULL);

  index = find_present (self, self->next, 1);
  if (index >= 0)
    self->next = ((guint) index + 1) % self->members->len;
}

void
kex_model_team_rotate_back (KexModelTeam *self)
{
  guint back;

  g_return_if_fail (self != NULL);

  back = self->members->len - 1;
  self->next = (guint) MAX (find_present (self, self->next + back, back), 0);
}

static const KexVote *
get_vote (const KexModelTeam *self, guint index)
{
  return &g_array_index (self->votes, KexVote, index);
}

/* The number of votes if the player has none. */
static guint
find_vote (const KexModelTeam *self, const KexModelPlayer *player)
{
  guint index = 0;

  while (index < self->votes->len && get_vote (self, index)->player != player)
    index++;
  return index;
}

void
kex_model_team_vote (KexModelTeam *self, KexModelPlayer *player, const char *move)
{
  KexVote vote = { .player = player };
  guint former;

  g_return_if_fail (self != NULL && self->mode == KEX_TEAM_VOTE && player != NULL);

  /* The same vote again keeps its place in a tie. */
  former = find_vote (self, player);
  if (former < self->votes->len && g_str_equal (get_vote (self, former)->move, move))
    return;

  kex_model_team_withdraw_vote (self, player);
  g_strlcpy (vote.move, move, sizeof vote.move);
  g_array_append_val (self->votes, vote);
}

void
kex_model_team_withdraw_vote (KexModelTeam *self, const KexModelPlayer *player)
{
  guint index;

  g_return_if_fail (self != NULL);

  index = find_vote (self, player);
  if (index < self->votes->len)
    g_array_remove_index (self->votes, index);
}

void
kex_model_team_clear_votes (KexModelTeam *self)
{
  g_return_if_fail (self != NULL);

  g_array_set_size (self->votes, 0);
  self->closed = FALSE;
}

guint
kex_model_team_count_voters (const KexModelTeam *self)
{
  guint count = 0;

  g_return_val_if_fail (self != NULL, 0);

  for (guint i = 0; i < self->members->len; i++)
    {
      const KexModelSeat *member = self->members->pdata[i];

      count += kex_model_member_is_present (member)
               || find_vote (self, member->player) < self->votes->len;
    }
  return count;
}

gboolean
kex_model_team_has_voted (const KexModelTeam *self)
{
  g_return_val_if_fail (self != NULL, FALSE);

  return self->votes->len > 0 && self->votes->len == kex_model_team_count_voters (self);
}

static int
count_votes (const KexModelTeam *self, const char *move)
{
  int count = 0;

  for (guint i = 0; i < self->votes->len; i++)
    count += g_str_equal (get_vote (self, i)->move, move);
  return count;
}

static int
compare_support (gconstpointer a, gconstpointer b, gpointer self)
{
  return count_votes (self, *(const char *const *) b)
         - count_votes (self, *(const char *const *) a);
}

GPtrArray *
kex_model_team_rank_moves (const KexModelTeam *self)
{
  GPtrArray *moves;

  g_return_val_if_fail (self != NULL, NULL);

  moves = g_ptr_array_new ();
  for (guint i = 0; i < self->votes->len; i++)
    if (!g_ptr_array_find_with_equal_func (moves, get_vote (self, i)->move, g_str_equal, NULL))
      g_ptr_array_add (moves, (gpointer) get_vote (self, i)->move);
  /* The sort is stable, which breaks the ties. */
  g_ptr_array_sort_with_data (moves, compare_support, (gpointer) self);
  return moves;
}
