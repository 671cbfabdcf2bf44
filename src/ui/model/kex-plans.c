#include "ui/model/kex-plans.h"

#include "games/kex-games.h"

#include <glib/gi18n.h>

static const char *
key_for (gboolean network)
{
  return network ? "network-plan" : "local-plan";
}

static gboolean
read_plan (GVariant *value, KexPlan *plan)
{
  g_autoptr (GVariantIter) seats = NULL;
  const char *id, *variant, *holder, *name;
  KexPlanOptions options;
  const KexGame *game;
  KexSetup setup;
  gsize n_seats;

  g_variant_get (value, "(&s&subba(ss))", &id, &variant, &options.turn_seconds, &options.hints,
                 &options.shuffle, &seats);
  game = kex_games_find (id);
  n_seats = g_variant_iter_n_children (seats);
  if (game == NULL || n_seats == 0 || options.turn_seconds > KEX_MAX_TURN_SECONDS
      || !kex_setup_init (&setup, game, variant, n_seats, NULL))
    return FALSE;

  kex_plan_init (plan, &setup);
  plan->options = options;
  for (guint seat = 1; g_variant_iter_next (seats, "(&s&s)", &holder, &name); seat++)
    {
      KexLevel level;

      if (kex_level_parse (holder, &level))
        kex_plan_set_bot (plan, seat, level);
      else if (g_str_equal (holder, "person"))
        kex_plan_set_person (plan, seat, name);
      else
        kex_plan_set_open (plan, seat);
    }
  return TRUE;
}

void
kex_plans_recall (GSettings *settings, gboolean network, KexPlan *plan)
{
  g_return_if_fail (G_IS_SETTINGS (settings) && plan != NULL);

  g_autoptr (GVariant) last = g_settings_get_value (settings, key_for (network));
  g_autoptr (GVariant) usual = g_settings_get_default_value (settings, key_for (network));

  if (!read_plan (last, plan) && !read_plan (usual, plan))
    kex_plans_quick (settings, kex_games_get_all ()[0], plan);
}

void
kex_plans_remember (GSettings *settings, gboolean network, const KexPlan *plan)
{
  GVariantBuilder seats;

  g_return_if_fail (G_IS_SETTINGS (settings) && plan != NULL);

  g_variant_builder_init (&seats, G_VARIANT_TYPE ("a(ss)"));
  for (const KexPlanSeat *seat = plan->seats; seat < plan->seats + plan->setup.seats; seat++)
    if (seat->holder == KEX_HOLDER_PERSON)
      g_variant_builder_add (&seats, "(ss)", "person", seat->name);
    else if (seat->holder == KEX_HOLDER_BOT)
      g_variant_builder_add (&seats, "(ss)", kex_level_get_id (seat->level), "");
    else
      g_variant_builder_add (&seats, "(ss)", "open", "");

  g_settings_set (settings, key_for (network), "(ssubba(ss))", plan->setup.game->id,
                  plan->setup.variant, plan->options.turn_seconds, plan->options.hints,
                  plan->options.shuffle, &seats);
}

KexLevel
kex_plans_get_level (GSettings *settings)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings), KEX_LEVEL_MEDIUM);

  g_autofree char *id = g_settings_get_string (settings, "bot-level");
  KexLevel level = KEX_LEVEL_MEDIUM;

  kex_level_parse (id, &level);
  return level;
}

void
kex_plans_quick (GSettings *settings, const KexGame *game, KexPlan *plan)
{
  KexSetup setup;

  g_return_if_fail (G_IS_SETTINGS (settings) && game != NULL && plan != NULL);

  kex_setup_init (&setup, game, NULL, 0, NULL);
  kex_plan_init (plan, &setup);
  plan->options.shuffle = FALSE;
  for (guint seat = 2; seat <= setup.seats; seat++)
    kex_plan_set_bot (plan, seat, kex_plans_get_level (settings));
}

void
kex_plans_change_setup (KexPlan *plan, const KexSetup *setup, KexLevel level)
{
  g_return_if_fail (plan != NULL && setup != NULL);

  guint kept = plan->setup.seats;

  plan->setup = *setup;
  for (guint seat = kept + 1; seat <= setup->seats; seat++)
    if (plan->seats[seat - 2].holder == KEX_HOLDER_PERSON)
      kex_plan_set_bot (plan, seat, level);
    else
      plan->seats[seat - 1] = plan->seats[seat - 2];
}

guint
kex_plans_max_seats (const KexSetup *setup)
{
  g_return_val_if_fail (setup != NULL, 0);

  guint seats = setup->game->max_seats;
  KexSetup trial;

  while (seats > setup->game->min_seats
         && !kex_setup_init (&trial, setup->game, setup->variant, seats, NULL))
    seats--;
  return seats;
}

guint
kex_plans_find_own_seat (const KexPlan *plan)
{
  g_return_val_if_fail (plan != NULL, 0);

  for (guint seat = 1; seat <= plan->setup.seats; seat++)
    if (plan->seats[seat - 1].holder == KEX_HOLDER_PERSON)
      return seat;
  return KEX_NO_SEAT;
}

char *
kex_plans_dup_default_name (guint seat)
{
  return g_strdup_printf (_ ("Player %u"), seat);
}

void
kex_plans_settle_names (KexPlan *plan)
{
  g_return_if_fail (plan != NULL);

  guint own_seat = kex_plans_find_own_seat (plan);

  for (guint seat = 1; seat <= plan->setup.seats; seat++)
    {
      const KexPlanSeat *planned = &plan->seats[seat - 1];
      g_autofree char *unnamed = kex_plans_dup_default_name (seat);

      if (seat == own_seat)
        kex_plan_set_person (plan, seat, NULL);
      else if (planned->holder == KEX_HOLDER_PERSON && planned->name[0] == '\0')
        kex_plan_set_person (plan, seat, unnamed);
    }
}
