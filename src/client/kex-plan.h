#pragma once

#include "client/kex-seat.h"
#include "core/kex-game.h"

typedef struct
{
  guint turn_seconds; /* 0: no turn timer */
  gboolean hints;     /* hints and analysis while the match is being played */
  gboolean shuffle;   /* the seats, when the match starts */
} KexPlanOptions;

typedef struct
{
  KexHolder holder;
  KexLevel level; /* of a bot */
  /* Of a person at this computer, who joins the party if need be. Empty: the profile's owner. */
  char name[KEX_MAX_NAME_CHARS * 4 + 1];
} KexPlanSeat;

/* A table to be opened. A value: copy it by assignment. With no open seat, it starts at once. */
typedef struct
{
  KexSetup setup;
  KexPlanOptions options;
  KexPlanSeat seats[KEX_MAX_SEATS]; /* seats[0] is seat 1 */
} KexPlan;

/* The profile's owner in seat 1, the rest open; shuffled, with no timer and no hints. */
void kex_plan_init (KexPlan *self, const KexSetup *setup);
/* Seats count from 1. `name` may be NULL, and is cleaned and cut to fit. */
void kex_plan_set_person (KexPlan *self, guint seat, const char *name);
void kex_plan_set_bot (KexPlan *self, guint seat, KexLevel level);
void kex_plan_set_open (KexPlan *self, guint seat);
guint kex_plan_count (const KexPlan *self, KexHolder holder);
