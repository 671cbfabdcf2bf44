#include "core/kex-match-private.h"

#include "core/kex-text.h"

#include <glib/gi18n.h>

#define RESIGN_PREFIX "resign:"
#define DRAW_TEXT "draw"

struct KexMatch
{
  KexSetup setup;
  KexPosition start;
  KexPosition position;
  KexPosition before;
  guint8 exit_places[KEX_MAX_SEATS + 1];
  GArray *actions; /* KexAction */
  GArray *history; /* guint64 */
};

/* Returns how often the present position has stood. */
static guint
remember_position (KexMatch *self)
{
  const guint64 key = self->setup.game->repetition_key (&self->position);
  guint times = 0;

  g_array_append_val (self->history, key);
  for (guint i = 0; i < self->history->len; i++)
    times += g_array_index (self->history, guint64, i) == key;
  return times;
}

static void
restart (KexMatch *self)
{
  self->position = self->before = self->start;
  memset (self->exit_places, 0, sizeof self->exit_places);
  g_array_set_size (self->history, 0);
  if (self->setup.game->repetitions > 0)
    remember_position (self);
}

static void
note_exits (KexMatch *self)
{
  const KexResult result = kex_match_get_result (self);
  guint8 gone[KEX_MAX_SEATS];
  guint n_gone = 0, n_in = 0;

  for (guint seat = 1; seat <= self->setup.seats; seat++)
    if (self->exit_places[seat] != 0)
      continue;
    else if (result.outcome == KEX_OUTCOME_WIN
                 ? seat == result.winner
                 : self->setup.game->seat_status (&self->position, seat) == KEX_SEAT_IN)
      n_in++;
    else
      gone[n_gone++] = (guint8) seat;
  for (guint i = 0; i < n_gone; i++)
    self->exit_places[gone[i]] = (guint8) (n_in + 1);
}

/* Repetition is judged here, as a position knows nothing of the ones before it. */
static void
perform (KexMatch *self, const KexAction *action, KexTrace *trace)
{
  const KexGame *game = self->setup.game;

  switch (action->kind)
    {
    case KEX_ACTION_MOVE:
      self->before = self->position;
      game->apply (&self->position, action->move, trace);
      if (game->repetitions > 0 && remember_position (self) >= game->repetitions
          && !kex_match_is_over (self))
        game->draw (&self->position, KEX_DRAW_REPETITION);
      break;
    case KEX_ACTION_RESIGN:
      game->resign (&self->position, action->seat);
      break;
    case KEX_ACTION_DRAW:
      game->draw (&self->position, KEX_DRAW_AGREEMENT);
      break;
    }
  note_exits (self);
}

KexMatch *
kex_match_new_from_position (const KexSetup *setup, const KexPosition *position)
{
  KexMatch *self = g_new0 (KexMatch, 1);

  self->setup = *setup;
  self->start = *position;
  self->actions = g_array_new (FALSE, FALSE, sizeof (KexAction));
  self->history = g_array_new (FALSE, FALSE, sizeof (guint64));
  restart (self);
  return self;
}

KexMatch *
kex_match_new (const KexSetup *setup)
{
  KexPosition start = { 0 };

  setup->game->start (setup, &start);
  return kex_match_new_from_position (setup, &start);
}

KexMatch *
kex_match_new_from_log (const KexSetup *setup, const char *log, GError **error)
{
  g_autoptr (KexMatch) self = kex_match_new (setup);

  while (*log != '\0')
    {
      const gsize length = strcspn (log, " ");
      g_autofree char *text = g_strndup (log, length);

      if (!kex_match_play (self, text, NULL, error))
        {
          g_prefix_error (error, _ ("Action %u: "), self->actions->len + 1);
          return NULL;
        }
      log += length + (log[length] == ' ');
    }
  return g_steal_pointer (&self);
}

KexMatch *
kex_match_copy (const KexMatch *self)
{
  KexMatch *copy = g_memdup2 (self, sizeof *self);

  copy->actions = g_array_copy (self->actions);
  copy->history = g_array_copy (self->history);
  return copy;
}

void
kex_match_free (KexMatch *self)
{
  g_array_unref (self->actions);
  g_array_unref (self->history);
  g_free (self);
}

const KexSetup *
kex_match_get_setup (const KexMatch *self)
{
  return &self->setup;
}

const KexGame *
kex_match_get_game (const KexMatch *self)
{
  return self->setup.game;
}

const KexPosition *
kex_match_get_position (const KexMatch *self)
{
  return &self->position;
}

const KexPosition *
kex_match_get_position_before (const KexMatch *self)
{
  g_return_val_if_fail (self != NULL, NULL);

  return &self->before;
}

guint
kex_match_get_exit_place (const KexMatch *self, guint seat)
{
  g_return_val_if_fail (self != NULL && seat >= 1 && seat <= self->setup.seats, 0);

  return self->exit_places[seat];
}

guint
kex_match_get_turn (const KexMatch *self)
{
  return self->setup.game->turn (&self->position);
}

KexResult
kex_match_get_result (const KexMatch *self)
{
  return self->setup.game->result (&self->position);
}

gboolean
kex_match_is_over (const KexMatch *self)
{
  return kex_match_get_turn (self) == KEX_NO_SEAT;
}

guint
kex_match_get_length (const KexMatch *self)
{
  return self->actions->len;
}

const KexAction *
kex_match_get_action (const KexMatch *self, guint index)
{
  g_assert (index < self->actions->len);

  return &g_array_index (self->actions, KexAction, index);
}

const guint64 *
kex_match_get_history (const KexMatch *self, guint *length)
{
  *length = self->history->len;
  return (const guint64 *) (gconstpointer) self->history->data;
}

guint
kex_match_count_shared (const KexMatch *a, const KexMatch *b)
{
  const guint shorter = MIN (a->actions->len, b->actions->len);

  for (guint i = 0; i < shorter; i++)
    {
      const KexAction *x = kex_match_get_action (a, i);
      const KexAction *y = kex_match_get_action (b, i);

      if (x->kind != y->kind || x->seat != y->seat || x->move != y->move)
        return i;
    }
  return shorter;
}

static gboolean
refuse (GError **error, const char *cause)
{
  g_set_error_literal (error, KEX_GAME_ERROR, KEX_GAME_ERROR_ILLEGAL, cause);
  return FALSE;
}

static gboolean
parse_resignation (const KexMatch *self, const char *number, KexAction *action, GError **error)
{
  guint64 seat;

  if (self->setup.seats == 1)
    return refuse (error, _ ("A puzzle cannot be resigned"));
  if (!g_ascii_string_to_unsigned (number, 10, 1, self->setup.seats, &seat, NULL))
    return refuse (error, _ ("There is no such seat to resign"));
  if (self->setup.game->seat_status (&self->position, (guint) seat) != KEX_SEAT_IN)
    return refuse (error, _ ("A seat that is out cannot resign"));

  *action = (KexAction){ .kind = KEX_ACTION_RESIGN, .seat = (guint) seat };
  return TRUE;
}

gboolean
kex_match_parse_action (const KexMatch *self, const char *text, KexAction *action, GError **error)
{
  /* Messages quote the text, so it is made harmless first. */
  g_autofree char *clean = kex_text_dup_clean (text, KEX_MOVE_TEXT_SIZE);
  g_autofree char *lower = g_ascii_strdown (clean, -1);
  const KexGame *game = self->setup.game;

  if (kex_match_is_over (self))
    return refuse (error, _ ("The match is already over"));
  if (self->actions->len >= KEX_MAX_ACTIONS)
    return refuse (error, _ ("The match has more actions than Kex can keep"));
  if (g_str_has_prefix (lower, RESIGN_PREFIX))
    return parse_resignation (self, lower + strlen (RESIGN_PREFIX), action, error);

  if (g_str_equal (lower, DRAW_TEXT))
    {
      *action = (KexAction){ .kind = KEX_ACTION_DRAW };
      return game->draw != NULL || refuse (error, _ ("This game has no draws"));
    }

  *action = (KexAction){ .kind = KEX_ACTION_MOVE, .seat = kex_match_get_turn (self) };
  return game->parse_move (&self->position, lower, &action->move, error);
}

void
kex_match_append (KexMatch *self, const KexAction *action, KexTrace *trace)
{
  g_return_if_fail (!kex_match_is_over (self));

  perform (self, action, trace);
  g_array_append_vals (self->actions, action, 1);
}

void
kex_match_append_move (KexMatch *self, KexMove move, KexTrace *trace)
{
  const KexAction action = { KEX_ACTION_MOVE, kex_match_get_turn (self), move };

  kex_match_append (self, &action, trace);
}

gboolean
kex_match_play (KexMatch *self, const char *text, KexTrace *trace, GError **error)
{
  KexAction action;

  if (!kex_match_parse_action (self, text, &action, error))
    return FALSE;

  kex_match_append (self, &action, trace);
  return TRUE;
}

void
kex_match_truncate (KexMatch *self, guint length)
{
  if (length >= self->actions->len)
    return;

  g_array_set_size (self->actions, length);
  restart (self);
  for (guint i = 0; i < length; i++)
    perform (self, kex_match_get_action (self, i), NULL);
}

void
kex_action_format (const KexAction *action, const KexGame *game, char text[KEX_MOVE_TEXT_SIZE])
{
  switch (action->kind)
    {
    case KEX_ACTION_MOVE:
      game->format_move (action->move, text);
      break;
    case KEX_ACTION_RESIGN:
      g_snprintf (text, KEX_MOVE_TEXT_SIZE, RESIGN_PREFIX "%u", action->seat);
      break;
    case KEX_ACTION_DRAW:
      g_strlcpy (text, DRAW_TEXT, KEX_MOVE_TEXT_SIZE);
      break;
    }
}

char *
kex_match_dup_log (const KexMatch *self)
{
  GString *log = g_string_new (NULL);

  for (guint i = 0; i < self->actions->len; i++)
    {
      char text[KEX_MOVE_TEXT_SIZE];

      kex_action_format (kex_match_get_action (self, i), self->setup.game, text);
      if (i > 0)
        g_string_append_c (log, ' ');
      g_string_append (log, text);
    }
  return g_string_free (log, FALSE);
}

void
kex_match_format_hash (const KexMatch *self, char hash[KEX_HASH_SIZE])
{
  g_autofree char *text = self->setup.game->dup_position_text (&self->position);
  g_autofree char *digest = g_compute_checksum_for_string (G_CHECKSUM_SHA256, text, -1);

  g_strlcpy (hash, digest, KEX_HASH_SIZE);
}
