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
  KexPlanOptions options = { 0 };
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

      if (kex_ladder_parse (game->ladder, holder, &level))
        kex_plan_set_bot (plan, seat, level);
      else if (g_str_equal (holder, "person"))
        kex_plan_set_person (plan, seat, name);
      else
        kex_plan_set_open (plan, seat);
    }
  return TRUE;
}

/* A plan from before there was such an option keeps a board that was chosen for it. */
static gboolean
recall_auto_board (GSettings *settings, const KexPlan *plan)
{
  g_autoptr (GVariant) option = g_settings_get_user_value (settings, "automatic-board");

  return option != NULL ? g_variant_get_boolean (option)
                        : g_str_equal (plan->setup.variant, plan->setup.game->variants[0].id);
}

void
kex_plans_recall (GSettings *settings, gboolean network, KexPlan *plan)
{
  g_return_if_fail (G_IS_SETTINGS (settings) && plan != NULL);

  g_autoptr (GVariant) last = g_settings_get_value (settings, key_for (network));
  g_autoptr (GVariant) usual = g_settings_get_default_value (settings, key_for (network));

  if (!read_plan (last, plan) && !read_plan (usual, plan))
    kex_plans_quick (kex_games_get_all ()[0], KEX_LEVEL_1, plan);
  plan->options.flexible = network && g_settings_get_boolean (settings, "flexible-tables");
  plan->options.auto_board = network && recall_auto_board (settings, plan);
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
      g_variant_builder_add (&seats, "(ss)",
                             kex_ladder_get_id (plan->setup.game->ladder, seat->level), "");
    else
      g_variant_builder_add (&seats, "(ss)", "open", "");

  g_settings_set (settings, key_for (network), "(ssubba(ss))", plan->setup.game->id,
                  plan->setup.variant, plan->options.turn_seconds, plan->options.hints,
                  plan->options.shuffle, &seats);
  if (!network)
    return;

  g_settings_set_boolean (settings, "flexible-tables", plan->options.flexible);
  g_settings_set_boolean (settings, "automatic-board", plan->options.auto_board);
}

gboolean
kex_plans_get_chosen_level (GSettings *settings, const KexGame *game, KexLevel *level)
{
  g_return_val_if_fail (G_IS_SETTINGS (settings) && game != NULL && level != NULL, FALSE);

  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "bot-levels");
  g_autoptr (GVariant) former = g_settings_get_user_value (settings, "bot-level");
  const char *id = former != NULL ? g_variant_get_string (former, NULL) : NULL;

  g_variant_lookup (chosen, game->id, "&s", &id);
  return kex_ladder_parse (game->ladder, id, level);
}

void
kex_plans_choose_level (GSettings *settings, const KexGame *game, const KexLevel *level)
{
  g_return_if_fail (G_IS_SETTINGS (settings) && game != NULL);

  g_autoptr (GVariant) chosen = g_settings_get_value (settings, "bot-levels");
  GVariantBuilder builder;
  const char *id, *value;
  GVariantIter iter;

  g_variant_builder_init (&builder, G_VARIANT_TYPE ("a{ss}"));
  g_variant_iter_init (&iter, chosen);
  while (g_variant_iter_next (&iter, "{&s&s}", &id, &value))
    if (!g_str_equal (id, game->id))
      g_variant_builder_add (&builder, "{ss}", id, value);
  g_variant_builder_add (&builder, "{ss}", game->id,
                         level != NULL ? kex_level_get_id (*level) : "auto");
  g_settings_set (settings, "bot-levels", "a{ss}", &builder);
}

KexLevel
kex_plans_get_level (GSettings *settings, const KexGame *game)
{
  KexLevel level;

  return kex_plans_get_chosen_level (settings, game, &level)
             ? level
             : kex_ladder_get_default (game->ladder);
}

KexLevel
kex_plans_fit_level (KexParty *party, const KexGame *game, KexLevel level)
{
  g_return_val_if_fail (game != NULL, level);

  return party == NULL || kex_party_host_has (party, KEX_FEATURE_LEVELS)
             ? level
             : kex_ladder_get_nearest_named (game->ladder, level);
}

void
kex_plans_quick (const KexGame *game, KexLevel level, KexPlan *plan)
{
  KexSetup setup;

  g_return_if_fail (game != NULL && plan != NULL);

  kex_setup_init (&setup, game, NULL, 0, NULL);
  kex_plan_init (plan, &setup);
  plan->options.shuffle = FALSE;
  for (guint seat = 2; seat <= setup.seats; seat++)
    kex_plan_set_bot (plan, seat, level);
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
