#include "session/kex-standings-saver.h"

#include "library/kex-past-standings.h"

/* On a busy server they change all the time. */
#define DELAY_MS 5000

struct _KexStandingsSaver
{
  GObject parent_instance;

  KexKeyStore *store;
  KexParty *party;
  KexKeeper *keeper;
  char *party_id;
  guint timer;
};

G_DEFINE_FINAL_TYPE (KexStandingsSaver, kex_standings_saver, G_TYPE_OBJECT)

static void
save_tournament (KexStandingsSaver *self)
{
  KexTournament *tournament = kex_party_get_tournament (self->party);
  g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_tournament (self->party);
  g_autofree char *id =
      g_strdup_printf ("%s-%u", self->party_id, kex_tournament_get_id (tournament));

  if (board->rows->len > 0 && kex_scoreboard_get (board, 0)->points > 0)
    kex_past_standings_keep (self->store, id, board);
}

static void
save (gpointer user_data)
{
  KexStandingsSaver *self = user_data;
  g_autoptr (KexScoreboard) board = kex_scoreboard_new_for_party (self->party);

  self->timer = 0;
  if (board->rows->len > 0)
    kex_past_standings_keep (self->store, self->party_id, board);
  save_tournament (self);
}

static void
save_soon (KexStandingsSaver *self)
{
  if (self->timer != 0 || kex_keeper_get_kind (self->keeper) == KEX_PARTY_KIND_LOCAL
      || kex_keeper_get_party_id (self->keeper) == NULL)
    return;

  g_free (self->party_id);
  self->party_id = g_strdup (kex_keeper_get_party_id (self->keeper));
  self->timer = g_timeout_add_once (DELAY_MS, save, self);
}

/* A podium may be put away at any moment. */
static void
on_tournament_changed (KexStandingsSaver *self, KexTournament *tournament)
{
  if (kex_tournament_get_stage (tournament) != KEX_STAGE_NONE)
    save_soon (self);
  if (kex_tournament_get_stage (tournament) == KEX_STAGE_OVER && self->party_id != NULL)
    save_tournament (self);
}

static void
watch_player (KexStandingsSaver *self, KexPlayer *player)
{
  g_signal_connect_object (player, "notify::played", G_CALLBACK (save_soon), self,
                           G_CONNECT_SWAPPED);
  if (kex_player_get_played (player) > 0)
    save_soon (self);
}

static void
kex_standings_saver_dispose (GObject *object)
{
  KexStandingsSaver *self = KEX_STANDINGS_SAVER (object);

  if (self->timer != 0)
    {
      g_source_remove (self->timer);
      save (self);
    }
  g_clear_pointer (&self->party_id, g_free);
  g_clear_object (&self->party);
  g_clear_object (&self->store);

  G_OBJECT_CLASS (kex_standings_saver_parent_class)->dispose (object);
}

static void
kex_standings_saver_class_init (KexStandingsSaverClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = kex_standings_saver_dispose;
}

static void
kex_standings_saver_init (KexStandingsSaver *self)
{
}

KexStandingsSaver *
kex_standings_saver_new (KexKeyStore *store, KexParty *party, KexKeeper *keeper)
{
  KexStandingsSaver *self;

  g_return_val_if_fail (KEX_IS_KEY_STORE (store) && KEX_IS_PARTY (party) && keeper != NULL, NULL);

  self = g_object_new (KEX_TYPE_STANDINGS_SAVER, NULL);
  self->store = g_object_ref (store);
  self->party = g_object_ref (party);
  self->keeper = keeper;
  g_signal_connect_object (party, "player-added", G_CALLBACK (watch_player), self,
                           G_CONNECT_SWAPPED);
  g_signal_connect_object (kex_party_get_tournament (party), "changed",
                           G_CALLBACK (on_tournament_changed), self, G_CONNECT_SWAPPED);
  return self;
}
