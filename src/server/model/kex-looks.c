#include "server/model/kex-looks.h"

#include "core/kex-look.h"

/* What speaks against a look. A shape that only a bot has is better than a number. */
enum
{
  COST_OF_BOT = 1,
  COST_OF_NUMBER = 2,
  COST_OF_GONE = 4,
  COST_OF_PRESENT = COST_OF_GONE * KEX_MAX_PLAYERS,
};

/* One number for each look, from 1. */
typedef struct
{
  guint of_look[KEX_MAX_SEATS + 1];
} Costs;

static guint
find_cheapest (const Costs *costs)
{
  guint best = 1;

  for (guint look = 2; look <= KEX_MAX_SEATS; look++)
    if (costs->of_look[look] < costs->of_look[best])
      best = look;
  return best;
}

static Costs
weigh_party (const KexModel *model)
{
  const GPtrArray *players = kex_players_get_all (model->players);
  Costs costs = { 0 };

  for (guint i = 0; i < model->tables->len; i++)
    {
      const KexModelTable *table = model->tables->pdata[i];

      for (guint number = 1; number <= table->seats->len; number++)
        costs.of_look[kex_model_table_get_seat (table, number)->bot_look] = COST_OF_BOT;
    }
  for (guint look = KEX_N_SHAPES + 1; look <= KEX_MAX_SEATS; look++)
    costs.of_look[look] += COST_OF_NUMBER;
  for (guint i = 0; i < players->len; i++)
    {
      const KexModelPlayer *player = players->pdata[i];

      costs.of_look[player->look] +=
          player->computer->presence == KEX_PRESENCE_GONE ? COST_OF_GONE : COST_OF_PRESENT;
    }
  return costs;
}

guint
kex_looks_choose (const KexModel *model)
{
  g_return_val_if_fail (model != NULL, 1);

  const Costs costs = weigh_party (model);

  return find_cheapest (&costs);
}

/* Of the bot with this number at any table, or 0. */
static guint
find_namesake (const KexModel *model, guint bot_number)
{
  for (guint i = 0; i < model->tables->len; i++)
    {
      const KexModelTable *table = model->tables->pdata[i];

      for (guint number = 1; number <= table->seats->len; number++)
        {
          const KexModelSeat *seat = kex_model_table_get_seat (table, number);

          if (seat->bot_look != 0 && seat->bot_number == bot_number)
            return seat->bot_look;
        }
    }
  return 0;
}

/* Once the party has used up the shapes, a bot borrows one from somebody at another table. */
static guint
choose_for_bot (const KexModel *model, guint bot_number, const Costs *at_table)
{
  const guint namesake = find_namesake (model, bot_number);

  if (namesake != 0 && at_table->of_look[namesake] == 0)
    return namesake;

  const Costs in_party = weigh_party (model);
  const guint unused = find_cheapest (&in_party);

  if (in_party.of_look[unused] == 0 && at_table->of_look[unused] == 0)
    return unused;
  return find_cheapest (at_table);
}

void
kex_looks_give_to_bots (const KexModel *model, KexModelTable *table)
{
  g_return_if_fail (model != NULL && table != NULL);

  Costs at_table = { 0 };

  for (guint look = 1; look <= table->teams->len; look++)
    at_table.of_look[look]++;
  for (guint number = 1; number <= table->seats->len; number++)
    if (kex_model_table_get_seat (table, number)->player != NULL)
      at_table.of_look[kex_model_table_get_seat (table, number)->player->look]++;
  for (guint number = 1; number <= table->seats->len; number++)
    {
      KexModelSeat *seat = kex_model_table_get_seat (table, number);

      if (at_table.of_look[seat->bot_look]++ > 0)
        seat->bot_look = 0;
    }
  for (guint number = 1; number <= table->seats->len; number++)
    {
      KexModelSeat *seat = kex_model_table_get_seat (table, number);

      if (seat->holder != KEX_HOLDER_BOT || seat->bot_look != 0)
        continue;
      seat->bot_look = choose_for_bot (model, seat->bot_number, &at_table);
      at_table.of_look[seat->bot_look]++;
    }
}
