#include "client/kex-seat-private.h"

#include "client/kex-bot-names.h"
#include "client/kex-team.h"
#include "client/kex-values.h"
#include "net/kex-message.h"

#include <glib/gi18n.h>

typedef struct
{
  KexHolder holder;
  KexLevel level;
  guint id;
  guint bot_number;
  guint bot_look;
  gboolean covered;
  gboolean left;
} Occupancy;

struct _KexSeat
{
  GObject parent_instance;

  guint number;
  Occupancy occupancy;
  KexPlayer *player;
  KexTeam *team;
  char *bot_name;
  char *bot_identity;
};

static guint changed_signal;

G_DEFINE_FINAL_TYPE (KexSeat, kex_seat, G_TYPE_OBJECT)

void
kex_seat_emit_changed (KexSeat *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
set_player (KexSeat *self, KexPlayer *player)
{
  if (self->player != NULL)
    g_signal_handlers_disconnect_by_data (self->player, self);
  g_set_object (&self->player, player);
  if (player != NULL)
    g_signal_connect_swapped (player, "notify", G_CALLBACK (kex_seat_emit_changed), self);
}

static void
kex_seat_finalize (GObject *object)
{
  KexSeat *self = KEX_SEAT (object);

  set_player (self, NULL);
  g_clear_pointer (&self->team, kex_team_free);
  g_free (self->bot_name);
  g_free (self->bot_identity);

  G_OBJECT_CLASS (kex_seat_parent_class)->finalize (object);
}

static void
kex_seat_class_init (KexSeatClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = kex_seat_finalize;

  changed_signal = kex_signal_new ("changed", KEX_TYPE_SEAT, 0);
}

static void
kex_seat_init (KexSeat *self)
{
}

KexSeat *
kex_seat_new (guint number)
{
  KexSeat *self = g_object_new (KEX_TYPE_SEAT, NULL);

  self->number = number;
  return self;
}

static void
name_bot (KexSeat *self)
{
  const Occupancy *bot = &self->occupancy;

  g_free (self->bot_name);
  g_free (self->bot_identity);
  self->bot_identity = g_strdup_printf ("bot:%u", bot->bot_number);
  self->bot_name = kex_bot_dup_name (bot->bot_number);
}

static void
update_team (KexSeat *self, JsonObject *object, const KexGame *game, KexRoster *roster)
{
  if (self->team == NULL)
    self->team = kex_team_new (self);
  self->occupancy = (Occupancy){ KEX_HOLDER_TEAM, kex_ladder_get_default (game->ladder),
                                 kex_read_count (object, "id") };
  set_player (self, NULL);
  kex_team_update (self->team, object, game, roster);
  kex_seat_emit_changed (self);
}

void
kex_seat_update (KexSeat *self, JsonObject *object, const KexGame *game, KexRoster *roster)
{
  const char *kind = kex_message_get_string (object, "kind", "");
  const guint id = kex_read_count (object, "id");
  KexPlayer *player = g_str_equal (kind, "player") ? kex_roster_find (roster, id) : NULL;
  Occupancy now = { .holder = KEX_HOLDER_OPEN };

  if (g_str_equal (kind, "team"))
    {
      update_team (self, object, game, roster);
      return;
    }

  g_clear_pointer (&self->team, kex_team_free);
  kex_read_level (object, game, &now.level);
  if (player != NULL)
    {
      now.holder = KEX_HOLDER_PERSON;
      now.covered = kex_message_get_bool (object, "covered", FALSE);
      now.left = kex_message_get_bool (object, "left", FALSE);
    }
  else if (g_str_equal (kind, "bot"))
    {
      now.holder = KEX_HOLDER_BOT;
      now.bot_number = kex_read_count (object, "number");
      now.bot_look = MIN (kex_read_count (object, "look"), KEX_MAX_SEATS);
    }

  if (now.holder != KEX_HOLDER_OPEN)
    now.id = id;

  if (player == self->player && memcmp (&now, &self->occupancy, sizeof now) == 0)
    return;

  self->occupancy = now;
  set_player (self, player);
  if (now.holder == KEX_HOLDER_BOT)
    name_bot (self);
  kex_seat_emit_changed (self);
}

guint
kex_seat_get_number (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), 0);

  return self->number;
}

KexHolder
kex_seat_get_holder (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), KEX_HOLDER_OPEN);

  return self->occupancy.holder;
}

KexPlayer *
kex_seat_get_player (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), NULL);

  return self->player;
}

guint
kex_seat_get_look (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), 0);

  return self->player != NULL ? kex_player_get_look (self->player) : self->occupancy.bot_look;
}

KexLevel
kex_seat_get_level (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), KEX_LEVEL_1);

  return self->occupancy.level;
}

gboolean
kex_seat_get_covered (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), FALSE);

  return self->occupancy.covered;
}

gboolean
kex_seat_get_left (KexSeat *self)
{
  if (self->team != NULL && kex_team_find_local (self->team) != NULL)
    return kex_seat_get_left (kex_team_find_local (self->team));
  return self->occupancy.left;
}

guint
kex_seat_get_holder_id (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), 0);

  return self->occupancy.id;
}

gboolean
kex_seat_get_local (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), FALSE);

  if (self->team != NULL)
    return kex_team_find_local (self->team) != NULL;
  return self->player != NULL && kex_player_get_local (self->player);
}

gboolean
kex_seat_get_away (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), FALSE);

  return self->player != NULL && (self->occupancy.left || !kex_player_get_present (self->player));
}

const char *
kex_seat_get_display_name (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), NULL);

  if (self->team != NULL)
    return kex_team_get_name (self->team);
  if (self->player != NULL)
    return kex_player_get_display_name (self->player);
  return self->occupancy.holder == KEX_HOLDER_BOT ? self->bot_name : _ ("Open Seat");
}

char *
kex_seat_dup_full_name (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), NULL);

  if (self->occupancy.holder != KEX_HOLDER_BOT)
    return g_strdup (kex_seat_get_display_name (self));
  /* Translators: a bot's name, and its level from 1 to 10. */
  return g_strdup_printf (_ ("%s (Level %u)"), self->bot_name,
                          kex_level_get_number (self->occupancy.level));
}

const char *
kex_seat_get_identity (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), NULL);

  if (self->team != NULL)
    return kex_team_get_identity (self->team);
  if (self->player != NULL)
    return kex_player_get_identity (self->player);
  return self->occupancy.holder == KEX_HOLDER_BOT ? self->bot_identity : NULL;
}

KexTeam *
kex_seat_get_team (KexSeat *self)
{
  g_return_val_if_fail (KEX_IS_SEAT (self), NULL);

  return self->team;
}
