#include "client/kex-tournament.h"

#include "client/kex-party-private.h"
#include "client/kex-player-private.h"
#include "client/kex-values.h"
#include "games/kex-games.h"

struct _KexTournament
{
  GObject parent_instance;

  KexParty *party; /* weak */
  KexStage stage;
  guint id;
  guint organiser;
  KexTournamentPlan plan;
  guint round;
  gint64 deadline;
  GArray *entrants;
};

G_DEFINE_FINAL_TYPE (KexTournament, kex_tournament, G_TYPE_OBJECT)

static guint changed_signal;

static void
entrant_clear (KexEntrant *entrant)
{
  g_clear_object (&entrant->player);
}

static void
kex_tournament_finalize (GObject *object)
{
  KexTournament *self = KEX_TOURNAMENT (object);

  g_clear_weak_pointer (&self->party);
  g_array_unref (self->entrants);

  G_OBJECT_CLASS (kex_tournament_parent_class)->finalize (object);
}

static void
kex_tournament_class_init (KexTournamentClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_tournament_finalize;

  changed_signal = kex_signal_new ("changed", KEX_TYPE_TOURNAMENT, 0);
}

static void
kex_tournament_init (KexTournament *self)
{
  self->entrants = g_array_new (FALSE, FALSE, sizeof (KexEntrant));
  g_array_set_clear_func (self->entrants, (GDestroyNotify) entrant_clear);
}

KexTournament *
kex_tournament_new (KexParty *party)
{
  KexTournament *self = g_object_new (KEX_TYPE_TOURNAMENT, NULL);

  g_set_weak_pointer (&self->party, party);
  return self;
}

static void
read_entrant (KexTournament *self, JsonObject *object)
{
  KexPlayer *player = kex_party_find_player (self->party, kex_read_count (object, "id"));
  const KexEntrant entrant = {
    .player = player != NULL ? g_object_ref (player) : NULL,
    .place = self->entrants->len + 1,
    .points = kex_read_count (object, "points"),
    .wins = kex_read_count (object, "wins"),
    .played = kex_read_count (object, "played"),
    .opponents = kex_read_count (object, "opponents"),
    .table = kex_read_count (object, "table"),
    .resting = kex_message_get_bool (object, "resting", FALSE),
    .bye = kex_message_get_bool (object, "bye", FALSE),
    .finalist = kex_message_get_bool (object, "finalist", FALSE),
  };

  if (player != NULL)
    g_array_append_val (self->entrants, entrant);
}

void
kex_tournament_update (KexTournament *self, JsonObject *message)
{
  JsonArray *standings = kex_message_get_array (message, "standings");
  const int stage = kex_read_word (message, "stage", kex_stage_words);
  const guint clock_ms = kex_read_count (message, "clock_ms");

  g_return_if_fail (KEX_IS_TOURNAMENT (self));

  self->stage = KEX_STAGE_NONE;
  if (stage > KEX_STAGE_NONE
      && kex_read_tournament_plan (message, kex_games_find, 0, &self->plan, NULL))
    self->stage = (KexStage) stage;
  self->id = kex_read_count (message, "id");
  self->organiser = kex_read_count (message, "organiser");
  self->round = kex_read_count (message, "round");
  self->deadline = clock_ms > 0 ? g_get_monotonic_time () + clock_ms * G_TIME_SPAN_MILLISECOND : 0;
  g_array_set_size (self->entrants, 0);
  for (guint i = 0; i < MIN (kex_array_get_length (standings), KEX_MAX_ENTRANTS); i++)
    if (self->stage != KEX_STAGE_NONE)
      read_entrant (self, kex_array_get_object (standings, i));
  g_signal_emit (self, changed_signal, 0);
}

KexStage
kex_tournament_get_stage (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), KEX_STAGE_NONE);

  return self->stage;
}

gboolean
kex_tournament_is_running (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), FALSE);

  return self->stage == KEX_STAGE_BREAK || self->stage == KEX_STAGE_PLAYING;
}

guint
kex_tournament_get_id (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), 0);

  return self->id;
}

const KexTournamentPlan *
kex_tournament_get_plan (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), NULL);

  return &self->plan;
}

guint
kex_tournament_get_round (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), 0);

  return self->round;
}

gboolean
kex_tournament_is_at_final (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), FALSE);

  return self->round > self->plan.rounds;
}

gint64
kex_tournament_get_deadline (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), 0);

  return self->deadline;
}

const KexEntrant *
kex_tournament_get_entrant (KexTournament *self, guint index)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), NULL);

  return index < self->entrants->len ? &g_array_index (self->entrants, KexEntrant, index) : NULL;
}

static KexPlayer *
get_me (KexTournament *self)
{
  return self->party != NULL ? kex_party_get_me (self->party) : NULL;
}

const KexEntrant *
kex_tournament_get_local_entrant (KexTournament *self, guint index)
{
  const KexEntrant *entrant;

  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), NULL);

  for (guint i = 0; (entrant = kex_tournament_get_entrant (self, i)) != NULL; i++)
    if (kex_player_get_local (entrant->player) && index-- == 0)
      return entrant;
  return NULL;
}

gboolean
kex_tournament_is_shared (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), FALSE);

  return kex_tournament_get_local_entrant (self, 1) != NULL;
}

gboolean
kex_tournament_get_managed (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), FALSE);

  return get_me (self) != NULL
         && (kex_player_get_id (get_me (self)) == self->organiser
             || kex_party_get_moderator (self->party));
}

gboolean
kex_tournament_can_start (KexTournament *self)
{
  g_return_val_if_fail (KEX_IS_TOURNAMENT (self), FALSE);

  return self->party != NULL && kex_party_host_has (self->party, KEX_FEATURE_TOURNAMENTS)
         && !kex_tournament_is_running (self)
         && (kex_party_get_host (self->party) != NULL || kex_party_get_moderator (self->party));
}

guint
kex_tournament_count_candidates (KexTournament *self)
{
  const GPtrArray *players;
  guint present = 0;

  g_return_val_if_fail (KEX_IS_TOURNAMENT (self) && self->party != NULL, 0);

  players = kex_roster_get_all (kex_party_get_roster (self->party));
  for (guint i = 0; i < players->len; i++)
    present += kex_player_get_present (players->pdata[i]);
  return MIN (present, KEX_MAX_ENTRANTS);
}

void
kex_tournament_start (KexTournament *self, const KexTournamentPlan *plan)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TOURNAMENT (self) && plan != NULL);

  request = kex_message_new ("start-tournament");
  kex_write_tournament_plan (request, plan);
  kex_party_ask (self->party, request);
}

static void
ask_about_round (KexTournament *self, const char *type)
{
  JsonObject *request = kex_message_new (type);

  json_object_set_int_member (request, "round", self->round);
  kex_party_ask (self->party, request);
}

void
kex_tournament_start_round (KexTournament *self)
{
  g_return_if_fail (KEX_IS_TOURNAMENT (self));

  ask_about_round (self, "start-round");
}

void
kex_tournament_end_round (KexTournament *self)
{
  g_return_if_fail (KEX_IS_TOURNAMENT (self));

  ask_about_round (self, "end-round");
}

void
kex_tournament_end (KexTournament *self)
{
  g_return_if_fail (KEX_IS_TOURNAMENT (self));

  kex_party_ask (self->party, kex_message_new ("end-tournament"));
}

void
kex_tournament_sit_out (KexTournament *self, KexPlayer *player, gboolean resting)
{
  JsonObject *request;

  g_return_if_fail (KEX_IS_TOURNAMENT (self) && kex_player_get_local (player));

  request = kex_message_new ("sit-out");
  json_object_set_int_member (request, "person", kex_player_get_index (player));
  json_object_set_boolean_member (request, "resting", resting);
  kex_party_ask (self->party, request);
}
