#pragma once

#include "client/kex-seat.h"
#include "core/kex-game.h"

typedef struct
{
  guint turn_seconds;  /* 0: no turn timer */
  gboolean hints;      /* hints and analysis while the match is being played */
  gboolean shuffle;    /* the seats, when the match starts */
  gboolean flexible;   /* it seats whoever comes */
  gboolean auto_board; /* its board follows the number of players */
} KexPlanOptions;

typedef struct
{
  KexHolder holder;
  KexLevel level; /* of a bot */
  /* Of a person at this computer, who joins the party if need be. Empty: the profile's owner. */
  char name[KEX_MAX_NAME_CHARS * 4 + 1];
} KexPlanSeat;

/* The one choice that sets up teams. */
typedef struct
{
  guint teams; /* 0: everyone for themselves; 1: everyone against the bot */
  KexTeamMode mode;
  KexLevel level; /* of that bot */
} KexTeamPlan;

/* A table to be opened. A value: copy it by assignment. With no open seat, it starts at once,
 * unless it is flexible or has teams. */
typedef struct
{
  KexSetup setup;
  KexPlanOptions options;
  KexTeamPlan teams;                /* the seats' people and bots are dealt to these */
  KexPlanSeat seats[KEX_MAX_SEATS]; /* seats[0] is seat 1 */
} KexPlan;

/* The profile's owner in seat 1, the rest open; shuffled, with no timer and no hints. */
void kex_plan_init (KexPlan *self, const KexSetup *setup);
/* Seats count from 1. `name` may be NULL, and is cleaned and cut to fit. */
void kex_plan_set_person (KexPlan *self, guint seat, const char *name);
void kex_plan_set_bot (KexPlan *self, guint seat, KexLevel level);
void kex_plan_set_open (KexPlan *self, guint seat);
guint kex_plan_count (const KexPlan *self, KexHolder holder);

/* Adds the game, the board and the options to a request. */
void kex_plan_describe (const KexSetup *setup, const KexPlanOptions *options, JsonObject *request);
void kex_team_plan_describe (const KexTeamPlan *self, const KexGame *game, JsonObject *request);
